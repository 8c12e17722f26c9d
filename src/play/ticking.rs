//! Moving the game on, by the clock or by hand.

use leptos::prelude::*;
use snake_core::Event;

use super::{Mode, Phase, Play, Stride};
use crate::platform::time::now;

/// A faster game takes several steps per tick, since no screen would show them anyway.
const SHORTEST_TICK_MS: f64 = 16.0;
/// What a tick may spend on those steps, so that the page still gets to draw.
const TICK_BUDGET_MS: f64 = 12.0;
/// Nobody wants to sit through the rest of a round between bots.
const BOTS_ONLY_SPEED: u16 = 8;

impl Play {
    /// Takes the steps that are due, shows them, and sets the clock for the next.
    pub(super) fn tick(&'static self) {
        if self.run.read_value().awaits_direction() {
            return self.clock.stop();
        }
        let due = (SHORTEST_TICK_MS / self.interval_ms()).ceil().max(1.0);
        let events = self.take_steps(due as u32);
        let duration_ms = self.interval_ms() * due;
        let started_at = self.clock.after(duration_ms, move || self.tick());
        self.show((due == 1.0).then_some(Stride {
            started_at,
            duration_ms,
        }));
        if events.contains(&Event::Waited) {
            self.clock.stop();
        }
        self.publish(events);
    }

    fn take_steps(&self, count: u32) -> Vec<Event> {
        let until = now() + TICK_BUDGET_MS;
        let may_dash = self.store.settings.read_untracked().dash;
        let mut run = self.run.write_value();
        let mut events = Vec::new();
        for _ in 0..count {
            events.extend(run.step().iter().filter(|&&event| event != Event::Moved));
            let now = now();
            run.elapsed_ms = run
                .elapsed_ms
                .saturating_add(run.step_ms(now, may_dash).into());
            if run.is_finished() || now > until {
                break;
            }
        }
        events
    }

    fn publish(&self, events: Vec<Event>) {
        if self.run.read_value().is_finished() {
            self.finish();
        } else if !events.is_empty() {
            // A crash gives no warning, so progress is saved whenever there is some.
            self.save();
        }
        if !events.is_empty() {
            self.events.set(events);
        }
    }

    fn interval_ms(&self) -> f64 {
        let run = self.run.read_value();
        let speed = if run.is_watched() {
            self.speed.get_untracked()
        } else if run.only_machines_are_left() && !run.is_finished() {
            BOTS_ONLY_SPEED
        } else {
            1
        };
        f64::from(run.step_ms(now(), self.store.settings.read_untracked().dash)) / f64::from(speed)
    }

    /// Stops a replay at any of its steps.
    pub fn seek(&self, step: u32) {
        let Mode::Replay(playback) = self.mode.get_untracked() else {
            return;
        };
        self.clock.stop();
        self.run.write_value().game = playback.at(step);
        self.summary.set(None);
        self.phase.set(Phase::Paused);
        self.show(None);
        self.publish(Vec::new());
    }
}
