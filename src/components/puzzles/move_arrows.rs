use leptos::prelude::*;
use snake_core::Direction;
use snake_session::input::{Control, InputDevice};
use snake_session::intent::Intent;
use snake_session::play::PuzzleHint;
use snake_session::screens::PuzzleStatus;
use snake_session::settings::Choice;

use crate::components::board::place;
use crate::components::ui::Each;
use crate::state::{BoardContext, use_send};

/// The marks round a puzzle snake's head: the cells to tap, the hint's arrow, and the spark of a
/// refused move.
#[component]
pub fn MoveArrows(board: BoardContext, status: Memo<PuzzleStatus>) -> impl IntoView {
    let send = use_send();
    let head = board.of(|game| place(game.snakes()[0].head()));
    let ways_out = board.of(|game| Vec::from_iter(game.ways_out(0)));
    let neighbour = move |way: Direction| {
        view! {
            <div
                class=format!("way-out step facing-{}", way.id())
                class:open=move || ways_out.read().contains(&way)
                class:advised=move || status.get().hint == Some(PuzzleHint::Move(way))
                style=head
                on:click=move |_| send(Intent::Control(InputDevice::Touch, Control::Press(way)))
            />
        }
    };

    let refusal = move || status.get().refusal;
    let bump =
        move || refusal().map(|refusal| format!("crash edge bump facing-{}", refusal.way.id()));

    view! {
        {Direction::ALL.map(neighbour)}
        <Each of=move || refusal().map(|refusal| refusal.number as usize) let:_number>
            <div class=bump style=head />
        </Each>
    }
}
