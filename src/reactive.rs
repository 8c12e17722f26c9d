//! Leptos's `Effect`, `<Show>` and reactive lists, each behind a boxed closure.
//!
//! Rust compiles a generic afresh for every closure it is given, and a copy costs the download up to
//! half a kilobyte. These do just what the originals do, and are compiled once.

use leptos::prelude::*;

/// `Effect::new`: runs soon, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// Shows the views that `list` gives, afresh whenever a signal that it read changes.
/// An `Option` is a list of one or none.
pub fn each<I>(list: impl Fn() -> I + Send + 'static) -> AnyView
where
    I: IntoIterator<Item: IntoAny>,
{
    fn boxed(list: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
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
    fn boxed(is: Box<dyn Fn() -> bool + Send + Sync>, children: ChildrenFn) -> AnyView {
        let is = Memo::new(move |_| is());
        each(move || is.get().then(|| children()))
    }
    boxed(Box::new(is), children)
}
