use leptos::prelude::*;

use super::ends::{Head, Tail};
use super::meals::Meals;
use super::snake_look::{Scene, SnakeLook, SnakeSignals};
use super::tiles::Tiles;
use crate::components::ui::Each;
use crate::state::{BoardContext, Mirror};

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
    let meals = Memo::new(move |before: Option<&Meals>| {
        let before = before.cloned().unwrap_or_default();
        before.after(&board.latest.get().events, board.step.get_untracked())
    });
    let snakes = use_snake_signals(board, meals, glides);
    let ends = move |player: usize, is_shadow: bool| {
        let (snake, is_real) = (snakes[player], board.is_real && !is_shadow);
        view! {
            <Show when=move || snake.has_tail.get()>
                <Tail player snake is_real />
            </Show>
            <Show when=move || snake.has_head.get()>
                <Head player snake is_shadow is_real />
            </Show>
        }
    };
    let players = move || 0..usize::from(board.rules.read().players());
    let all_ends = move |is_shadow| {
        let ends = move |player| ends(player, is_shadow);
        view! { <Each of=players children=ends /> }
    };
    let size = Memo::new(move |_| board.rules.read().size());

    view! {
        // A resting cell draws its own shadow. Those of the ends must pass beneath the cells.
        <Show when=move || has_shadows.get()>
            <div class="beneath">{all_ends(true)}</div>
        </Show>
        {move || view! { <Tiles size=size.get() board meals /> }}
        <div class="above">{all_ends(false)}</div>
    }
}

/// The signals of each player's snake, which follow the board.
fn use_snake_signals(
    board: BoardContext,
    meals: Memo<Meals>,
    glides: Signal<bool>,
) -> [SnakeSignals; 4] {
    let mut looks = [(); 4].map(|()| Mirror::new(SnakeLook::default()));
    let signals = looks.each_mut().map(SnakeSignals::mirrored);
    Effect::new(move || {
        let (timing, next_directions) = match glides.get() {
            true => (board.timing.get(), board.next_directions.get()),
            false => (None, Vec::new()),
        };
        let scene = Scene {
            game: &board.game.get(),
            snakes: &board.snakes.get(),
            meals: &meals.read(),
            timing,
            next_directions: &next_directions,
        };
        let players = scene.game.snakes().len();
        for (player, look) in looks.iter_mut().enumerate().take(players) {
            look.source = look.source.next(&scene, player).unwrap_or_default();
            look.refresh();
        }
    });
    signals
}
