//! Keeps signals equal to parts of a plain value, such as the session.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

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
    pub fn of<T>(&mut self, read: fn(&S) -> T) -> Signal<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let value = ArcRwSignal::new(read(&self.source));
        let held = value.clone();
        self.updates.push(Box::new(move |source| {
            let latest = read(source);
            if *held.read_untracked() != latest {
                held.set(latest);
            }
        }));
        Signal::derive(move || {
            unsubscribe_on_cleanup(value.to_any_source());
            value.get()
        })
    }

    /// Brings every signal up to date. In most steps most values stay the same, and their readers
    /// are not woken.
    pub fn refresh(&self) {
        self.updates.iter().for_each(|update| update(&self.source));
    }
}

/// Leptos lists a dropped effect as a signal's reader until that signal is next set, so one that
/// never changes would collect every card and dialog ever shown.
pub fn unsubscribe_on_cleanup(signal: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || signal.remove_subscriber(&reader));
    }
}

/// Sets `signal` only if the value differs. A plain `set` wakes its readers even if the value is
/// the same.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, latest: T) {
    if *signal.read_untracked() != latest {
        signal.set(latest);
    }
}
