use leptos::ev::MouseEvent;
use leptos::prelude::*;
use snake_session::Intent;
use snake_session::kind::Mode;

use super::copy_button::CopyButton;
use super::daily::{NextDaily, use_daily_result};
use crate::components::ui::{Button, Icon, icon};
use crate::platform::address;
use crate::state::Play;
use crate::text::tr;

/// The ways to take a finished game further: watch it, race it, or send it to a friend.
#[component]
pub fn Share(
    /// Empty for a game that is too long for a link.
    code: String,
    score: u32,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let mode = play.mode.get_untracked();
    let (has_link, link) = (!code.is_empty(), address::replay_link(&code));
    let (label, text) = match mode {
        Mode::Daily(daily) => (
            tr(|t| t.copy_result),
            use_daily_result(daily.day, score, &code),
        ),
        _ => (tr(|t| t.copy_link), Signal::stored(link.clone())),
    };
    // A replay's card has offered the race already.
    let can_race = !mode.is_replay() && !play.scene.rules.read_untracked().is_party();
    let is_daily = matches!(mode, Mode::Daily(_));
    // After a race, the one to beat is still the same ghost.
    let rival = StoredValue::new(mode.race().map_or(code.clone(), |race| race.code()));
    let watch = move |event: MouseEvent| {
        // With a modifier, the link opens in another tab as links do.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            play.send(Intent::Replay(code.clone()));
        }
    };

    has_link.then(|| {
        view! {
            {is_daily.then(|| view! { <NextDaily /> })}
            <div class="tabs">
                <a class="button tab" data-replay-link="" href=link on:click=watch>
                    <Icon path=icon::EYE />
                    <span>{tr(|t| t.watch_replay)}</span>
                </a>
                {can_race
                    .then(|| {
                        view! {
                            <Button
                                label=tr(|t| t.race)
                                icon=icon::FLAG
                                look="tab"
                                on_press=move || play.send(Intent::Race(rival.get_value()))
                            />
                        }
                    })}
                <CopyButton label text always_shows_text=is_daily />
            </div>
        }
    })
}
