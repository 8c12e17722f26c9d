use crate::Outcome;

/// The rounds won by each snake in a party match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    wins: [u8; 4],
}

impl Scoreboard {
    /// The rounds that take a match.
    pub const ROUNDS_TO_WIN: u8 = 3;

    /// A match in which each player has won this many rounds.
    pub const fn from_wins(wins: [u8; 4]) -> Self {
        Self { wins }
    }

    /// Counts a finished round. A draw counts for nobody, and a decided match stays as it is.
    pub fn count(&mut self, outcome: Outcome) {
        if let (Outcome::Won(player), None) = (outcome, self.champion())
            && let Some(wins) = self.wins.get_mut(player)
        {
            *wins += 1;
        }
    }

    /// The rounds won, by player.
    pub const fn wins(&self) -> [u8; 4] {
        self.wins
    }

    /// The player who has taken the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins
            .iter()
            .position(|&wins| wins >= Self::ROUNDS_TO_WIN)
    }
}
