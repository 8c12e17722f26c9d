use snake_core::Snake;

use super::{TwistCounter, TwistLook};

pub const LOOK: TwistLook = TwistLook {
    face: |snake| if snake.charges() > 0 { "charged" } else { "" },
    counter: Some(TwistCounter {
        label_key: "panel-drills",
        count: Snake::charges,
    }),
    ..TwistLook::plain(include_str!("art/drill.svg"))
};
