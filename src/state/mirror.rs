//! Keeps signals equal to parts of a plain value, such as the session.

use leptos::prelude::*;

/// Brings one signal up to date. With `true`, it wakes the readers even if nothing has changed.
type Update<S> = Box<dyn Fn(&S, bool)>;

pub struct Mirror<S> {
    pub source: S,
    updates: Vec<Update<S>>,
}

impl<S: 'static> Mirror<S> {
    pub fn new(source: S) -> Self {
        Self {
            source,
            updates: Vec::new(),
        }
    }

    /// A signal that holds what `read` finds in the source.
    pub fn of<T>(&mut self, read: fn(&S) -> T) -> ReadSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let (value, set_value) = signal(read(&self.source));
        self.updates.push(Box::new(move |source, wakes_all| {
            let latest = read(source);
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
            update(&self.source, wakes_all);
        }
    }
}
