//! How each thing that happens sounds, feels and looks. Every screen and phone reads this one table.

use snake_core::{Cell, Event, Outcome};
use snake_protocol::Buzz;

/// A pentatonic scale: each food of a level sounds one step higher.
const BITE_HZ: [f32; 5] = [392.0, 440.0, 523.3, 587.3, 659.3];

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
    /// Played one after another.
    pub notes: Vec<Note>,
    /// With the player who feels it.
    pub buzz: Option<(usize, Buzz)>,
    pub burst: Option<Burst>,
}

/// It slides from one pitch to another while it fades.
#[derive(Clone, Copy)]
pub struct Note {
    pub from_hz: f32,
    pub to_hz: f32,
    pub seconds: f64,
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
        let chime = || tune(&[1046.5, 1318.5, 1568.0], 0.05);
        match event {
            Event::Ate { player, cell } => {
                let hz = BITE_HZ[eaten.saturating_sub(1) as usize % BITE_HZ.len()];
                let bite = sweeps(&[(hz, hz * 1.5, 0.07)]).felt_by(player);
                bite.at(cell, Spray::Crumbs, None, Some(Morsel::Food))
            }
            Event::TookBonus {
                player,
                cell,
                points,
            } => (chime().felt_by(player)).at(cell, Spray::Gold, Some(points), Some(Morsel::Star)),
            Event::TookGolden { cell } => {
                (chime().felt_by(0)).at(cell, Spray::Gold, None, Some(Morsel::GoldenApple))
            }
            Event::Flipped { .. } => sweeps(&[(392.0, 784.0, 0.07), (784.0, 330.0, 0.1)]),
            Event::Unlocked { player, cell } => tune(&[1568.0, 1174.7, 2093.0], 0.04)
                .felt_by(player)
                .at(cell, Spray::Gold, None, None),
            Event::Pushed { .. } => sweeps(&[(150.0, 110.0, 0.05)]),
            Event::Smashed { cell } => {
                tune(&[233.0, 165.0, 196.0, 110.0], 0.03).at(cell, Spray::Rubble, None, None)
            }
            Event::Rotted { cell } => {
                sweeps(&[(311.0, 156.0, 0.18)]).at(cell, Spray::Rubble, None, None)
            }
            Event::Lassoed {
                player,
                cell,
                points,
            } => sweeps(&[(330.0, 1318.5, 0.12), (1568.0, 1568.0, 0.08)])
                .felt_by(player)
                .at(cell, Spray::Gold, Some(points), Some(Morsel::Food)),
            Event::Charged { .. } => sweeps(&[(220.0, 880.0, 0.09), (330.0, 1318.5, 0.09)]),
            Event::Drilled {
                player,
                cell,
                points,
            } => tune(&[98.0, 196.0, 110.0, 220.0, 131.0, 262.0], 0.025)
                .felt_by(player)
                .at(cell, Spray::Rubble, Some(points), None),
            // The more it pays, the longer the coins rattle.
            Event::Banked {
                player,
                cell,
                points,
            } => tune(
                &[1318.5, 1760.0].repeat(points.isqrt().min(6) as usize),
                0.045,
            )
            .felt_by(player)
            .at(cell, Spray::Gold, Some(points), None),
            Event::Levelled(_) => tune(&[523.3, 659.3, 784.0, 1046.5], 0.07),
            Event::Waited => tune(&[147.0], 0.05),
            Event::Died { player, .. } => Self {
                buzz: Some((player, Buzz::Death)),
                ..sweeps(&[(260.0, 55.0, 0.28)])
            },
            Event::Ended(Outcome::Won(_)) => {
                tune(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], 0.11)
            }
            _ => Self::default(),
        }
    }

    pub fn of_countdown(count: u8) -> Self {
        tune(&[660.0 - 55.0 * f32::from(count)], 0.05)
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

fn sweeps(sweeps: &[(f32, f32, f64)]) -> Cue {
    let note = |&(from_hz, to_hz, seconds)| Note {
        from_hz,
        to_hz,
        seconds,
    };
    Cue {
        notes: sweeps.iter().map(note).collect(),
        ..Cue::default()
    }
}

fn tune(pitches: &[f32], seconds: f64) -> Cue {
    sweeps(&Vec::from_iter(pitches.iter().map(|&hz| (hz, hz, seconds))))
}
