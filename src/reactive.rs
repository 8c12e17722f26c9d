//! Leptos's reactive building blocks, in forms that keep the download small and do not leak.
//!
//! Closures are boxed: Rust compiles a generic afresh for every closure it is given, and a copy
//! costs up to half a kilobyte. And each [unsubscribes](unsubscribe_on_cleanup) when its component
//! goes.

use std::any::type_name;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// Leptos leaves a dropped effect in the list of every signal that it read. For signals that last as
/// long as the page, those lists would grow with every game.
fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// `expect_context`, without the quoting in its message, which would bring Unicode's tables along.
pub fn context<T: Clone + 'static>() -> T {
    use_context().unwrap_or_else(|| unreachable!("no {} is provided", type_name::<T>()))
}

/// `Effect::new`: runs soon, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(mut run: Box<dyn FnMut()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            run();
        });
    }
    boxed(Box::new(run));
}

/// `Signal::derive`: a value that follows any signal that `compute` reads.
pub fn derive<T: Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<T> {
    fn boxed<T: Send + Sync + 'static>(compute: Box<dyn Fn() -> T + Send + Sync>) -> Signal<T> {
        Signal::derive(move || {
            unsubscribe_on_cleanup();
            compute()
        })
    }
    boxed(Box::new(compute))
}

/// Shows the views that `list` gives, afresh whenever a signal that it read changes.
/// An `Option` is a list of one or none.
pub fn each<I>(list: impl Fn() -> I + Send + 'static) -> AnyView
where
    I: IntoIterator<Item: IntoAny>,
{
    fn boxed(list: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
        let list = move || {
            unsubscribe_on_cleanup();
            list()
        };
        list.into_any()
    }
    boxed(Box::new(move || {
        let mut views = Vec::new();
        for view in list() {
            views.push(view.into_any());
        }
        views
    }))
}

/// `<Show>`: its children exist only while `is` holds.
#[component]
pub fn When(is: impl Fn() -> bool + Send + Sync + 'static, children: ChildrenFn) -> AnyView {
    fn boxed(is: Signal<bool>, children: ChildrenFn) -> AnyView {
        let is = Memo::new(move |_| is.get());
        each(move || is.get().then(|| children()))
    }
    boxed(derive(is), children)
}
