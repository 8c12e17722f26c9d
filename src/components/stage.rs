use leptos::html;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use leptos_use_resize_observer::use_resize_observer;
use snake_session::choice::Choice;
use snake_session::setup::View;
use snake_session::{Intent, Phase};

use super::board::{Board, Confetti, LevelUp};
use super::hud::{KeyLegend, Prompts};
use super::open_dialog::OpenDialog;
use crate::platform::focus;
use crate::state::Play;
use crate::text::tr;

/// The room that the board fills, and what shows over the board.
#[component]
pub fn Stage() -> impl IntoView {
    let play = expect_context::<Play>();
    let dialog = expect_context::<OpenDialog>();
    let Play { scene, phase, .. } = play;

    let stage = NodeRef::<html::Div>::new();
    use_resize_observer(stage, move |changes, _| {
        for room in changes.iter().map(|change| change.content_rect()) {
            play.send(Intent::Resized(room.width() as u32, room.height() as u32));
        }
    });
    let board = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let is_playing = phase.get().is_live() && dialog.get().is_none();
        if let Some(board) = board.get().filter(|_| is_playing) {
            focus::adopt(&board);
        }
    });
    let wants_calm = use_media_query("(prefers-reduced-motion: reduce)");
    let glides = Memo::new(move |_| play.settings.read().smooth && !wants_calm.get());

    view! {
        <div id="stage" node_ref=stage>
            <Board
                scene
                view=play.view
                glides
                node_ref=board
                attr:role="application"
                attr:aria-label=tr(|t| t.board_label)
                attr:tabindex="-1"
                attr:data-board=""
                attr:data-phase=move || phase.get().id()
                attr:data-step=scene.step
            >
                <LevelUp events=scene.events />
                <Show when=move || phase.get() == Phase::Won>
                    <Confetti />
                </Show>
            </Board>
            <Show when=move || play.view.get() == View::Isometric>
                <KeyLegend />
            </Show>
            <Prompts />
        </div>
    }
}
