//! Between the game's words and the protocol's.

use snake_core::Direction;
use snake_protocol as wire;

use crate::input::{Intent, Source};
use crate::play::Phase;

const DIRECTIONS: [(Direction, wire::Direction); 4] = [
    (Direction::Up, wire::Direction::Up),
    (Direction::Right, wire::Direction::Right),
    (Direction::Down, wire::Direction::Down),
    (Direction::Left, wire::Direction::Left),
];

pub fn source(seat: wire::Seat) -> Source {
    Source::Phone(seat.index() as u8)
}

pub fn intent(input: wire::Input) -> Option<Intent> {
    let direction = |sent| {
        DIRECTIONS
            .into_iter()
            .find(|&(_, known)| known == sent)
            .map(|(direction, _)| direction)
    };
    match input {
        wire::Input::Press(sent) => direction(sent).map(Intent::Press),
        wire::Input::Release(sent) => direction(sent).map(Intent::Release),
        wire::Input::Start => Some(Intent::Start),
        wire::Input::Pause => Some(Intent::Pause),
        wire::Input::Restart => Some(Intent::Restart),
        _ => None,
    }
}

pub fn input(intent: Intent) -> Option<wire::Input> {
    match intent {
        Intent::Press(direction) => Some(wire::Input::Press(DIRECTIONS[direction as usize].1)),
        Intent::Release(direction) => Some(wire::Input::Release(DIRECTIONS[direction as usize].1)),
        Intent::Start => Some(wire::Input::Start),
        Intent::Pause => Some(wire::Input::Pause),
        Intent::Restart => Some(wire::Input::Restart),
        _ => None,
    }
}

pub fn phase(phase: Phase) -> wire::Phase {
    match phase {
        Phase::Menu => wire::Phase::Menu,
        Phase::Ready => wire::Phase::Ready,
        Phase::Countdown => wire::Phase::Countdown,
        Phase::Running => wire::Phase::Running,
        Phase::Paused => wire::Phase::Paused,
        Phase::Over => wire::Phase::Over,
        Phase::Won => wire::Phase::Won,
    }
}
