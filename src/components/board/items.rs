//! What lies on top of the snakes.

use leptos::prelude::*;
use snake_core::{Cell, Death, Direction, Event, Game, Snake};
use snake_session::input::{Control, InputDevice};
use snake_session::intent::Intent;
use snake_session::settings::{Choice, FoodSkin};

use super::art;
use super::board_item::BoardItem;
use super::bursts::Bursts;
use super::foods::Foods;
use super::pieces::place;
use crate::components::ui::Each;
use crate::state::{BoardContext, use_send};

/// A marker on the board: its cell, its CSS class, and the way that it points.
type Marker = (Cell, &'static str, Direction);

#[component]
pub fn Items(board: BoardContext, food_skin: FoodSkin) -> impl IntoView {
    // Both read the game only when it may hold something for them, so that most steps wake neither.
    let golden_apple = board.of(Game::golden_apple);
    let golden_apple = move || board.challenge.get().and_then(|_| golden_apple.get());
    let marks = Memo::new(move |_| {
        if !board.has_still_snake.get() {
            return Vec::new();
        }
        let (snakes, game) = (board.snakes.get(), board.game.get());
        let ways_out = ways_out(&game);
        let marks = snakes
            .iter()
            .flatten()
            .flat_map(|snake| marks(snake, &ways_out));
        marks
            .chain(first_arrow(&game).filter(|_| board.is_real))
            .collect::<Vec<_>>()
    });
    let send = use_send();
    let mark = move |(cell, class, way): Marker| {
        let steer = move |_| {
            for control in [Control::Press(way), Control::Release(way)] {
                send(Intent::Control(InputDevice::Touch, control));
            }
        };
        // The style sheet lets only the arrows be pressed.
        let class = format!("{class} facing-{}", way.id());
        view! { <div class=class style=place(cell) on:click=steer /> }
    };

    view! {
        <Foods board food_skin />
        <Each of=golden_apple let:cell>
            <BoardItem cell kind="golden" board>
                <div class="art" inner_html=art::GOLDEN />
            </BoardItem>
        </Each>
        <Bursts board food_skin />
        {move || marks.get().into_iter().map(mark).collect_view()}
    }
}

/// A marker that makes the arrow on the head pressable before a game's first step.
fn first_arrow(game: &Game) -> Option<Marker> {
    let [snake] = game.snakes() else { return None };
    let is_waiting = game.steps() == 0 && game.awaits_direction() && !game.rules().is_puzzle();
    is_waiting.then(|| (snake.head(), "first-arrow", snake.heading()))
}

/// Where the snake can go, while zen holds it back.
fn ways_out(game: &Game) -> Vec<Direction> {
    let is_held_back = game.awaits_direction() && game.events().contains(&Event::Waited);
    game.ways_out(0).take_while(|_| is_held_back).collect()
}

/// The markers that show what a snake hit, or where it can go.
fn marks(snake: &Snake, ways_out: &[Direction]) -> Vec<Marker> {
    let head = snake.head();
    match snake.death().map(Death::cell) {
        Some(Some(hit)) => vec![(hit, "crash", snake.heading())],
        Some(None) => vec![(head, "crash edge", snake.heading())],
        None if snake.is_resting() => ["spotlight", "way-out"]
            .map(|class| (head, class, snake.facing()))
            .into(),
        None => ways_out.iter().map(|&way| (head, "way-out", way)).collect(),
    }
}
