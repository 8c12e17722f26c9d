use leptos::html;
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;
use snake_session::choice::Choice;
use snake_session::day::iso_date;
use snake_session::setup::View;
use snake_session::{Intent, Phase, Title};

use super::board::{Board, Confetti, place, use_glides, use_outfit};
use super::hud::KeyLegend;
use super::puzzles::Pointers;
use crate::platform::focus;
use crate::state::{Choices, Company, Contest, Flow, Scene, use_send};
use crate::text::tr;

/// The room that the board fills, and what shows over the board.
#[component]
pub fn Stage() -> impl IntoView {
    let (scene, Flow { phase, summary, .. }) = (expect_context::<Scene>(), expect_context());
    let (Choices { view, .. }, Company { gathering, .. }) = (expect_context(), expect_context());
    let send = use_send();

    let stage = NodeRef::<html::Div>::new();
    use_resize_observer(stage, move |changes, _| {
        for room in changes.iter().map(|change| change.content_rect()) {
            send(Intent::Resized(room.width() as u32, room.height() as u32));
        }
    });
    let board = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(board) = board.get().filter(|_| phase.get().is_live()) {
            // A dialog that the game was started from has to close first.
            queue_microtask(move || focus::adopt(&board));
        }
    });
    let you = move || {
        gathering
            .get()?
            .own_snake
            .filter(|_| phase.get() != Phase::Menu)
    };
    let your_start = move || {
        let snake = you().filter(|_| phase.get() == Phase::Countdown)?;
        Some(scene.snakes.read().get(snake)?.as_ref()?.head())
    };
    let Contest {
        title, par, puzzle, ..
    } = expect_context();
    let date = move || match title.get() {
        Title::Daily(day) => Some(iso_date(day.index)),
        _ => None,
    };
    let is_festive = move || summary.get().is_some_and(|it| it.is_festive());
    let marker = |cell| {
        view! {
            <b class="you" style=place(cell)>
                {tr(|t| t.rooms.you)}
            </b>
        }
    };

    view! {
        <div id="stage" node_ref=stage>
            <Board
                scene
                view
                outfit=use_outfit(scene)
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
                attr:data-par=par
                attr:data-you=you
                attr:data-daily=date
            >
                {move || your_start().map(marker)}
                <Show when=move || puzzle.get().is_some() && phase.get().is_live()>
                    <Pointers scene standing=move || puzzle.get().unwrap_or_default() />
                </Show>
            </Board>
            <Show when=is_festive>
                <Confetti />
            </Show>
            <KeyLegend attr:hidden=move || view.get() == View::Flat />
        </div>
    }
}
