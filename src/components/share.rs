use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::ui::{Button, Icon, icon};
use crate::platform::{address, device, time};
use crate::play::{Mode, Play};
use crate::reactive::{context, derive};
use crate::store::Entry;
use crate::text::{compose, tr};

/// The ways to take a finished game further: watch it, race it, or send it to a friend.
#[component]
pub fn Share(entry: Entry) -> impl IntoView {
    let play = context::<&Play>();
    let is_solo = !play.scene.rules.read_untracked().is_party();
    let day = match play.mode.get_untracked() {
        Mode::Daily(day) => Some(day),
        _ => None,
    };
    let code = Signal::stored(entry.replay);
    let link = move || address::replay_link(&code.get_untracked());
    let message = compose(move |t| match day {
        Some(day) => {
            let streak = play.store.records.read().streak(day);
            format!(
                "{} {}",
                (t.daily_result)(&time::iso_date(day), entry.score, streak),
                link()
            )
        }
        None => link(),
    });

    let watch = move |event: MouseEvent| {
        // With a modifier, the link opens in another tab as links do.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            play.start_from_code(&code.get_untracked(), Mode::Replay);
        }
    };
    let race = move || play.start_from_code(&code.get_untracked(), Mode::Race);
    let copied = RwSignal::new(false);
    // Where the clipboard is missing or refuses, the text shows, to copy by hand.
    let refused = RwSignal::new(false);
    let copy = move || {
        device::copy(&message.get(), move |succeeded| {
            copied.try_set(succeeded);
            refused.try_set(!succeeded);
        })
    };
    let copy_label = compose(move |t| match (copied.get(), day) {
        (true, _) => t.copied.into(),
        (_, Some(_)) => t.copy_result.into(),
        (_, None) => t.copy_link.into(),
    });

    view! {
        <div class="tabs">
            <a class="button tab" data-replay-link="" href=link() on:click=watch>
                <Icon path=icon::EYE />
                <span>{tr(|t| t.watch_replay)}</span>
            </a>
            {is_solo
                .then(|| {
                    view! {
                        <Button label=tr(|t| t.race) icon=icon::FLAG look="tab" on_press=race />
                    }
                })}
            <Button label=copy_label icon=icon::COPY look="tab" on_press=copy />
        </div>
        <textarea
            readonly
            rows="2"
            hidden=derive(move || day.is_none() && !refused.get())
            aria-label=tr(|t| t.share_label)
            prop:value=message
            on:focus:target=|event| event.target().select()
        />
    }
}
