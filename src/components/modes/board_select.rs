use leptos::prelude::*;
use snake_session::settings::{AsText, BoardChoice, GameSetup, SettingChange};

use super::text_field::TextField;
use crate::app_signal::AppSignal;
use crate::components::ui::{Select, SelectOption};
use crate::state::setting;
use crate::text::{tr, use_text};

#[component]
pub fn BoardSelect(
    #[prop(into)] setup: Signal<GameSetup>,
    #[prop(into)] on_change: Callback<BoardChoice>,
    #[prop(default = &BoardChoice::PRESETS)] presets: &'static [BoardChoice],
) -> impl IntoView {
    let text = use_text();
    let board = move || setup.get().board;
    let items = move || {
        let custom = Some(board()).filter(|board| !presets.contains(board));
        let item =
            |board: BoardChoice| SelectOption::new(board.to_text(), text.read().board(board));
        Vec::from_iter(presets.iter().copied().chain(custom).map(item))
    };
    let choose = move |id: String| {
        if let Some(board) = BoardChoice::from_text(&id) {
            on_change.run(board);
        }
    };
    view! { <Select label=tr("modes-board") items value=move || board().to_text() on_change=choose /> }
}

#[component]
pub fn BoardSizeField(setup: AppSignal<GameSetup>) -> impl IntoView {
    let choose = setting(SettingChange::Board);
    view! {
        <TextField
            label=tr("modes-board-size")
            value=Memo::new(move |_| setup.get().board.to_text())
            on_change=move |typed: String| BoardChoice::from_text(&typed).map(choose).is_some()
            complaint=tr("modes-bad-board")
        />
    }
}
