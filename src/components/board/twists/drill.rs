use snake_core::Snake;

use super::{Look, Stock};

pub const LOOK: Look = Look {
    face: |snake| if snake.charges() > 0 { "charged" } else { "" },
    stock: Some(Stock {
        label: |t| t.charges,
        count: Snake::charges,
    }),
    ..Look::plain(include_str!("art/drill.svg"))
};
