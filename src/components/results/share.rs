use leptos::ev::MouseEvent;
use leptos::prelude::*;
use snake_core::Replay;
use snake_session::Intent;
use snake_session::editor::Edit;

use super::daily::{NextDaily, use_daily_result};
use super::share_button::ShareButton;
use super::signature::use_signed_link;
use crate::components::ui::{Button, Icon, icon};
use crate::platform::address;
use crate::state::Play;
use crate::text::tr;

/// The ways to take a finished game further: watch it, race or remix it, or send it to a friend.
#[component]
pub fn Share(
    /// Empty for a game that is too long for a link.
    code: String,
    score: u32,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let mode = play.mode.get_untracked();
    let (has_link, link) = (!code.is_empty(), address::link("replay", &code));
    let (copy_label, text) = match mode.daily() {
        Some(daily) => (
            tr(|t| t.copy_result),
            use_daily_result(daily.day, score, &code),
        ),
        None => (tr(|t| t.copy_link), use_signed_link("beat", &code)),
    };
    let is_in_room = mode.online().is_some();
    let is_daily = mode.daily().is_some();
    // After a race, the one to beat is still the same ghost.
    let rival = mode.opponent().map_or(code.clone(), Replay::encode);
    let further = match mode.attempt().cloned() {
        Some(attempt) => {
            let title = tr(move |t| t.attempt_title(&attempt));
            let remix = move |()| play.send(Intent::Edit(Edit::Remix(title.get())));
            Some((
                tr(|t| t.challenges.remix),
                icon::PENCIL,
                Callback::new(remix),
            ))
        }
        // A replay's card has offered the race already.
        None if mode.is_replay() || play.scene.rules.read_untracked().is_party() => None,
        None => {
            let race = move |()| play.send(Intent::Race(rival.clone()));
            Some((tr(|t| t.race), icon::FLAG, Callback::new(race)))
        }
    };
    let further = further.map(|(label, icon, act)| {
        view! { <Button label icon look="tab" on_press=move || act.run(()) /> }
    });
    let watch = move |event: MouseEvent| {
        // With a modifier, the link opens in another tab as links do. So it does from a room.
        if !(is_in_room || event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            play.send(Intent::Replay(code.clone()));
        }
    };

    has_link.then(|| {
        view! {
            {is_daily.then(|| view! { <NextDaily /> })}
            <div class="tabs">
                <a
                    class="button tab"
                    data-replay-link=""
                    target=is_in_room.then_some("_blank")
                    href=link
                    on:click=watch
                >
                    <Icon path=icon::EYE />
                    <span>{tr(|t| t.watch_replay)}</span>
                </a>
                {further}
                <ShareButton copy_label text always_shows_text=is_daily />
            </div>
        }
    })
}
