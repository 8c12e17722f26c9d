use std::ops::RangeInclusive;

use crate::RulesError;

/// How fast a game starts and how it speeds up.
///
/// ```
/// let pace = snake_core::Pace::new(300, 20, 5, 10)?;
/// assert_eq!(pace.level(12), 3);
/// assert_eq!(pace.step_ms(3), 260);
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    pub(crate) start_ms: u16,
    pub(crate) drop_ms: u16,
    pub(crate) foods_per_level: u8,
    pub(crate) max_level: u8,
}

const SHORTEST_STEP_MS: u16 = 30;
const SHORTEST_DASH_MS: u16 = 80;

impl Pace {
    /// The allowed step times at level 1.
    pub const START_MS: RangeInclusive<u16> = SHORTEST_STEP_MS..=2000;
    /// The allowed drops in step time per level.
    pub const DROP_MS: RangeInclusive<u16> = 0..=500;
    /// The allowed numbers of foods per level.
    pub const FOODS_PER_LEVEL: RangeInclusive<u8> = 1..=100;
    /// The allowed top levels.
    pub const MAX_LEVEL: RangeInclusive<u8> = 1..=20;

    /// A pace whose four numbers lie in the ranges above.
    pub fn new(
        start_ms: u16,
        drop_ms: u16,
        foods_per_level: u8,
        max_level: u8,
    ) -> Result<Self, RulesError> {
        let allowed = Self::START_MS.contains(&start_ms)
            && Self::DROP_MS.contains(&drop_ms)
            && Self::FOODS_PER_LEVEL.contains(&foods_per_level)
            && Self::MAX_LEVEL.contains(&max_level);
        allowed
            .then_some(Self {
                start_ms,
                drop_ms,
                foods_per_level,
                max_level,
            })
            .ok_or(RulesError::Pace)
    }

    /// A pace with the usual five foods a level and ten levels.
    pub(crate) const fn usual(start_ms: u16, drop_ms: u16) -> Self {
        Self {
            start_ms,
            drop_ms,
            foods_per_level: 5,
            max_level: 10,
        }
    }

    /// The step time at level 1.
    pub const fn start_ms(self) -> u16 {
        self.start_ms
    }

    /// How much shorter a step gets with each level.
    pub const fn drop_ms(self) -> u16 {
        self.drop_ms
    }

    /// How many foods make a level.
    pub const fn foods_per_level(self) -> u8 {
        self.foods_per_level
    }

    /// The last level.
    pub const fn max_level(self) -> u8 {
        self.max_level
    }

    /// The level after `eaten` foods.
    pub fn level(self, eaten: u32) -> u8 {
        (eaten / u32::from(self.foods_per_level)).min(u32::from(self.max_level) - 1) as u8 + 1
    }

    /// The foods eaten toward the next level; all of them at the last level.
    pub fn progress(self, eaten: u32) -> u8 {
        if self.level(eaten) == self.max_level {
            self.foods_per_level
        } else {
            (eaten % u32::from(self.foods_per_level)) as u8
        }
    }

    /// The step time at `level`, never under 30 ms.
    pub fn step_ms(self, level: u8) -> u16 {
        let dropped = self.drop_ms.saturating_mul(level.saturating_sub(1).into());
        self.start_ms.saturating_sub(dropped).max(SHORTEST_STEP_MS)
    }

    /// The step time while dashing: half, not below 80 ms, and never slower than without.
    pub fn dash_ms(self, level: u8) -> u16 {
        let step = self.step_ms(level);
        (step / 2).max(SHORTEST_DASH_MS).min(step)
    }
}
