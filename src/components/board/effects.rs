//! Short flourishes. CSS does the animating; these only put the elements there.

use leptos::prelude::*;
use snake_core::{Event, Snake};

use super::{place, place_heading};
use crate::play::{Phase, Play};
use crate::text::language;

const CONFETTI: u32 = 28;

/// An element that plays its animation once. A new number makes a new element, and so a new start.
#[derive(Clone)]
struct Flourish {
    number: u32,
    class: &'static str,
    style: String,
    label: String,
}

/// Shows the flourish that `make` gives for the latest event it cares about.
fn flourishes(make: Box<dyn Fn(Event) -> Option<(&'static str, String, String)>>) -> impl IntoView {
    let play = expect_context::<Play>();
    let latest = RwSignal::new(None::<Flourish>);
    Effect::new(move |count: Option<u32>| {
        let number = count.unwrap_or(0).wrapping_add(1);
        let made = play
            .events
            .read()
            .iter()
            .rev()
            .find_map(|&event| untrack(|| make(event)));
        if let (Some((class, style, label)), true) =
            (made, play.scene.stride.read_untracked().is_some())
        {
            latest.set(Some(Flourish {
                number,
                class,
                style,
                label,
            }));
        }
        number
    });
    let show = move |Flourish {
                         class,
                         style,
                         label,
                         ..
                     }| {
        view! { <div class=class style=style aria-hidden="true" on:animationend=move |_| latest.set(None)>{label}</div> }
    };
    view! { <For each=move || latest.get() key=|flourish| flourish.number children=show /> }
}

/// What happens on a cell: a bite, or a crash.
#[component]
pub fn FieldEffects() -> impl IntoView {
    let scene = expect_context::<Play>().scene;
    let bites = flourishes(Box::new(|event| match event {
        Event::Ate { cell, .. } => Some(("burst", place(cell), String::new())),
        Event::TookBonus { cell, points, .. } => {
            Some(("burst golden", place(cell), format!("+{points}")))
        }
        Event::Died { death, .. } => death
            .cell()
            .map(|cell| ("burst", place(cell), String::new())),
        _ => None,
    }));
    let crash = |snake: &Snake| {
        Some(match snake.death()?.cell() {
            Some(cell) => ("crash", place_heading(cell, snake.heading())),
            None => (
                "crash at-edge",
                place_heading(snake.head(), snake.heading()),
            ),
        })
    };
    let crashes = Memo::new(move |_| {
        scene
            .snakes
            .read()
            .iter()
            .flatten()
            .filter_map(crash)
            .collect::<Vec<_>>()
    });
    view! {
        {bites}
        {move || crashes.get().into_iter().map(|(class, style)| view! { <div class=class style=style /> }).collect_view()}
    }
}

/// What happens over the whole board: a new level, or a win.
#[component]
pub fn Celebration() -> impl IntoView {
    let (play, language) = (expect_context::<Play>(), language());
    let levels = flourishes(Box::new(move |event| match event {
        Event::Levelled(level) => Some((
            "level-up",
            String::new(),
            (language.get().text().level_number)(level),
        )),
        _ => None,
    }));
    // Multiplying by a number that shares no factor with 100 scatters the pieces evenly.
    let piece = |n: u32| view! { <div class=format!("confetti p{}", n % 4) style=format!("--x:{};--y:{}", n * 37 % 100, n * 61 % 100) /> };
    view! {
        {levels}
        <Show when=move || play.phase.get() == Phase::Won>{(0..CONFETTI).map(piece).collect_view()}</Show>
    }
}
