//! The thirty challenges that come with the game, whose texts are in `challenges/`.

use std::sync::LazyLock;

use snake_core::{Challenge, Sheet};

pub const PER_WORLD: u8 = 6;
pub const WORLDS: usize = TEXTS.len().div_ceil(PER_WORLD as usize);

macro_rules! texts {
    ($($name:literal)*) => { [$(include_str!(concat!("../../../challenges/", $name, ".txt"))),*] };
}

pub(crate) const TEXTS: &[&str] = &texts![
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
];

/// One of the thirty.
#[derive(Debug, PartialEq, Eq)]
pub struct Stop {
    /// From 1.
    pub number: u8,
    pub sheet: Sheet,
    pub challenge: Challenge,
}

impl Stop {
    /// From 0.
    pub fn world(&self) -> u8 {
        (self.number - 1) / PER_WORLD
    }

    /// A quarter more than its own run takes, and four steps for a slip.
    pub fn par(&self) -> u32 {
        let steps = self.sheet.run.len() as u32;
        steps + steps / 4 + 4
    }
}

pub fn stops() -> &'static [Stop] {
    static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        let read = |(number, text): (u8, &&str)| {
            let sheet: Sheet = text.parse().ok()?;
            let challenge = Challenge::new(sheet.drawing.clone()).ok()?;
            Some(Stop {
                number,
                sheet,
                challenge,
            })
        };
        (1..).zip(TEXTS).filter_map(read).collect()
    });
    &STOPS
}

pub fn numbered(number: u8) -> Option<&'static Stop> {
    stops().iter().find(|stop| stop.number == number)
}

/// The one that is this very challenge, if any is.
pub fn stop_of(challenge: &Challenge) -> Option<&'static Stop> {
    stops().iter().find(|stop| stop.challenge == *challenge)
}
