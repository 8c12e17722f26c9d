//! Keeps signals equal to parts of a plain value, such as the session.

use leptos::prelude::*;

use crate::app_signal::AppSignal;

/// Brings one signal up to date.
type Update<S> = Box<dyn Fn(&S)>;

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

    /// A signal that holds what `read` finds in the source. Its readers get a clone.
    pub fn of<T>(&mut self, read: fn(&S) -> T) -> AppSignal<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let value = ArcRwSignal::new(read(&self.source));
        let reader = ReadSignal::from(value.read_only());
        self.updates.push(Box::new(move |source| {
            let latest = read(source);
            if *value.read_untracked() != latest {
                value.set(latest);
            }
        }));
        reader.into()
    }

    /// Brings every signal up to date. In most steps most values stay the same, and their readers
    /// are not woken.
    pub fn refresh(&self) {
        self.updates.iter().for_each(|update| update(&self.source));
    }
}
