use leptos::prelude::*;
use snake_session::editor::Solvability;
use snake_session::route::ReplayLink;

use crate::components::friends::QrCode;
use crate::components::results::{ShareButton, use_signed_link};
use crate::components::ui::{Icon, icon};
use crate::state::{EditorContext, use_editor};
use crate::text::tr;

/// The longest link shown as a QR code. A longer one makes a code too fine for a camera.
const LONGEST_IN_QR: usize = 900;

/// The link to the open draft, once its author or the solver has won it.
#[component]
pub fn ChallengeLink(#[prop(default = true)] has_qr: bool) -> impl IntoView {
    let EditorContext {
        editor,
        solvability,
        ..
    } = use_editor();
    let is_solved =
        Memo::new(move |_| matches!(solvability.get(), Some(Solvability::SolvableIn(_))));
    let code = Memo::new(move |_| Some(editor.get()?.to_share(is_solved.get())?.encode()));
    let sharing = move |code: String| {
        let link = use_signed_link(ReplayLink::Challenge, &code, true);
        view! {
            <div class="tabs sharing">
                <a class="button tab" data-challenge-link="" href=link target="_blank">
                    <Icon path=icon::FLAG />
                    <span>{tr("editor-open-link")}</span>
                </a>
                <ShareButton copy_label=tr("button-copy-link") text=link />
                <Show when=move || has_qr && link.read().len() <= LONGEST_IN_QR>
                    <QrCode link label=tr("editor-qr-code") />
                </Show>
            </div>
        }
    };
    view! {
        <p class="row" hidden=move || code.read().is_some()>
            {tr("editor-win-to-share")}
        </p>
        {move || code.get().map(sharing)}
    }
}
