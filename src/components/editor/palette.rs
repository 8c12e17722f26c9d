use leptos::prelude::*;
use snake_session::editor::EditorTool;
use snake_session::settings::Choice;

use super::{OpenDraft, use_draft};
use crate::components::board::TilePicture;
use crate::components::ui::PictureChoice;
use crate::text::{Named, tr, tr_with};

#[component]
pub fn Palette(
    tool: Signal<EditorTool>,
    #[prop(into)] on_pick: Callback<EditorTool>,
) -> impl IntoView {
    let OpenDraft { sheet, .. } = use_draft();
    let pick = move |&offered: &EditorTool| {
        view! {
            <PictureChoice
                group="tool"
                label=tr_with(move |t| offered.name(t))
                checked=move || tool.get() == offered
                on_change=move |_| on_pick.run(offered)
                // It keeps its room, so that the switch below stays under the finger.
                class:absent=move || !offered.suits(&sheet.read().drawing)
            >
                <TilePicture tile=offered.tile() />
            </PictureChoice>
        }
    };
    view! {
        <fieldset class="picks palette">
            <legend class="unseen">{tr("editor-tools")}</legend>
            {EditorTool::ALL.iter().map(pick).collect_view()}
        </fieldset>
    }
}
