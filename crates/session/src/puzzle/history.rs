use serde::{Deserialize, Serialize};
use snake_core::Direction;

use crate::choice::{Spelled, spelled};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Restart,
}

/// All that the player has done in a puzzle. It is saved with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    #[serde(with = "spelled")]
    done: Vec<Action>,
    /// What Redo does next comes last.
    #[serde(with = "spelled")]
    undone: Vec<Action>,
    pub hinted: bool,
}

impl History {
    /// Those since the last restart.
    pub fn moves(&self) -> Vec<Direction> {
        let latest = self.done.rsplit(|&it| it == Action::Restart).next();
        let way = |&action| match action {
            Action::Move(way) => Some(way),
            Action::Restart => None,
        };
        latest.into_iter().flatten().filter_map(way).collect()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn to_redo(&self) -> Option<Action> {
        self.undone.last().copied()
    }

    /// Doing by hand what Redo would do keeps the rest of what was undone.
    pub fn push(&mut self, action: Action) {
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        self.done.push(action);
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.done.pop());
    }
}

const LETTERS: [(char, Action); 5] = [
    ('U', Action::Move(Direction::Up)),
    ('R', Action::Move(Direction::Right)),
    ('D', Action::Move(Direction::Down)),
    ('L', Action::Move(Direction::Left)),
    ('0', Action::Restart),
];

impl Spelled for Vec<Action> {
    fn spell(&self) -> String {
        let letter = |action: &Action| Some(LETTERS.iter().find(|it| it.1 == *action)?.0);
        self.iter().filter_map(letter).collect()
    }

    fn read(text: &str) -> Option<Self> {
        let action = |letter| Some(LETTERS.iter().find(|it| it.0 == letter)?.1);
        text.chars().map(action).collect()
    }
}
