use leptos::prelude::*;
use snake_session::choice::Spelled;
use snake_session::setup::{Board, Setting, Setup};

use super::text_field::TextField;
use crate::components::ui::{Item, Select};
use crate::state::setting;
use crate::text::{tr, use_text};

#[component]
pub fn BoardSelect(
    setup: Signal<Setup>,
    on_change: impl Fn(Board) + 'static,
    #[prop(default = &Board::PRESETS)] presets: &'static [Board],
) -> impl IntoView {
    let text = use_text();
    let board = move || setup.get().board;
    let items = move || {
        let custom = Some(board()).filter(|it| !presets.contains(it));
        let item = |board: Board| Item::new(board.spell(), (text.get().board_name)(board));
        Vec::from_iter(presets.iter().copied().chain(custom).map(item))
    };
    view! {
        <Select
            label=tr(|t| t.board)
            items
            value=move || board().spell()
            on_change=move |spelled| _ = Board::read(&spelled).map(&on_change)
        />
    }
}

#[component]
pub fn BoardSizeField(setup: Signal<Setup>) -> impl IntoView {
    let choose = setting(Setting::Board);
    view! {
        <TextField
            label=tr(|t| t.board_size)
            value=Memo::new(move |_| setup.get().board.spell())
            on_change=move |typed: String| Board::read(&typed).map(choose).is_some()
            complaint=tr(|t| t.bad_board)
        />
    }
}
