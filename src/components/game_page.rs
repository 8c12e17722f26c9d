use leptos::prelude::*;

use super::announcer::Announcer;
use super::board::Board;
use super::dialogs::{Dialogs, OpenDialog};
use super::game_over_overlay::GameOverOverlay;
use super::notice_list::NoticeList;
use super::pause_overlay::PauseOverlay;
use super::prompts::Prompts;
use super::score_panel::ScorePanel;
use super::start_menu::StartMenu;
use super::toolbar::Toolbar;
use super::ui::DirectionPad;
use super::watch_bar::WatchBar;
use crate::input::Source;
use crate::play::{Phase, Play};
use crate::reactive::{When, context, derive, each};
use crate::text::tr;

#[component]
pub fn GamePage() -> impl IntoView {
    let play = context::<&Play>();
    provide_context(OpenDialog::default());
    let is_paused = move || play.phase.get() == Phase::Paused && !play.mode.read().is_replay();
    let is_watching = move || play.watching.get() && play.phase.get() != Phase::Menu;
    let has_pad = move || play.store.settings.read().touch_pad && !play.mode.read().is_replay();

    view! {
        <div
            class="game"
            class:live=derive(move || play.phase.get().is_live())
            class:smooth=derive(move || play.store.settings.read().smooth)
        >
            <header class="top-bar">
                <h1 class="unseen">{tr(|t| t.snake)}</h1>
                <ScorePanel />
                <Toolbar />
            </header>
            <main class="play-area">
                <div id="stage">
                    <Board />
                    <Prompts />
                </div>
                <When is=move || play.phase.get() == Phase::Menu>
                    <StartMenu />
                </When>
                <When is=is_paused>
                    <PauseOverlay />
                </When>
                {each(move || {
                    play.summary.get().map(|summary| view! { <GameOverOverlay summary /> })
                })}
                <When is=has_pad>
                    <DirectionPad on_intent=Callback::new(move |intent| {
                        play.handle(Source::Touch, intent)
                    }) />
                </When>
                <NoticeList />
                <Announcer />
            </main>
            <When is=is_watching>
                <WatchBar />
            </When>
            <Dialogs />
        </div>
    }
}
