use leptos::prelude::*;
use snake_core::{Bonus, Game};

use super::TwistLook;
use crate::components::board::art;
use crate::components::board::board_item::{BoardItem, Countdown};
use crate::components::ui::Each;
use crate::state::BoardContext;

pub const LOOK: TwistLook = TwistLook {
    on_top: Some(|board| view! { <Star board /> }.into_any()),
    ..TwistLook::plain(include_str!("art/bonus.svg"))
};

#[component]
fn Star(board: BoardContext) -> impl IntoView {
    let bonus = board.of(Game::bonus);
    let steps_left = Signal::derive(move || bonus.get().map_or(0, Bonus::steps_left));
    let lifetime = move || bonus.get_untracked().map_or(1, Bonus::lifetime);
    view! {
        <Each of=move || bonus.get().map(Bonus::cell) let:cell>
            <BoardItem cell kind="bonus" board>
                <div class="art" inner_html=art::STAR />
                <Countdown steps_left of=lifetime() />
            </BoardItem>
        </Each>
    }
}
