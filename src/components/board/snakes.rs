use leptos::prelude::*;
use snake_core::Snake;
use snake_session::setup::View;

use super::ends::Ends;
use super::layout::Layout;
use super::pose::Pose;
use super::tiles::Tiles;
use crate::state::Scene;

/// The snakes and the walls of a scene, or else its ghosts.
#[component]
pub fn Snakes(
    scene: Scene,
    view: Signal<View>,
    glides: Signal<bool>,
    #[prop(optional)] is_ghost: bool,
) -> impl IntoView {
    let snakes = if is_ghost { scene.ghosts } else { scene.snakes };
    let poses = Memo::new(move |before: Option<&Vec<Option<Pose>>>| {
        let before = before.filter(|_| scene.stride.read().is_some() && glides.get());
        let pose = |(player, snake): (usize, &Option<Snake>)| {
            let before = before.and_then(|poses| *poses.get(player)?);
            Some(Pose::of(snake.as_ref()?, before, &scene.rules.read()))
        };
        snakes.read().iter().enumerate().map(pose).collect()
    });
    // Laying everything out afresh is cheap, and treats a step, a seek and a new game alike.
    let layout = Signal::derive(move || {
        let rules = scene.rules.get();
        let mut layout = Layout::new(rules.size());
        if !is_ghost {
            layout.add_walls(&scene.walls.read());
        }
        for ((player, snake), pose) in (0..).zip(snakes.read().iter()).zip(poses.get()) {
            if let (Some(snake), Some(pose)) = (snake, pose) {
                layout.add_body(snake, player, &rules);
                if view.get() == View::Isometric {
                    layout.add_carriages(pose, player);
                }
            }
        }
        layout
    });
    let size = Memo::new(move |_| scene.rules.read().size());

    view! {
        <For each=move || [size.get()] key=|&size| size let:size>
            <Tiles size layout scene is_ghost />
        </For>
        <For
            each=move || 0..usize::from(scene.rules.read().players())
            key=|&player| player
            let:player
        >
            <Ends player snakes poses scene is_ghost />
        </For>
    }
}
