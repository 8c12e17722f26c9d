use leptos::html;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use snake_session::progress::campaign;
use snake_session::settings::{BoardView, Choice};

use super::board_style::BoardStyle;
use super::challenge_tiles::{ChallengeLabels, ChallengeTiles};
use super::foods::CrateMarks;
use super::items::Items;
use super::per_game::PerGame;
use super::snakes::Snakes;
use super::twists::Layers;
use crate::state::BoardContext;

/// Draws a board, as large as the container around it allows.
#[component]
pub fn Board(
    board: BoardContext,
    #[prop(into)] view: Signal<BoardView>,
    board_style: Memo<BoardStyle>,
    glides: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Div>,
    /// Extra content, drawn in the plane of the floor on top of everything else.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let cols = move || board.rules.read().size().cols();
    let rows = move || board.rules.read().size().rows();
    // The CSS rounds cells to whole device pixels, and zooming changes how big those are.
    let pixel_ratio = use_device_pixel_ratio();
    let class = move || {
        let twists = board.rules.read().twists().iter();
        let blocky = if board_style.get().is_blocky {
            " blocky"
        } else {
            ""
        };
        twists.fold(format!("board{blocky}"), |class, twist| {
            format!("{class} with-{}", twist.id())
        })
    };
    let has_shadows = move || !board_style.get().is_blocky || view.get() == BoardView::Isometric;
    let is_exit_shut = move || board.rules.read().is_puzzle() && board.game.read().food_left() > 0;
    let is_drawn = move || board.challenge.read().is_some();
    let tiles = move |challenge| view! { <ChallengeTiles challenge board /> };
    let path = move || {
        let cells = board.path.get().into_iter();
        cells
            .map(|cell| format!("{}.5,{}.5 ", cell.x(), cell.y()))
            .collect::<String>()
    };
    view! {
        <div
            class=class
            node_ref=node_ref
            style=move || format!("--cols:{};--rows:{};--dpr:{}", cols(), rows(), pixel_ratio.get())
            data-view=move || view.get().id()
            data-world=move || Some(campaign::stage_of(board.challenge.read().as_ref()?)?.world())
            data-skin=move || board_style.get().skin.id()
        >
            <div
                class="floor"
                class:drawn=is_drawn
                class:exit-shut=is_exit_shut
                aria-hidden="true"
                translate="no"
            >
                <svg class="path" viewBox=move || format!("0 0 {} {}", cols(), rows())>
                    <polyline points=path />
                </svg>
                <PerGame board>
                    {board.challenge.get().map(tiles)}
                    <Layers board layer=|look| look.on_floor />
                </PerGame>
                <Show when=move || !board.ghosts.read().is_empty()>
                    <div class="ghost">
                        <Snakes board=board.of_ghosts() glides has_shadows=false />
                    </div>
                </Show>
                <Snakes board glides has_shadows />
                <PerGame board>
                    <Items board food_skin=board_style.get().food_skin />
                    <CrateMarks board />
                    <Show when=is_drawn>
                        <ChallengeLabels board />
                    </Show>
                    <Layers board layer=|look| look.on_top />
                </PerGame>
                {children.map(|children| children())}
            </div>
        </div>
    }
}
