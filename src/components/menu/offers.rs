use leptos::prelude::*;
use snake_session::intent::MenuIntent;
use snake_session::modes::UnfinishedGame;

use crate::app_signal::AppSignal;
use crate::components::ui::{Button, ToolButton, icon};
use crate::state::sending;
use crate::text::tr_with;

/// The unfinished games, to continue or to dismiss. A long list scrolls, and leaves the menu in
/// place.
#[component]
pub fn Offers(offers: AppSignal<Vec<UnfinishedGame>>) -> impl IntoView {
    let row = |offer: UnfinishedGame| {
        let (id, title) = (offer.id, offer.title.clone());
        view! {
            <li>
                <Button
                    label=tr_with(move |t| t.offer(&offer))
                    on_press=sending(MenuIntent::Continue(id))
                />
                <ToolButton
                    label=tr_with(move |t| t.format("menu-dismiss-game", &[("title", &t.title(&title))]))
                    icon=icon::CLOSE
                    on_press=sending(MenuIntent::DismissOffer(id))
                />
            </li>
        }
    };
    view! {
        <ul class="offers" hidden=move || offers.read().is_empty()>
            <For each=move || offers.get() key=|offer| (offer.id, offer.score) children=row />
        </ul>
    }
}
