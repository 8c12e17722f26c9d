//! Moving the game on, by the clock or by hand.

use snake_core::Event;

use super::Session;
use crate::phase::State;

/// A faster game takes several steps per tick, since no screen would show them anyway.
const SHORTEST_TICK_MS: f64 = 16.0;
/// What a tick may spend on those steps, so that the page still gets to draw.
const TICK_BUDGET_MS: f64 = 12.0;
/// How long a step that would kill waits for a turn that comes just too late.
const GRACE_MS: f64 = 60.0;
/// Nobody wants to sit through the rest of a round between bots.
const BOTS_ONLY_SPEED: u16 = 8;
/// Playing ahead hands the page back after this long, or this many steps.
const SLICE_MS: f64 = 25.0;
const SLICE_STEPS: u32 = 5000;

impl Session {
    pub(super) fn wake(&mut self) -> Option<State> {
        self.alarm.deadline()?;
        Some(match self.state {
            State::Ready => self.play_ahead(),
            State::Countdown(count @ 2..) => State::Countdown(count - 1),
            State::Running if self.run.is_at_the_brink() => {
                self.alarm.snooze(GRACE_MS);
                State::Brink
            }
            _ => self.tick(),
        })
    }

    /// Takes the steps that are due, and sets the alarm for the next.
    pub(super) fn tick(&mut self) -> State {
        if self.run.awaits_direction() {
            self.alarm.stop();
            return State::Running;
        }
        let due = (SHORTEST_TICK_MS / self.interval_ms()).ceil().max(1.0);
        self.take_steps(due as u32);
        let (duration_ms, now) = (self.interval_ms() * due, self.host.steady_ms());
        let late_ms = now - self.alarm.deadline().unwrap_or(now);
        self.strain.note_step(duration_ms, late_ms);
        let stride = self.alarm.set(duration_ms, now);
        self.stride = (due == 1.0 && self.strain.allows_glide(duration_ms)).then_some(stride);
        self.learn_twists();
        if self.run.is_finished() {
            return self.finish();
        }
        if self.events.contains(&Event::Waited) {
            self.alarm.stop();
        }
        if !self.events.is_empty() {
            // A crash gives no warning, so progress is saved whenever there is some.
            self.save();
        }
        State::Running
    }

    fn take_steps(&mut self, count: u32) {
        let until = self.host.steady_ms() + TICK_BUDGET_MS;
        for _ in 0..count {
            let events = self.run.step().iter();
            self.events
                .extend(events.filter(|&&event| event != Event::Moved));
            if self.run.is_finished() || self.host.steady_ms() > until {
                break;
            }
        }
    }

    fn interval_ms(&self) -> f64 {
        let speed = if self.run.is_watched() {
            self.speed
        } else if self.run.has_living_person() || self.run.is_finished() {
            1
        } else {
            BOTS_ONLY_SPEED
        };
        let may_dash = self.store.settings().dash;
        f64::from(self.run.step_ms(self.host.steady_ms(), may_dash)) / f64::from(speed)
    }

    fn play_ahead(&mut self) -> State {
        let until = self.host.steady_ms() + SLICE_MS;
        for _ in 0..SLICE_STEPS {
            if !self.run.step_ahead() || self.host.steady_ms() > until {
                break;
            }
        }
        self.alarm.stop();
        self.set_off()
    }

    /// Stops a replay at any of its steps.
    pub(super) fn seek(&mut self, step: u32) -> Option<State> {
        self.run.seek(step).then(|| {
            self.stride = None;
            if self.run.is_finished() {
                self.finish()
            } else {
                State::Paused
            }
        })
    }
}
