//! The signal that the contexts hold.

use std::panic::Location;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, Subscriber, ToAnySource};
use leptos::reactive::signal::guards::ReadGuard;

/// A [`ReadSignal`] that outlives its readers. Use it as any signal, with `get`, `read` and `track`.
///
/// A derived [`Signal`] could do the same, but compiles a memo's code too for each type of value.
pub struct AppSignal<T: 'static>(ReadSignal<T>);

impl<T> From<ReadSignal<T>> for AppSignal<T> {
    fn from(signal: ReadSignal<T>) -> Self {
        Self(signal)
    }
}

impl<T: Clone + Send + Sync> From<AppSignal<T>> for Signal<T> {
    fn from(signal: AppSignal<T>) -> Self {
        Signal::derive(move || signal.get())
    }
}

impl<T> Clone for AppSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for AppSignal<T> {}

impl<T> DefinedAt for AppSignal<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<T: Clone + Send + Sync> ReadUntracked for AppSignal<T> {
    /// A copy rather than a lock, since a reader may send an intent that sets this signal.
    type Value = ReadGuard<T, Box<T>>;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        Some(ReadGuard::new(Box::new(self.0.try_get_untracked()?)))
    }
}

impl<T: Send + Sync> Track for AppSignal<T> {
    fn track(&self) {
        if !self.0.is_disposed() {
            subscribe_until_cleanup(self.0.to_any_source());
        }
    }
}

/// Leptos lists a dropped effect as a signal's reader until that signal is next set, so one that
/// never changes would collect every card and dialog ever shown.
fn subscribe_until_cleanup(signal: AnySource) {
    if let Some(reader) = Observer::get() {
        reader.add_source(signal.clone());
        signal.add_subscriber(reader.clone());
        on_cleanup(move || signal.remove_subscriber(&reader));
    }
}
