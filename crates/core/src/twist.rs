/// An optional rule. The numbers are bits of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// A head leaving one edge enters at the opposite edge.
    Wrap = 1,
    /// The board has one of five wall layouts.
    Maze = 2,
    /// Every second food adds a wall cell.
    Bricks = 4,
    /// Food comes in pairs, and a head that enters one stands on its twin.
    Portals = 8,
    /// Every fifth food shows a bonus for a short while.
    Bonus = 16,
    /// A move that would kill makes the snake wait instead. Solo only.
    Zen = 32,
}

impl Twist {
    /// Every twist.
    pub const ALL: &[Self] = &[
        Self::Wrap,
        Self::Maze,
        Self::Bricks,
        Self::Portals,
        Self::Bonus,
        Self::Zen,
    ];

    /// The name used in addresses and storage.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Wrap => "wrap",
            Self::Maze => "maze",
            Self::Bricks => "bricks",
            Self::Portals => "portals",
            Self::Bonus => "bonus",
            Self::Zen => "zen",
        }
    }
}

/// Any combination of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Twists(u8);

impl Twists {
    /// No twist at all.
    pub const NONE: Self = Self(0);

    /// Whether `twist` is on.
    pub const fn has(self, twist: Twist) -> bool {
        self.0 & twist as u8 != 0
    }

    /// The same twists, with `twist` turned on or off.
    pub const fn with(self, twist: Twist, on: bool) -> Self {
        Self(if on {
            self.0 | twist as u8
        } else {
            self.0 & !(twist as u8)
        })
    }

    /// The twists that are on.
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL
            .iter()
            .copied()
            .filter(move |&twist| self.has(twist))
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn from_bits(bits: u8) -> Option<Self> {
        let known: Self = Self(bits).iter().collect();
        (known.0 == bits).then_some(known)
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists
            .into_iter()
            .fold(Self::NONE, |all, twist| all.with(twist, true))
    }
}
