use leptos::prelude::*;
use snake_core::Direction;
use snake_session::choice::Choice;
use snake_session::{Advice, Control, Intent, Source, Standing};

use crate::components::board::place;
use crate::state::{Scene, use_send};

/// Round the head: the cells to tap, the hint's arrow, and the spark of a move that was refused.
#[component]
pub fn Pointers(scene: Scene, #[prop(into)] standing: Signal<Standing>) -> impl IntoView {
    let send = use_send();
    let head = scene.of(|game| place(game.snakes()[0].head()));
    let ways_out = scene.of(|game| Vec::from_iter(game.ways_out(0)));
    let neighbour = move |way: Direction| {
        view! {
            <div
                class=format!("way-out step facing-{}", way.id())
                class:open=move || ways_out.read().contains(&way)
                class:advised=move || standing.get().advice == Some(Advice::Move(way))
                style=head
                on:click=move |_| send(Intent::Control(Source::Touch, Control::Press(way)))
            />
        }
    };

    view! {
        {Direction::ALL.map(neighbour)}
        <For each=move || standing.get().bump key=|&bump| bump let((way, _))>
            <div class=format!("crash edge bump facing-{}", way.id()) style=head />
        </For>
    }
}
