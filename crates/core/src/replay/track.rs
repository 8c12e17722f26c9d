//! One snake's turns, and their form as bytes.
//!
//! The first byte is the direction of the first step. After it a snake can only turn left or right,
//! so a turn is one byte: seven bits for the steps it first went straight, and one for the side.

use super::ReplayError;
use crate::Direction;

/// In place of the seven bits: this many straight steps, and no turn yet.
const LONG_STRAIGHT: u8 = 127;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Track {
    /// Each change of heading with its step, in order, beginning with step 0.
    turns: Vec<(u32, Direction)>,
}

impl Track {
    pub fn note(&mut self, step: u32, heading: Direction) {
        if self
            .turns
            .last()
            .is_none_or(|&(_, before)| before != heading)
        {
            self.turns.push((step, heading));
        }
    }

    pub fn cut_to(&mut self, steps: u32) {
        self.turns.retain(|&(step, _)| step < steps);
    }

    pub fn turn_at(&self, step: u32) -> Option<Direction> {
        let index = self.turns.binary_search_by_key(&step, |&(at, _)| at).ok()?;
        Some(self.turns[index].1)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self
            .turns
            .first()
            .map(|&(_, heading)| heading as u8)
            .into_iter()
            .collect();
        for &[(since, before), (step, heading)] in self.turns.array_windows() {
            let straight = step - since - 1;
            let long = u32::from(LONG_STRAIGHT);
            bytes.extend((0..straight / long).map(|_| LONG_STRAIGHT << 1));
            bytes.push(((straight % long) as u8) << 1 | u8::from(heading == before.rotated(1)));
        }
        bytes
    }

    /// The heading in each step, four to a byte, if it has one from the first step on.
    pub fn packed(&self, steps: u32) -> Option<Vec<u8>> {
        let (mut bytes, mut heading) = (vec![0; steps.div_ceil(4) as usize], None);
        for step in 0..steps {
            heading = self.turn_at(step).or(heading);
            bytes[step as usize / 4] |= (heading? as u8) << (step % 4 * 2);
        }
        Some(bytes)
    }

    pub fn unpacked(bytes: &[u8], steps: u32) -> Result<Self, ReplayError> {
        let mut track = Self::default();
        for step in 0..steps {
            let heading =
                Direction::ALL[usize::from(bytes[step as usize / 4] >> (step % 4 * 2) & 3)];
            if track
                .turns
                .last()
                .is_some_and(|&(_, before)| before == heading.rotated(2))
            {
                return Err(ReplayError::Damaged);
            }
            track.note(step, heading);
        }
        Ok(track)
    }

    pub fn from_bytes(bytes: &[u8], steps: u32) -> Result<Self, ReplayError> {
        let Some((&first, rest)) = bytes.split_first() else {
            return Ok(Self::default());
        };
        let mut heading = *Direction::ALL
            .get(usize::from(first))
            .ok_or(ReplayError::Damaged)?;
        let mut step = 0;
        let mut turns = vec![(step, heading)];
        for byte in rest {
            let (straight, clockwise) = (byte >> 1, byte & 1 == 1);
            step += u32::from(straight);
            if straight != LONG_STRAIGHT {
                step += 1;
                heading = heading.rotated(if clockwise { 1 } else { 3 });
                turns.push((step, heading));
            }
            if step >= steps {
                return Err(ReplayError::Damaged);
            }
        }
        Ok(Self { turns })
    }
}
