use leptos::html;
use leptos::prelude::*;

use leptos_use_resize_observer::use_resize_observer;
use snake_session::choice::Choice;
use snake_session::setup::View;
use snake_session::{Intent, Phase};

use super::board::{Board, Confetti, place, use_glides, use_look};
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
    let you = move || play.mode.read().online()?.you;
    let your_start = move || {
        let snake = you().filter(|_| phase.get() == Phase::Countdown)?;
        Some(scene.snakes.read().get(snake)?.as_ref()?.head())
    };
    let is_festive = move || {
        play.summary
            .get()
            .is_some_and(|it| it.is_won || it.is_new_best || it.beats_ghost)
    };

    view! {
        <div id="stage" node_ref=stage>
            <Board
                scene
                view=play.view
                look=use_look(scene)
                glides=use_glides()
                node_ref=board
                attr:role="application"
                attr:aria-label=tr(|t| t.board_label)
                attr:tabindex="-1"
                attr:data-board=""
                attr:data-phase=move || phase.get().id()
                attr:data-step=scene.step
                attr:data-cols=move || scene.rules.read().size().cols()
                attr:data-rows=move || scene.rules.read().size().rows()
                attr:data-you=you
            >
                {move || {
                    your_start()
                        .map(|cell| {
                            view! {
                                <b class="you" style=place(cell)>
                                    {tr(|t| t.rooms.you)}
                                </b>
                            }
                        })
                }}
            </Board>
            <Show when=is_festive>
                <Confetti />
            </Show>
            <KeyLegend attr:hidden=move || play.view.get() == View::Flat />
            <Prompts />
        </div>
    }
}
