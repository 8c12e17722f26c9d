use leptos::either::Either;
use leptos::prelude::*;

use super::LiveText;
use crate::text::{Named, Text, use_text};

/// One option of a [`Select`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SelectOption {
    id: String,
    name: String,
    /// The heading that the option stands under, if any.
    group: String,
}

impl SelectOption {
    pub fn new(id: impl ToString, name: impl ToString) -> Self {
        Self {
            id: id.to_string(),
            name: name.to_string(),
            group: String::new(),
        }
    }

    pub fn under(self, group: String) -> Self {
        Self { group, ..self }
    }

    pub fn of(choice: impl Named, text: &Text) -> Self {
        Self::new(choice.id(), choice.name(text))
    }

    pub fn all<T: Named>(text: &Text) -> Vec<Self> {
        T::ALL.iter().map(|&value| Self::of(value, text)).collect()
    }
}

#[component]
pub fn Select(
    label: Signal<String>,
    #[prop(into)] items: Signal<Vec<SelectOption>>,
    /// The id of the chosen item.
    #[prop(into)]
    value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// A note shown beside the label.
    #[prop(optional)]
    note: Option<Signal<String>>,
) -> impl IntoView {
    let option = move |SelectOption { id, name, .. }| {
        view! {
            <option value=id.clone() prop:selected=move || value.get() == id>
                {name}
            </option>
        }
    };
    let groups = move || {
        let items = items.read();
        items
            .chunk_by(|a, b| a.group == b.group)
            .map(<[SelectOption]>::to_vec)
            .collect::<Vec<_>>()
    };
    let group = move |items: Vec<SelectOption>| {
        let label = items[0].group.clone();
        let options = items.into_iter().map(option).collect_view();
        match label.is_empty() {
            true => Either::Left(options),
            false => Either::Right(view! { <optgroup label=label>{options}</optgroup> }),
        }
    };
    // After a pick by pointer the list lets go of the focus, so that Enter and the arrows play
    // again.
    let is_by_pointer = StoredValue::new(false);
    view! {
        <label class="field">
            <span>{label} {note.map(|note| view! { <small><LiveText text=note /></small> })}</span>
            <select
                aria-label=label
                disabled=disabled
                on:pointerdown=move |_| is_by_pointer.set_value(true)
                on:keydown=move |_| is_by_pointer.set_value(false)
                on:change:target=move |event| {
                    if is_by_pointer.get_value() {
                        _ = event.target().blur();
                    }
                    on_change.run(event.target().value());
                }
            >
                <For each=groups key=Vec::clone children=group />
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
    let text = use_text();
    let items = move || SelectOption::all::<T>(&text.read());
    view! {
        <Select
            label
            items
            value=move || value().id().to_owned()
            on_change=move |id: String| T::from_id(&id).into_iter().for_each(&on_change)
        />
    }
}
