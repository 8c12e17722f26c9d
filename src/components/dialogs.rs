//! Everything one click deeper than the menu, in one native modal `<dialog>`, which takes the focus
//! and gives it back by itself.

use leptos::html;
use leptos::prelude::*;
use snake_session::editor::Edit;
use snake_session::{Intent, Phase};

use super::challenges::ChallengeMap;
use super::editor::ChallengeEditor;
use super::friends::{Lobby, Phones};
use super::more::More;
use super::open_dialog::{Dialog, OpenDialog};
use super::records::RecordTables;
use super::settings::SettingsForm;
use super::ui::{ToolButton, icon};
use super::wardrobe::Wardrobe;
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn Dialogs() -> impl IntoView {
    let play = expect_context::<Play>();
    let open = expect_context::<OpenDialog>();
    // The session opens the lobby by itself when a party lacks somebody, and the editor after a test.
    let showing = Memo::new(move |_| {
        let is_editing = play.editor.read().is_some() && play.phase.get() == Phase::Menu;
        let lobby = play.in_lobby.get().then_some(Dialog::Lobby);
        is_editing
            .then_some(Dialog::Editor)
            .or(lobby)
            .or(open.get())
    });
    let close = move || {
        open.close();
        play.send(Intent::CloseLobby);
        play.send(Intent::Edit(Edit::Close));
    };

    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        // Closing first also places the focus afresh when one dialog leads to another.
        element.close();
        // A game may be started from inside a dialog, or by a phone or gamepad from behind it.
        if showing.get().is_some() && !play.phase.get().is_live() {
            _ = element.show_modal();
        }
    });
    let content = |dialog| match dialog {
        Dialog::Challenges => view! { <ChallengeMap /> }.into_any(),
        Dialog::Editor => view! { <ChallengeEditor /> }.into_any(),
        Dialog::More => view! { <More /> }.into_any(),
        Dialog::Wardrobe => view! { <Wardrobe /> }.into_any(),
        Dialog::Lobby => view! { <Lobby /> }.into_any(),
        Dialog::Records => view! { <RecordTables /> }.into_any(),
        Dialog::Phone => view! { <Phones /> }.into_any(),
        Dialog::Settings => view! { <SettingsForm /> }.into_any(),
    };

    view! {
        <dialog
            class:roomy=move || showing.get() == Some(Dialog::Editor)
            aria-labelledby="dialog-title"
            node_ref=element
            on:close:target=move |event| {
                if !event.target().open() {
                    close();
                }
            }
        >
            <header>
                <h2
                    id="dialog-title"
                    prop:textContent=tr(move |t| showing.get().map_or("", |it| it.title(t)))
                />
                <ToolButton label=tr(|t| t.close) icon=icon::CLOSE on_press=close />
            </header>
            <div class="sheet">{move || showing.get().map(content)}</div>
        </dialog>
    }
}
