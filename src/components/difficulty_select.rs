use leptos::prelude::*;
use snake_core::Difficulty;

use super::ui::{Select, options, options_of};
use crate::choice::Choice;
use crate::play::Play;
use crate::reactive::{context, derive};
use crate::text::{Named, tr};

/// The difficulty of the next game, or the classic or custom pace that stands in for it.
#[component]
pub fn DifficultySelect() -> impl IntoView {
    let &Play { setup, store, .. } = context::<&Play>();
    let own_pace = move || {
        setup
            .get()
            .classic
            .filter(|classic| !classic.takes_difficulty())
    };
    let is_custom = move || setup.get().classic.is_none() && setup.get().custom_pace.is_some();

    let options = options(move |t| match own_pace() {
        Some(classic) => vec![(classic.id().into(), classic.name(t).into())],
        None => options_of::<Difficulty>(t)
            .into_iter()
            .chain(is_custom().then(|| ("custom".into(), t.custom.into())))
            .collect(),
    });
    let value = derive(move || match own_pace() {
        Some(classic) => classic.id().to_owned(),
        None if is_custom() => "custom".to_owned(),
        None => setup.get().difficulty.id().to_owned(),
    });
    let on_change = Callback::new(move |id: String| {
        if let Some(difficulty) = Difficulty::from_id(&id) {
            store.change(&|settings| settings.setup.choose_difficulty(difficulty));
        }
    });

    view! {
        <Select
            label=tr(|t| t.difficulty)
            options
            value
            on_change
            disabled=derive(move || own_pace().is_some())
        />
    }
}
