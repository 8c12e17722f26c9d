use leptos::html;
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;
use snake_core::Twist;
use snake_session::intent::{BrowserEvent, Intent};
use snake_session::modes::GameTitle;
use snake_session::play::Phase;
use snake_session::progress::iso_date;
use snake_session::session::SwitchOption;
use snake_session::settings::{BoardView, Choice, SteeringStyle};

use crate::components::board::{Board, Confetti, place, use_board_style, use_glides};
use crate::components::hud::KeyLegend;
use crate::components::puzzles::MoveArrows;
use crate::platform::focus;
use crate::state::{
    AssistContext, GameContext, RoomContext, ScreenContext, SettingsContext, use_assist, use_board,
    use_game, use_room, use_screen, use_send, use_settings,
};
use crate::text::{tr, tr_with};

/// The space that the board fills, and what shows over the board.
#[component]
pub fn BoardArea() -> impl IntoView {
    let board = use_board();
    let ScreenContext { phase, summary, .. } = use_screen();
    let SettingsContext { view, steering, .. } = use_settings();
    let RoomContext { room_view, .. } = use_room();
    let send = use_send();

    let stage = NodeRef::<html::Div>::new();
    use_resize_observer(stage, move |changes, _| {
        for room in changes.iter().map(|change| change.content_rect()) {
            send(Intent::Browser(BrowserEvent::Resized(
                room.width() as u32,
                room.height() as u32,
            )));
        }
    });
    let board_element = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(board_element) = board_element.get().filter(|_| phase.get().is_live()) {
            // A dialog that the game was started from has to close first.
            queue_microtask(move || focus::adopt(&board_element));
        }
    });
    let you = move || {
        room_view
            .get()?
            .own_snake
            .filter(|_| phase.get() != Phase::Menu)
    };
    let your_start = move || {
        let snake = you().filter(|_| phase.get() == Phase::Countdown)?;
        Some(board.snakes.read().get(snake)?.as_ref()?.head())
    };
    let GameContext {
        title, par, puzzle, ..
    } = use_game();
    let date = move || match title.get() {
        GameTitle::Daily(day) => Some(iso_date(day.index)),
        GameTitle::DailyPuzzle(day) => Some(iso_date(day)),
        _ => None,
    };
    // Puzzles and zen put arrows on the board.
    let has_nothing_to_press = move || {
        let rules = board.rules.get();
        phase.get() == Phase::Running && !rules.is_puzzle() && !rules.twists().has(Twist::Zen)
    };
    let is_festive = move || summary.get().is_some_and(|summary| summary.is_festive());
    let needs_no_legend =
        move || view.get() == BoardView::Flat || steering.get() != SteeringStyle::Absolute;
    let AssistContext {
        announcement,
        reading_cursor,
        switch_scan,
    } = use_assist();
    let how_to_hear = tr_with(move |t| match announcement.read().is_some() {
        true => t.get("play-board-description"),
        false => String::new(),
    });
    let highlighted_move = move || match switch_scan.read().highlighted()? {
        SwitchOption::Move(way) => {
            let head = board.game.read().snakes()[0].head();
            Some(view! { <div class=format!("highlight facing-{}", way.id()) style=place(head) /> })
        }
        _ => None,
    };
    let cursor = |cell| view! { <div class="reading-cursor" style=place(cell) /> };
    let marker = |cell| {
        view! {
            <b class="you" style=place(cell)>
                {tr("room-you")}
            </b>
        }
    };

    view! {
        <div id="stage" node_ref=stage>
            <Board
                board
                view
                board_style=use_board_style(board)
                glides=use_glides()
                node_ref=board_element
                attr:role="application"
                attr:aria-label=tr("play-board")
                attr:aria-description=how_to_hear
                attr:tabindex=move || if phase.get().is_live() { "0" } else { "-1" }
                attr:data-board=""
                attr:data-phase=move || phase.get().id()
                attr:data-step=move || board.step.get()
                attr:data-cols=move || board.rules.read().size().cols()
                attr:data-rows=move || board.rules.read().size().rows()
                attr:data-par=move || par.get()
                attr:data-you=you
                attr:data-covered=has_nothing_to_press
                attr:data-daily=date
            >
                {move || your_start().map(marker)}
                {move || reading_cursor.get().map(cursor)}
                {highlighted_move}
                <Show when=move || puzzle.get().is_some() && phase.get().is_live()>
                    <MoveArrows board status=Memo::new(move |_| puzzle.get().unwrap_or_default()) />
                </Show>
            </Board>
            <Show when=is_festive>
                <Confetti />
            </Show>
            <KeyLegend attr:hidden=needs_no_legend />
        </div>
    }
}
