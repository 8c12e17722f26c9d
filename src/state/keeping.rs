//! What only a browser can keep: the lobby across a reload, and storage against eviction.

use leptos::prelude::*;
use snake_session::Intent;
use snake_session::setup::Seating;

use super::play::Play;
use crate::platform::storage::{self, Area};

const SEATING_KEY: &str = "snake.seating";

impl Play {
    pub fn keep_for_next_visit(self) {
        // An address that asks for another party gets it.
        let asked_for = self.launch.get_untracked().party;
        let kept: Option<(Option<Seating>, Seating)> = Area::Session.read(SEATING_KEY);
        if let Some((_, seating)) = kept.filter(|(party, _)| *party == asked_for) {
            self.send(Intent::RestoreSeating(seating));
        }
        Effect::new(move || Area::Session.write(SEATING_KEY, &(asked_for, self.seating.get())));

        Effect::new(move |has_asked: Option<bool>| {
            let is_new_best = self.summary.get().is_some_and(|it| it.is_new_best);
            let has_asked = has_asked.unwrap_or(false);
            if is_new_best && !has_asked {
                storage::ask_to_persist();
            }
            has_asked || is_new_best
        });
    }
}
