//! One timer, which aims at deadlines so that its lateness does not add up.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::platform::time::now;

#[derive(Clone, Copy)]
pub struct Clock(StoredValue<Option<Alarm>, LocalStorage>);

struct Alarm {
    deadline: f64,
    /// Dropping a `Timeout` cancels it.
    _timer: Timeout,
}

impl Clock {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Calls `then` `ms` after the previous deadline, and returns when this interval began.
    pub fn after(self, ms: f64, then: impl FnOnce() + 'static) -> f64 {
        let now = now();
        let mut alarm = self.0.write_value();
        let start = interval_start(alarm.as_ref().map(|it| it.deadline), now, ms);
        let deadline = start + ms;
        // Timers run outside any effect, where reading a signal subscribes nothing.
        let _timer = Timeout::new((deadline - now).round() as u32, move || untrack(then));
        *alarm = Some(Alarm { deadline, _timer });
        start
    }

    pub fn stop(self) {
        *self.0.write_value() = None;
    }
}

/// A little lateness is made up in the next interval. A stall is written off instead.
fn interval_start(deadline: Option<f64>, now: f64, ms: f64) -> f64 {
    deadline
        .filter(|deadline| now - deadline <= ms / 2.0)
        .unwrap_or(now)
}

#[cfg(test)]
mod tests {
    use super::interval_start;

    #[test]
    fn late_timers_do_not_drift() {
        let deadline = (0..100).fold(0.0, |deadline, _| {
            interval_start(Some(deadline), deadline + 4.0, 32.0) + 32.0
        });
        assert_eq!(deadline, 3200.0);
    }

    #[test]
    fn a_stall_is_followed_by_a_whole_step() {
        assert_eq!(interval_start(Some(100.0), 2100.0, 300.0), 2100.0);
    }
}
