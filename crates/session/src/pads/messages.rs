//! Between the game's words and the protocol's.

use snake_core::Direction;
use snake_protocol as wire;

use crate::intent::Control;
use crate::phase::Phase;
use crate::source::Source;

const DIRECTIONS: [(Direction, wire::Direction); 4] = [
    (Direction::Up, wire::Direction::Up),
    (Direction::Right, wire::Direction::Right),
    (Direction::Down, wire::Direction::Down),
    (Direction::Left, wire::Direction::Left),
];

pub fn source(seat: wire::Seat) -> Source {
    Source::Phone(seat.index() as u8)
}

pub fn control(input: wire::Input) -> Option<Control> {
    let direction = |sent| {
        DIRECTIONS
            .into_iter()
            .find(|&(_, known)| known == sent)
            .map(|(direction, _)| direction)
    };
    match input {
        wire::Input::Press(sent) => direction(sent).map(Control::Press),
        wire::Input::Release(sent) => direction(sent).map(Control::Release),
        wire::Input::Start => Some(Control::Start),
        wire::Input::Continue => Some(Control::Continue),
        wire::Input::Pause => Some(Control::Pause),
        wire::Input::Restart => Some(Control::Restart),
        _ => None,
    }
}

pub fn input(control: Control) -> Option<wire::Input> {
    match control {
        Control::Press(direction) => Some(wire::Input::Press(DIRECTIONS[direction as usize].1)),
        Control::Release(direction) => Some(wire::Input::Release(DIRECTIONS[direction as usize].1)),
        Control::Start => Some(wire::Input::Start),
        Control::Continue => Some(wire::Input::Continue),
        Control::Pause => Some(wire::Input::Pause),
        Control::Restart => Some(wire::Input::Restart),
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
