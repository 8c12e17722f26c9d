use leptos::prelude::*;
use snake_core::{Cell, Event, Game};

use super::TwistLook;
use crate::components::board::place;
use crate::components::ui::Each;
use crate::state::BoardContext;

pub const LOOK: TwistLook = TwistLook {
    on_floor: Some(|board| view! { <Ropes board /> }.into_any()),
    ..TwistLook::plain(include_str!("art/lasso.svg"))
};

/// A rope round each food. It lights up, with the gap, when one move would close a loop.
#[component]
fn Ropes(board: BoardContext) -> impl IntoView {
    let foods = board.of(|game| {
        let loose = game.foods().iter().filter(|food| food.is_loose());
        Vec::from_iter(loose.flat_map(|food| food.cells()))
    });
    let catch = board.of(next_catch);
    let is_caught = move |cell| {
        catch
            .read()
            .as_ref()
            .is_some_and(|catch| catch.foods.contains(&cell))
    };
    let gap = move || catch.read().as_ref().map(|catch| catch.gap);

    view! {
        <Each of=move || foods.get() let:cell>
            <div class="rope" class:taut=move || is_caught(cell) style=place(cell) />
        </Each>
        <div class="gap-in-loop" hidden=move || gap().is_none() style=move || gap().map(place) />
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Catch {
    /// The cell that the head has to enter to close the loop.
    gap: Cell,
    foods: Vec<Cell>,
}

/// The catch that one move would make, found by trying each step in a copy of the game.
fn next_catch(game: &Game) -> Option<Catch> {
    let mut ways = game.ways_out(0).filter(|_| !game.rules().is_party());
    ways.find_map(|way| {
        let mut next = game.clone();
        next.drop_turns();
        next.turn(0, way);
        let foods = Vec::from_iter(next.step().iter().filter_map(|event| match *event {
            Event::Lassoed { cell, .. } => Some(cell),
            _ => None,
        }));
        (!foods.is_empty()).then(|| Catch {
            gap: next.snakes()[0].head(),
            foods,
        })
    })
}

#[test]
fn the_gap_shows_one_move_before_the_catch() {
    use snake_core::{Challenge, Playback, Sheet};
    let text = "length: 9\ntwists: lasso\nrun: R3 D2 L2 U1\n......\n>.....\n..*...\n......\n......\n......";
    let sheet: Sheet = text.parse().unwrap();
    let run = Playback::new(Challenge::new(sheet.drawing).unwrap().play(&sheet.run));
    assert_eq!(next_catch(&run.at(6)), None);
    let (gap, foods) = (Cell::new(1, 2), vec![Cell::new(2, 2)]);
    assert_eq!(next_catch(&run.at(7)), Some(Catch { gap, foods }));
}
