use std::collections::HashSet;

use leptos::prelude::*;
use snake_core::{Cell, Game, Snake, Tile};

use super::{TwistCounter, TwistLook};
use crate::components::board::board_item::BoardItem;
use crate::components::board::{TilePicture, food_art, place};
use crate::components::ui::{Each, LiveText};
use crate::state::{BoardContext, SettingsContext, use_settings};

const MOST_SHOWN: u32 = 40;

pub const LOOK: TwistLook = TwistLook {
    on_floor: Some(|board| view! { <Nest board /> }.into_any()),
    on_top: Some(|board| view! { <Load board /> <Payout board /> }.into_any()),
    counter: Some(TwistCounter {
        label_key: "panel-carried",
        count: Snake::carried,
    }),
    ..TwistLook::plain(include_str!("art/bank.svg"))
};

#[component]
fn Nest(board: BoardContext) -> impl IntoView {
    let nest = board.of(Game::nest);
    view! {
        <Each of=move || nest.get() let:cell>
            <BoardItem cell kind="nest" look="flat".into() board>
                <TilePicture tile=Tile::Nest />
            </BoardItem>
        </Each>
    }
}

/// The food that is not banked yet, drawn behind the head, one to a cell.
#[component]
fn Load(board: BoardContext) -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let fruit = food_art(settings.read_untracked().food_skin);
    let cells = board.of(|game| {
        let snake = &game.snakes()[0];
        let count = snake.carried().min(MOST_SHOWN) as usize;
        // Under lace, a body may lie twice on one cell.
        HashSet::<Cell>::from_iter(snake.cells().skip(1).take(count))
    });

    view! {
        <Each of=move || cells.get() let:cell>
            <div class="load" style=place(cell) inner_html=fruit />
        </Each>
    }
}

/// The points that the nest would pay now.
#[component]
fn Payout(board: BoardContext) -> impl IntoView {
    let nest = board.of(Game::nest);
    let points = board.of(|game| game.snakes()[0].payout());
    view! {
        <div class="payout" style=move || nest.get().map(place) hidden=move || points.get() == 0>
            <div class="upright">
                <b><LiveText text=move || format!("+{}", points.get()) /></b>
            </div>
        </div>
    }
}
