use leptos::prelude::*;
use snake_core::Daily;
use snake_session::Intent;

use crate::components::results::use_now;
use crate::components::ui::{Icon, icon};
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn ModeCards() -> impl IntoView {
    let play = expect_context::<Play>();
    let now = use_now();
    let daily_note = tr(move |t| {
        let (now, records) = (now.get(), play.records.read());
        let twists = t.features(&Daily::on(now.day()).rules())[1..].join(" · ");
        let best = records.daily_best(now.day()).map_or(0, |best| best.score);
        let standing = (t.daily_standing)(best, records.streak(now));
        [twists, standing, t.until_next_daily(now)].join("\n")
    });

    view! {
        <div class="mode-cards">
            <ModeCard
                icon=icon::CALENDAR
                title=tr(|t| t.daily)
                note=daily_note
                on:click=move |_| play.send(Intent::PlayDaily)
            />
            <ModeCard
                icon=icon::PARTY
                title=tr(|t| t.party)
                note=tr(|t| t.party_note)
                on:click=move |_| play.send(Intent::OpenLobby)
            />
            <ModeCard
                icon=icon::EYE
                title=tr(|t| t.watch)
                note=tr(|t| t.watch_note)
                on:click=move |_| play.send(Intent::Watch)
            />
        </div>
    }
}

#[component]
fn ModeCard(icon: &'static str, title: Signal<String>, note: Signal<String>) -> impl IntoView {
    view! {
        <button type="button" class="mode-card">
            <Icon path=icon />
            <b>{title}</b>
            <small>{note}</small>
        </button>
    }
}
