//! Everything one click deeper than the menu, in one native modal `<dialog>`, which takes the focus
//! and gives it back by itself.

mod key_bindings;
mod lobby;
mod modes;
mod pace_editor;
mod phone;
mod qr_code;
mod records;
mod settings;

use leptos::html;
use leptos::prelude::*;

use super::ui::{ToolButton, icon};
use crate::play::Play;
use crate::reactive::{context, each, effect};
use crate::text::{compose, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Modes,
    Lobby,
    Records,
    Phone,
    Settings,
}

/// Which dialog is showing, as context.
#[derive(Clone, Copy, Default)]
pub struct OpenDialog(RwSignal<Option<Dialog>>);

impl OpenDialog {
    pub fn show(self, dialog: Dialog) {
        self.0
            .maybe_update(|showing| showing.replace(dialog) != Some(dialog));
    }

    pub fn close(self) {
        self.0.set(None);
    }

    pub fn is_open(self) -> bool {
        self.0.read().is_some()
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let play = context::<&Play>();
    let open = context::<OpenDialog>();
    let showing = open.0;
    let element = NodeRef::<html::Dialog>::new();
    effect(move || {
        let Some(element) = element.get() else { return };
        // Closing first also places the focus afresh when one dialog leads to another.
        element.close();
        if open.is_open() {
            _ = element.show_modal();
        }
    });
    // A game may be started from inside a dialog, or by a phone or gamepad from behind it.
    effect(move || {
        if play.phase.get().is_live() && showing.get_untracked().is_some() {
            open.close();
        }
    });
    effect(move || {
        if play.lobby_wanted.get() {
            play.lobby_wanted.set(false);
            open.show(Dialog::Lobby);
        }
    });

    let title = compose(move |t| {
        showing
            .get()
            .map_or("", |dialog| match dialog {
                Dialog::Modes => t.modes,
                Dialog::Lobby => t.party,
                Dialog::Records => t.records,
                Dialog::Phone => t.use_phone,
                Dialog::Settings => t.settings,
            })
            .into()
    });
    let content = move || {
        showing.get().map(|dialog| match dialog {
            Dialog::Modes => view! { <modes::Modes /> }.into_any(),
            Dialog::Lobby => view! { <lobby::Lobby /> }.into_any(),
            Dialog::Records => view! { <records::RecordTables /> }.into_any(),
            Dialog::Phone => view! { <phone::PhoneDialog /> }.into_any(),
            Dialog::Settings => view! { <settings::SettingsForm /> }.into_any(),
        })
    };

    view! {
        <dialog
            aria-labelledby="dialog-title"
            node_ref=element
            on:close:target=move |event| {
                if !event.target().open() {
                    open.close()
                }
            }
        >
            <header>
                <h2 id="dialog-title">{title}</h2>
                <ToolButton label=tr(|t| t.close) icon=icon::CLOSE on_press=move || open.close() />
            </header>
            <div class="sheet">{each(content)}</div>
        </dialog>
    }
}
