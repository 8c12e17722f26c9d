use std::hash::Hash;
use std::sync::Arc;

use leptos::prelude::*;

/// A `<For>` whose items are their own keys. Leptos compiles a `<For>` afresh wherever one stands, at
/// about 1 KB of download each, and this only once for each type of item.
#[component]
pub fn Each<T, I, V>(
    of: impl Fn() -> I + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Copy + Eq + Hash + Send + 'static,
    I: IntoIterator<Item = T>,
    V: IntoView + 'static,
{
    list(
        Arc::new(move || of().into_iter().collect()),
        Arc::new(move |item| children(item).into_any()),
    )
}

fn list<T: Copy + Eq + Hash + Send + 'static>(
    items: Arc<dyn Fn() -> Vec<T> + Send + Sync>,
    show: Arc<dyn Fn(T) -> AnyView + Send + Sync>,
) -> impl IntoView {
    view! { <For each=move || items() key=|&item| item children=move |item| show(item) /> }
}
