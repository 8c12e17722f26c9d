use leptos::prelude::*;
use snake_core::Snake;

use super::ends::{Head, Neck, Tail};
use super::face::{self, Glide};
use super::layout::Layout;
use super::meals::Meals;
use super::pose::{Pose, quarters};
use super::tiles::Tiles;
use super::twists::TwistLook;
use crate::components::ui::Each;
use crate::state::BoardContext;

/// The snakes and the walls on a board.
#[component]
pub fn Snakes(
    board: BoardContext,
    glides: Signal<bool>,
    /// Whether to draw shadows. CSS must not hide them instead: the glide of a hidden element runs
    /// on the main thread.
    #[prop(into)]
    has_shadows: Signal<bool>,
) -> impl IntoView {
    let BoardContext {
        snakes,
        rules,
        step,
        ..
    } = board;
    let timing = move || board.timing.get().filter(|_| glides.get());
    let poses = Memo::new(move |before: Option<&Vec<Option<Pose>>>| {
        let timing = timing();
        let pose = |(player, snake): (usize, &Option<Snake>)| {
            let before = before.and_then(|poses| *poses.get(player)?);
            Some(Pose::of(snake.as_ref()?, before, timing, &rules.read()))
        };
        snakes.read().iter().enumerate().map(pose).collect()
    });
    let meals = Memo::new(move |before: Option<&Meals>| {
        let before = before.cloned().unwrap_or_default();
        before.after(&board.latest.get().events, step.get_untracked())
    });
    // Laying everything out afresh is cheap, and treats a step, a seek and a new game alike.
    let layout = Memo::new(move |_| {
        let (rules, meals, step) = (rules.get(), meals.get(), step.get());
        let mut layout = Layout::new(rules.size());
        layout.add_walls(board.game.get().walls());
        for (player, snake) in (0..).zip(snakes.read().iter()) {
            if let Some(snake) = snake {
                layout.add_body(snake, player, &rules, |cell, index| {
                    meals.bulge(cell, index, step)
                });
            }
        }
        layout
    });

    let face = move |player: usize| {
        let (snakes, step) = (snakes.read(), step.get());
        let snake = snakes.get(player)?.as_ref()?;
        let glide = timing().map(|_| Glide {
            step,
            has_just_eaten: meals.read().bulge(snake.head(), 0, step) > 0,
        });
        let mood = face::classes(snake, &board.food.get(), glide);
        let twists = rules
            .get()
            .twists()
            .iter()
            .map(|twist| (TwistLook::of(twist).face)(snake));
        Some(twists.fold(mood, |classes, class| format!("{classes} {class}")))
    };
    let heads_and_tails = [0, 1, 2, 3].map(|player: usize| {
        let pose = move || poses.read().get(player).copied().flatten();
        let head = Memo::new(move |_| pose().map(|pose| pose.head));
        let next_turn = Memo::new(move |_| {
            let way = board
                .next_directions
                .read()
                .get(player)?
                .filter(|_| glides.get())?;
            Some(quarters(head.get()?.heading, way))
        });
        (head, next_turn, Memo::new(move |_| pose()?.tail))
    });
    let ends = move |player: usize, is_shadow: bool| {
        let (head, next_turn, tail) = heads_and_tails[player];
        let face = (!is_shadow).then(|| Memo::new(move |_| face(player).unwrap_or_default()));
        let is_real = board.is_real && !is_shadow;
        let growth =
            move || is_real.then(|| snakes.read().get(player)?.as_ref().map(Snake::growth))?;
        let has_body = move || tail.read().is_some();
        view! {
            <Show when=has_body>
                <Tail player end=tail />
            </Show>
            <Show when=move || head.read().is_some()>
                <Head player end=head next_turn face is_real attr:data-growing=growth>
                    <Show when=move || has_body() && next_turn.read().is_some()>
                        <Neck head next_turn />
                    </Show>
                </Head>
            </Show>
        }
    };
    let players = move || 0..usize::from(rules.read().players());
    let all_ends = move |is_shadow| {
        let ends = move |player| ends(player, is_shadow);
        view! { <Each of=players children=ends /> }
    };
    let size = Memo::new(move |_| rules.read().size());

    view! {
        // A resting cell draws its own shadow. Those of the ends must pass beneath the cells.
        <Show when=move || has_shadows.get()>
            <div class="beneath">{all_ends(true)}</div>
        </Show>
        {move || view! { <Tiles size=size.get() layout is_real=board.is_real /> }}
        <div class="above">{all_ends(false)}</div>
    }
}
