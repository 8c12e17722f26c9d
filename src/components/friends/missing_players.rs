use leptos::prelude::*;

use crate::components::ui::LiveText;
use crate::state::use_players;
use crate::text::tr_with;

/// Names the players without whom a party's round does not go on.
#[component]
pub fn MissingPlayers() -> impl IntoView {
    let everyone = use_players();
    let waiting_for = tr_with(move |t| {
        let name = |device| t.name(&everyone.name_of(device));
        let names: Vec<String> = everyone.missing.get().into_iter().map(name).collect();
        t.format("party-waiting-for", &[("names", &t.names(&names))])
    });
    view! {
        <span role="status" hidden=move || everyone.missing.read().is_empty()>
            <LiveText text=waiting_for />
        </span>
    }
}
