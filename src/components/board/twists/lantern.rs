//! The lantern's dark: a layer that multiplies the board by black, and by white where there is
//! light.

use std::collections::HashSet;

use leptos::prelude::*;
use snake_core::{Bonus, Cell, Game, Lock, Snake, Tile};

use super::TwistLook;
use crate::components::board::place;
use crate::components::board::slide::use_slide;
use crate::components::ui::Each;
use crate::state::BoardContext;

pub const LOOK: TwistLook = TwistLook {
    on_top: Some(|board| view! { <Darkness board /> }.into_any()),
    ..TwistLook::plain(include_str!("art/lantern.svg"))
};

/// What a player's lantern lights.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Light {
    player: usize,
    centre: Cell,
    reach: u8,
}

#[component]
fn Darkness(board: BoardContext) -> impl IntoView {
    let (lights, target_cells) = (board.of(lights), board.of(target_cells));
    let step_ms = move || {
        board
            .timing
            .get()
            .map_or(0.0, |timing| timing.duration_ms.round())
    };
    view! {
        <Show when=move || !lights.read().is_empty()>
            <div class="darkness" style=("--slide", move || format!("{}ms", step_ms()))>
                <Each of=move || target_cells.get() let:cell>
                    <div class="glimmer" style=place(cell) />
                </Each>
                <Each of=move || lights.get().into_iter().map(|light| light.player) let:player>
                    {light_of(player, &lights.read_untracked()).map(|first| view! { <Lantern first lights board /> })}
                </Each>
            </div>
        </Show>
    }
}

#[component]
fn Lantern(first: Light, lights: Memo<Vec<Light>>, board: BoardContext) -> impl IntoView {
    let light = Memo::new(move |_| light_of(first.player, &lights.read()).unwrap_or(first));
    let slide = use_slide(Signal::derive(move || light.get().centre), board);
    view! {
        <div
            class=move || format!("lantern {}", slide.get())
            style=move || format!("{};--reach:{}", place(light.get().centre), light.get().reach)
        />
    }
}

fn light_of(player: usize, lights: &[Light]) -> Option<Light> {
    lights.iter().copied().find(|light| light.player == player)
}

/// The lit areas of the board. When the game is over, the whole board is lit.
fn lights(game: &Game) -> Vec<Light> {
    let light = |(player, snake): (usize, &Snake)| {
        let is_lit = snake.is_alive() && game.outcome().is_none();
        Some(Light {
            player,
            centre: snake.head(),
            reach: game.sight(player).filter(|_| is_lit)?,
        })
    };
    game.snakes().iter().enumerate().filter_map(light).collect()
}

/// The cells that a snake is heading for, which glimmer in the dark.
fn target_cells(game: &Game) -> Vec<Cell> {
    let exit = game
        .challenge()
        .and_then(|challenge| challenge.drawing().find(Tile::Exit).next());
    let singles = [
        game.nest(),
        game.golden_apple(),
        exit,
        game.bonus().map(Bonus::cell),
    ];
    let mut cells: Vec<Cell> = singles.into_iter().flatten().collect();
    for food in game.foods() {
        cells.extend(food.cells().chain(food.lock().map(Lock::cell)));
    }
    // A crate or a mouse may stand on another's cell.
    let mut seen = HashSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}
