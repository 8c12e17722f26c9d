use leptos::html;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;

use snake_session::campaign;
use snake_session::choice::Choice;
use snake_session::setup::View;

use super::course::Course;
use super::foods::Marks;
use super::items::Items;
use super::outfit::Outfit;
use super::per_game::PerGame;
use super::snakes::Snakes;
use super::twists::Layers;
use crate::state::Scene;

/// Draws a scene, as large as the container around it allows.
#[component]
pub fn Board(
    scene: Scene,
    #[prop(into)] view: Signal<View>,
    outfit: Memo<Outfit>,
    glides: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Div>,
    /// Lies on the floor, above everything else.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let cols = move || scene.rules.read().size().cols();
    let rows = move || scene.rules.read().size().rows();
    // The CSS rounds cells to whole device pixels, and zooming changes how big those are.
    let pixel_ratio = use_device_pixel_ratio();
    let class = move || {
        let twists = scene.rules.read().twists().iter();
        let blocky = if outfit.get().is_blocky {
            " blocky"
        } else {
            ""
        };
        twists.fold(format!("board{blocky}"), |class, it| {
            format!("{class} with-{}", it.id())
        })
    };
    let has_shadows = move || !outfit.get().is_blocky || view.get() == View::Isometric;
    let is_exit_shut = scene.of(|it| it.rules().is_puzzle() && it.food_left() > 0);
    let path = move || {
        let cells = scene.path.get().into_iter();
        cells
            .map(|it| format!("{}.5,{}.5 ", it.x(), it.y()))
            .collect::<String>()
    };
    view! {
        <div
            class=class
            node_ref=node_ref
            style=move || format!("--cols:{};--rows:{};--dpr:{}", cols(), rows(), pixel_ratio.get())
            data-view=move || view.get().id()
            data-world=move || Some(campaign::stop_of(scene.challenge.read().as_ref()?)?.world())
            data-skin=move || outfit.get().skin.id()
        >
            <div class="floor" class:exit-shut=is_exit_shut aria-hidden="true" translate="no">
                <svg class="path" viewBox=move || format!("0 0 {} {}", cols(), rows())>
                    <polyline points=path />
                </svg>
                <PerGame scene>
                    {scene.challenge.get().map(|challenge| view! { <Course challenge scene /> })}
                    <Layers scene layer=|look| look.on_floor />
                </PerGame>
                <Show when=move || !scene.ghosts.read().is_empty()>
                    <div class="ghost">
                        <Snakes scene=scene.of_ghosts() glides has_shadows=false />
                    </div>
                </Show>
                <Snakes scene glides has_shadows />
                <PerGame scene>
                    <Marks scene />
                    <Items scene snack=outfit.get().snack />
                    <Layers scene layer=|look| look.on_top />
                </PerGame>
                {children.map(|children| children())}
            </div>
        </div>
    }
}
