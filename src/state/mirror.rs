//! Keeps signals equal to parts of a session.

use leptos::prelude::*;
use snake_session::Session;

/// Brings one signal up to date. With `true`, it wakes the readers even if nothing has changed.
type Update = Box<dyn Fn(&Session, bool)>;

pub struct Mirror {
    pub session: Session,
    updates: Vec<Update>,
}

impl Mirror {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            updates: Vec::new(),
        }
    }

    /// A signal that holds what `read` finds in the session.
    pub fn of<T>(&mut self, read: fn(&Session) -> T) -> ReadSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let (value, set_value) = signal(read(&self.session));
        self.updates.push(Box::new(move |session, wakes_all| {
            let latest = read(session);
            if wakes_all || *value.read_untracked() != latest {
                set_value.set(latest);
            }
        }));
        value
    }

    /// In most steps most things stay the same, and their readers are left asleep.
    ///
    /// Leptos lists a dropped effect as a signal's reader until that signal is next set, so a signal
    /// that never changes would collect every card ever shown. `wakes_all` clears those lists.
    pub fn refresh(&self, wakes_all: bool) {
        for update in &self.updates {
            update(&self.session, wakes_all);
        }
    }
}
