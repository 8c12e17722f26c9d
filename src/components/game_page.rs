use leptos::either::Either;
use leptos::prelude::*;
use snake_session::{Intent, Phase, Source};

use super::challenges::Task;
use super::dialogs::Dialogs;
use super::game_over_overlay::GameOverOverlay;
use super::hud::{Announcer, NoticeList, Toolbar, WatchBar};
use super::invitation_card::InvitationCard;
use super::open_dialog::OpenDialog;
use super::pause_overlay::PauseOverlay;
use super::room::{LinkStatus, RoomCard, seat_colours};
use super::score_panel::ScorePanel;
use super::stage::Stage;
use super::start_menu::StartMenu;
use super::ui::DirectionPad;
use crate::platform::wake_lock::keep_awake;
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn GamePage() -> impl IntoView {
    let play = expect_context::<Play>();
    provide_context(OpenDialog::default());
    let Play {
        phase, settings, ..
    } = play;
    let is_replay = move || play.mode.read().is_replay();
    let steer = move |control| play.send(Intent::Control(Source::Touch, control));

    // Nobody touches a screen that plays by itself, or that is played from afar.
    keep_awake(Signal::derive(move || {
        phase.get().is_live() && (play.is_watched.get() || !play.devices.read().is_empty())
    }));

    view! {
        <div
            class="game"
            class:live=move || phase.get().is_live()
            class:smooth=move || settings.read().smooth
            style=move || play.gathering.read().as_ref().map(|it| seat_colours(&it.roster))
        >
            <header class="top-bar">
                <h1 class="unseen">{tr(|t| t.snake)}</h1>
                <ScorePanel />
                <Task />
                <Toolbar />
            </header>
            <main class="play-area">
                <Stage />
                <Show when=move || { phase.get() == Phase::Menu }>
                    <Show when=move || play.gathering.read().is_none() fallback=RoomCard>
                        {move || match play.invitation.get() {
                            Some(run) => Either::Left(view! { <InvitationCard run /> }),
                            None => Either::Right(view! { <StartMenu /> }),
                        }}
                    </Show>
                </Show>
                <Show when=move || phase.get() == Phase::Paused && !is_replay()>
                    <PauseOverlay />
                </Show>
                {move || play.summary.get().map(|summary| view! { <GameOverOverlay summary /> })}
                <Show when=move || settings.read().touch_pad && !is_replay()>
                    <DirectionPad on_control=steer />
                </Show>
                <LinkStatus />
                <NoticeList />
                <Announcer />
            </main>
            <Show when=move || play.is_watched.get()>
                <WatchBar />
            </Show>
            <Dialogs />
        </div>
    }
}
