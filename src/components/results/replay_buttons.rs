use leptos::prelude::*;
use snake_session::Intent;

use crate::components::ui::{ToolButton, icon};
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn ReplayButtons(
    /// Empty once the replay has been dropped to make room.
    code: String,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let code = StoredValue::new(code);
    view! {
        <div class="toolbar" hidden=code.read_value().is_empty()>
            <ToolButton
                label=tr(|t| t.watch_replay)
                icon=icon::EYE
                word=tr(|t| t.watch)
                on_press=move || play.send(Intent::Replay(code.get_value()))
            />
            <ToolButton
                label=tr(|t| t.race)
                icon=icon::FLAG
                word=tr(|t| t.race_word)
                on_press=move || play.send(Intent::Race(code.get_value()))
            />
        </div>
    }
}
