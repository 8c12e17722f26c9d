//! What the screen tells its phones: how the game stands, who is missing, and when to buzz.

use snake_core::{Event, Outcome};
use snake_protocol::{News, PadStatus, RoundNews};

use super::Session;
use crate::feedback::{Cue, Notice};
use crate::net::pad_messages;
use crate::play::{Headline, Phase};
use crate::route::Dialog;

impl Session {
    pub(super) fn update_pads(&mut self, events: &[Event]) {
        let (is_running, is_watched) = (self.phase() == Phase::Running, self.run().is_watched());
        let has_room_for_code = matches!(self.dialog(), Some(Dialog::Phone | Dialog::Lobby));
        self.shared
            .pads
            .update_heartbeat(has_room_for_code, is_running);
        for seat in self.shared.pads.connected_seats() {
            let snake = self.snake_of(pad_messages::device_in(seat));
            let (status, news) = (self.status_for(snake), self.news(snake));
            // A watched game can score hundreds of times a second, which the relay would not take.
            (self.shared.pads).tell(seat, status, news, is_watched && is_running);
            let buzzes = events.iter().filter_map(|&event| Cue::of(event, 0).buzz);
            for (_, buzz) in buzzes.filter(|&(player, _)| Some(player) == snake && !is_watched) {
                self.shared.pads.buzz(seat, buzz);
            }
        }
    }

    fn status_for(&self, snake: Option<usize>) -> PadStatus {
        let phase = match self.summary().map(|summary| summary.outcome) {
            Some(Some(Outcome::Won(winner))) if Some(winner) == snake => Phase::Won,
            Some(_) => Phase::Over,
            None => self.phase(),
        };
        let snakes = self.run().certain().snakes();
        PadStatus {
            phase: pad_messages::phase(phase),
            score: snakes
                .get(snake.unwrap_or(0))
                .map_or(0, |snake| snake.score()),
            snake: snake.map(|index| index as u8),
        }
    }

    fn news(&self, snake: Option<usize>) -> News {
        let mut missing = self.missing();
        for notice in self.notices() {
            match notice {
                Notice::Disconnected(device) if !missing.contains(device) => missing.push(*device),
                _ => {}
            }
        }
        let name = |device| (self.shared.platform).display_name(&self.name_of(device));
        News {
            can_continue: !self.offers().is_empty(),
            cannot_restart: !self.can_restart(),
            is_puzzle: self.puzzle().is_some(),
            missing: missing.into_iter().map(name).collect(),
            round: self.round_news(snake),
        }
    }

    fn round_news(&self, snake: Option<usize>) -> Option<RoundNews> {
        let summary = self.summary()?;
        let winner = match &summary.headline {
            Headline::TakesRound(name) | Headline::TakesMatch(name) => {
                Some(self.shared.platform.display_name(name))
            }
            _ => None,
        };
        Some(RoundNews {
            wins: self.players().get(snake?)?.wins?,
            is_last: summary.is_won,
            winner,
        })
    }
}
