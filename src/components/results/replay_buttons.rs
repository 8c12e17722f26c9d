use leptos::prelude::*;
use snake_session::intent::Navigation;
use snake_session::route::ReplayLink;

use crate::components::ui::{ToolButton, icon};
use crate::state::sending;
use crate::text::tr;

#[component]
pub fn ReplayButtons(
    /// The replay's code. Empty once the replay has been dropped to make room.
    code: String,
) -> impl IntoView {
    view! {
        <div class="toolbar" hidden=code.is_empty()>
            <ToolButton
                label=tr("result-watch-replay")
                icon=icon::EYE
                word=tr("button-watch")
                on_press=sending(Navigation::Follow(ReplayLink::Replay(code.as_str().into())))
            />
            <ToolButton
                label=tr("result-race")
                icon=icon::FLAG
                word=tr("button-race")
                on_press=sending(Navigation::Follow(ReplayLink::Race(code.as_str().into())))
            />
        </div>
    }
}
