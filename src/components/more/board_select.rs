use leptos::prelude::*;
use snake_session::choice::Spelled;
use snake_session::setup::Board;

use super::text_field::TextField;
use crate::components::ui::{Item, Select};
use crate::state::Play;
use crate::text::{tr, use_text};

#[component]
pub fn BoardSelect() -> impl IntoView {
    let (play, text) = (expect_context::<Play>(), use_text());
    let board = move || play.setup.get().board;
    let items = move || {
        let presets = Board::PRESETS.into_iter().zip(text.get().boards);
        let custom = (!Board::PRESETS.contains(&board())).then(|| (board(), text.get().custom));
        let item = |(board, name): (Board, &str)| Item::new(board.spell(), name);
        presets.chain(custom).map(item).collect::<Vec<_>>()
    };
    view! {
        <Select
            label=tr(|t| t.board)
            items
            value=move || board().spell()
            on_change=move |spelled| _ = choose(play, &spelled)
        />
    }
}

#[component]
pub fn BoardSizeField() -> impl IntoView {
    let play = expect_context::<Play>();
    view! {
        <TextField
            label=tr(|t| t.board_size)
            value=Memo::new(move |_| play.setup.get().board.spell())
            on_change=move |typed: String| choose(play, &typed)
            complaint=tr(|t| t.bad_board)
        />
    }
}

/// Answers whether that is a board.
fn choose(play: Play, spelled: &str) -> bool {
    let board = Board::read(spelled);
    board
        .inspect(|&board| play.change_setup(|it| it.board = board))
        .is_some()
}
