//! How each thing that happens sounds, feels and looks. Every screen and phone reads this one table.

use snake_core::{Cell, Event, Game, Outcome};
use snake_protocol::Buzz;

use crate::sound::Sound;

/// The events of the latest step in which anything happened, plain moves aside.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Happenings {
    pub events: Vec<Event>,
    /// Tells two steps with the same events apart.
    serial: u32,
}

impl Happenings {
    pub(crate) fn note(&mut self, events: &[Event]) {
        let events: Vec<Event> =
            (events.iter().copied().filter(|&it| it != Event::Moved)).collect();
        if !events.is_empty() {
            (self.events, self.serial) = (events, self.serial.wrapping_add(1));
        }
    }
}

#[derive(Default)]
pub struct Cue {
    pub sound: Option<Sound>,
    /// With the player who feels it.
    pub buzz: Option<(usize, Buzz)>,
    pub burst: Option<Burst>,
}

/// A brief mark on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Burst {
    pub cell: Cell,
    pub spray: Spray,
    pub points: Option<u32>,
    /// The head is still on its way, so what it takes lingers for a moment.
    pub morsel: Option<Morsel>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spray {
    Crumbs,
    Gold,
    Rope,
    Rubble,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Morsel {
    Food,
    Star,
    GoldenApple,
}

impl Cue {
    /// For an event in a game in which this many foods have been `eaten`.
    pub fn of(event: Event, eaten: u32) -> Self {
        let heard = |sound| Self {
            sound: Some(sound),
            ..Self::default()
        };
        match event {
            Event::Ate { player, cell } => heard(Sound::Bite((eaten.saturating_sub(1) % 5) as u8))
                .felt_by(player)
                .at(cell, Spray::Crumbs, None, Some(Morsel::Food)),
            Event::TookBonus {
                player,
                cell,
                points,
            } => heard(Sound::Sparkle).felt_by(player).at(
                cell,
                Spray::Gold,
                Some(points),
                Some(Morsel::Star),
            ),
            Event::TookGolden { cell } => heard(Sound::Sparkle).felt_by(0).at(
                cell,
                Spray::Gold,
                None,
                Some(Morsel::GoldenApple),
            ),
            Event::Flipped { .. } => heard(Sound::Flip),
            Event::Unlocked { player, cell } => {
                heard(Sound::Key)
                    .felt_by(player)
                    .at(cell, Spray::Gold, None, None)
            }
            Event::Pushed { .. } => heard(Sound::Push),
            Event::Smashed { cell } => heard(Sound::Smash).at(cell, Spray::Rubble, None, None),
            Event::Rotted { cell } => heard(Sound::Wilt).at(cell, Spray::Rubble, None, None),
            Event::Lassoed {
                player,
                cell,
                points,
            } => heard(Sound::Catch).felt_by(player).at(
                cell,
                Spray::Rope,
                Some(points),
                Some(Morsel::Food),
            ),
            Event::Charged { .. } => heard(Sound::Charge),
            Event::Drilled {
                player,
                cell,
                points,
            } => heard(Sound::Smash)
                .felt_by(player)
                .at(cell, Spray::Rubble, Some(points), None),
            // The more it pays, the longer the coins rattle.
            Event::Banked {
                player,
                cell,
                points,
            } => heard(Sound::Payout(points.isqrt().min(6) as u8))
                .felt_by(player)
                .at(cell, Spray::Gold, Some(points), None),
            Event::Levelled(_) => heard(Sound::Level),
            Event::Waited => heard(Sound::Bump),
            Event::Died { player, .. } => Self {
                buzz: Some((player, Buzz::Death)),
                ..heard(Sound::Thud)
            },
            Event::Ended(Outcome::Won(_)) => heard(Sound::Win),
            _ => Self::default(),
        }
    }

    fn felt_by(self, player: usize) -> Self {
        let buzz = Some((player, Buzz::Food));
        Self { buzz, ..self }
    }

    fn at(self, cell: Cell, spray: Spray, points: Option<u32>, morsel: Option<Morsel>) -> Self {
        let burst = Some(Burst {
            cell,
            spray,
            points,
            morsel,
        });
        Self { burst, ..self }
    }
}

/// How a lone snake's move from one game to the next sounds. A turn and a portal are no events.
pub fn sound_of_move(before: &Game, after: &Game) -> Option<Sound> {
    let ([was], [is]) = (before.snakes(), after.snakes()) else {
        return None;
    };
    let has_flipped = after.events().contains(&Event::Flipped { player: 0 });
    if after.steps() != before.steps() + 1 || was.head() == is.head() || has_flipped {
        None
    } else if after
        .rules()
        .direction_between(was.head(), is.head())
        .is_none()
    {
        Some(Sound::Portal)
    } else {
        (was.heading() != is.heading()).then_some(Sound::Turn)
    }
}
