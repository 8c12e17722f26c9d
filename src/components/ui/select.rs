use std::sync::Arc;

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::reactive::{derive, each};
use crate::text::{Named, Text, language};

/// Each option's value and what it is called.
type Listing = Vec<(String, String)>;

#[derive(Clone)]
pub struct Options(Arc<dyn Fn(&'static Text) -> Listing + Send + Sync>);

/// Options that follow the language and any signal that `list` reads.
pub fn options(list: impl Fn(&'static Text) -> Listing + Send + Sync + 'static) -> Options {
    Options(Arc::new(list))
}

pub fn options_of<T: Named>(text: &Text) -> Listing {
    T::ALL
        .iter()
        .map(|choice| (choice.id().into(), choice.name(text).into()))
        .collect()
}

#[component]
pub fn Select(
    label: Signal<String>,
    options: Options,
    value: Signal<String>,
    on_change: Callback<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let language = language();
    let list = move || {
        let chosen = value.get();
        let option = move |(value, name): (String, String)| {
            let selected = value == chosen;
            view! {
                <option value=value prop:selected=Signal::stored(selected)>
                    {name}
                </option>
            }
        };
        options.0(language.get().text()).into_iter().map(option)
    };
    // After a pick by pointer the list lets go of the focus, so that Enter and the arrows play again.
    let by_pointer = RwSignal::new(false);
    view! {
        <label class="field">
            <span>{label}</span>
            <select
                aria-label=label
                disabled=disabled
                on:pointerdown=move |_| by_pointer.set(true)
                on:keydown=move |_| by_pointer.set(false)
                on:change=move |event| {
                    if by_pointer.get() {
                        _ = event_target::<HtmlElement>(&event).blur();
                    }
                    on_change.run(event_target_value(&event));
                }
            >
                {each(list)}
            </select>
        </label>
    }
}

/// A [`Select`] over all the values of one type.
#[component]
pub fn ChoiceSelect<T: Named>(
    label: Signal<String>,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let value = derive(move || value().id().to_owned());
    let on_change =
        Callback::new(move |id: String| T::from_id(&id).into_iter().for_each(&on_change));
    view! { <Select label options=options(options_of::<T>) value on_change /> }
}
