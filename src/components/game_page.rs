use leptos::either::Either;
use leptos::prelude::*;
use snake_session::{Intent, Phase, Source};

use super::dare_card::DareCard;
use super::dialogs::Dialogs;
use super::game_over_overlay::GameOverOverlay;
use super::hud::{Announcer, Hints, NoticeList, Prompts, WatchBar};
use super::pause_overlay::PauseOverlay;
use super::puzzles::PuzzleBar;
use super::room::{LineStatus, RoomCard, Rumours, seat_colours};
use super::stage::Stage;
use super::start_menu::StartMenu;
use super::top_bar::TopBar;
use super::ui::DirectionPad;
use crate::platform::wake_lock::keep_awake;
use crate::state::{Choices, Company, Contest, Flow, Library, Viewing, use_send};

#[component]
pub fn GamePage() -> impl IntoView {
    let Flow {
        phase,
        summary,
        dare,
        dialog,
        ..
    } = expect_context();
    let Choices {
        settings, setup, ..
    } = expect_context();
    let Company {
        devices, gathering, ..
    } = expect_context();
    let (viewing, Library { offers, .. }) = (expect_context::<Viewing>(), expect_context());
    let (Contest { hints, puzzle, .. }, send) = (expect_context(), use_send());
    let is_watched = move || viewing.watching.get().is_some();
    let menu = move || match dare.get() {
        Some(run) => Either::Left(view! { <DareCard run /> }),
        None => Either::Right(view! { <StartMenu setup offers /> }),
    };

    // Nobody touches a screen that plays by itself, or that is played from afar.
    keep_awake(Signal::derive(move || {
        phase.get().is_live() && (is_watched() || !devices.get().is_empty())
    }));

    view! {
        <div
            class="game"
            class:live=move || phase.get().is_live()
            class:smooth=move || settings.get().smooth
            style=move || gathering.get().map(|it| seat_colours(&it.outfits))
        >
            <TopBar />
            <main class="play-area">
                // A card stays off the pad, where a thumb may still be steering.
                <div class="arena">
                    <Hints hints />
                    <Stage />
                    <Show when=move || puzzle.get().is_some() fallback=Prompts>
                        <PuzzleBar standing=move || puzzle.get().unwrap_or_default() />
                    </Show>
                    <Show when=move || phase.get() == Phase::Paused && !viewing.is_replay()>
                        <PauseOverlay />
                    </Show>
                    {move || summary.get().map(|summary| view! { <GameOverOverlay summary /> })}
                </div>
                <Show when=move || phase.get() == Phase::Menu>
                    <Show when=move || gathering.get().is_none() fallback=RoomCard>
                        {menu}
                    </Show>
                </Show>
                <Show when=move || settings.get().touch_pad && !viewing.is_replay()>
                    <DirectionPad on_control=move |it| send(Intent::Control(Source::Touch, it)) />
                </Show>
                <LineStatus />
                <Rumours />
                <Show when=move || dialog.get().is_none()>
                    <NoticeList />
                </Show>
                <Announcer />
            </main>
            <Show when=is_watched>
                <WatchBar />
            </Show>
            <Dialogs />
        </div>
    }
}
