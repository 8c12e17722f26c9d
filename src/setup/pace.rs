//! A custom pace as the four numbers that a player types.

use snake_core::Pace;

use crate::choice::Spelled;

/// The least and the most of each number.
pub const LIMITS: [(u16, u16); 4] = [
    (*Pace::START_MS.start(), *Pace::START_MS.end()),
    (*Pace::DROP_MS.start(), *Pace::DROP_MS.end()),
    (
        *Pace::FOODS_PER_LEVEL.start() as u16,
        *Pace::FOODS_PER_LEVEL.end() as u16,
    ),
    (
        *Pace::MAX_LEVEL.start() as u16,
        *Pace::MAX_LEVEL.end() as u16,
    ),
];

pub fn numbers(pace: Pace) -> [u16; 4] {
    [
        pace.start_ms(),
        pace.drop_ms(),
        pace.foods_per_level().into(),
        pace.max_level().into(),
    ]
}

pub fn from_numbers([start_ms, drop_ms, foods, levels]: [u16; 4]) -> Option<Pace> {
    Pace::new(
        start_ms,
        drop_ms,
        foods.try_into().ok()?,
        levels.try_into().ok()?,
    )
    .ok()
}

impl Spelled for Pace {
    fn spell(&self) -> String {
        numbers(*self).map(|number| number.to_string()).join(",")
    }

    fn read(text: &str) -> Option<Self> {
        let numbers: Vec<u16> = text
            .split(',')
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
        from_numbers(numbers.try_into().ok()?)
    }
}
