//! Rules as bytes: the head of a replay, and the key under which records are kept.

use base64ct::{Base64UrlUnpadded, Encoding};

use crate::{Cell, Classic, Difficulty, Direction, FoodCount, Pace, Rules, Size, Start, Twists};

const LEN: usize = 17;

impl Rules {
    /// A short text that is the same exactly for equal rules, in this and every later release.
    pub fn key(&self) -> String {
        Base64UrlUnpadded::encode_string(&self.to_bytes())
    }

    /// The rules whose [`Rules::key`] is `key`.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::from_bytes(Base64UrlUnpadded::decode_vec(key).ok()?.try_into().ok()?)
    }

    #[rustfmt::skip]
    pub(super) fn to_bytes(self) -> [u8; LEN] {
        let Self { size, pace, start, .. } = self;
        let [start_low, start_high] = pace.start_ms.to_le_bytes();
        let [drop_low, drop_high] = pace.drop_ms.to_le_bytes();
        [
            self.classic.map_or(0, |classic| classic as u8), size.cols(), size.rows(),
            start_low, start_high, drop_low, drop_high, pace.foods_per_level, pace.max_level,
            self.twists.bits(), self.food_count.get(), self.players, self.strict_tail.into(),
            start.head.x(), start.head.y(), start.heading as u8, start.length,
        ]
    }

    pub(super) fn from_bytes(bytes: [u8; LEN]) -> Option<Self> {
        #[rustfmt::skip]
        let [
            classic, cols, rows,
            start_low, start_high, drop_low, drop_high, foods_per_level, max_level,
            twists, food_count, players, strict_tail,
            x, y, heading, length,
        ] = bytes;
        let size = Size::new(cols, rows).ok()?;
        if classic != 0 {
            let classic = Classic::ALL.iter().find(|&&known| known as u8 == classic)?;
            let mut variants = Difficulty::ALL
                .iter()
                .map(|&difficulty| classic.rules(difficulty, size));
            return variants.find(|rules| rules.to_bytes() == bytes);
        }
        let start_ms = u16::from_le_bytes([start_low, start_high]);
        let drop_ms = u16::from_le_bytes([drop_low, drop_high]);
        let pace = Pace::new(start_ms, drop_ms, foods_per_level, max_level).ok()?;
        let rules = Self {
            twists: Twists::from_bits(twists)?,
            food_count: FoodCount::new(food_count)?,
            start: Start::new(
                Cell::new(x, y),
                *Direction::ALL.get(usize::from(heading))?,
                length,
            ),
            strict_tail: strict_tail.try_into().ok()?,
            ..Self::new(size, pace)
        };
        rules.with_players(players).ok()
    }
}
