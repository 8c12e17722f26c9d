//! Everything one click deeper than the menu, in one native modal `<dialog>`, which takes the focus
//! and gives it back by itself.

use leptos::html;
use leptos::prelude::*;
use snake_session::intent::{Intent, Navigation};
use snake_session::progress::Campaign;
use snake_session::route::Dialog;
use snake_session::settings::SteeringStyle;

use crate::components::challenges::CampaignMap;
use crate::components::editor::ChallengeEditor;
use crate::components::friends::{Lobby, Phones};
use crate::components::hud::NoticeList;
use crate::components::modes::{Modes, SkinPicker};
use crate::components::records::{Dailies, RecordsDialog, ShownDay};
use crate::components::room::RoomPanel;
use crate::components::settings::SettingsForm;
use crate::components::ui::{LiveText, ToolButton, icon};
use crate::platform::focus;
use crate::state::{ScreenContext, SettingsContext, use_screen, use_send, use_settings};
use crate::text::{tr, tr_with};

#[component]
pub fn Dialogs() -> impl IntoView {
    let ScreenContext { dialog, .. } = use_screen();
    let SettingsContext { steering, .. } = use_settings();
    let send = use_send();
    let close = move || {
        focus::leave_field();
        send(Intent::Go(Navigation::Back));
    };

    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        // Closing first also places the focus afresh when one dialog leads to another.
        element.close();
        if dialog.get().is_some() {
            focus::leave_clicked_button();
            _ = element.show_modal();
        } else if steering.get_untracked() == SteeringStyle::Switch {
            // The one switch would press the button that has got the focus back.
            focus::leave_button();
        }
    });
    let content = |dialog| match dialog {
        Dialog::Challenges => view! { <CampaignMap campaign=Campaign::Challenges /> }.into_any(),
        Dialog::Puzzles => view! { <CampaignMap campaign=Campaign::Puzzles /> }.into_any(),
        Dialog::Daily => view! { <Dailies /> }.into_any(),
        Dialog::Editor => view! { <ChallengeEditor /> }.into_any(),
        Dialog::Modes => view! { <Modes /> }.into_any(),
        Dialog::Skins => view! { <SkinPicker /> }.into_any(),
        Dialog::Lobby => view! { <Lobby /> }.into_any(),
        Dialog::Records => view! { <RecordsDialog /> }.into_any(),
        Dialog::DayTable => view! { <ShownDay /> }.into_any(),
        Dialog::Phone => view! { <Phones /> }.into_any(),
        Dialog::Room => view! { <RoomPanel /> }.into_any(),
        Dialog::Settings => view! { <SettingsForm /> }.into_any(),
    };
    let title = tr_with(move |t| {
        dialog
            .get()
            .map(|dialog| t.dialog(dialog))
            .unwrap_or_default()
    });

    view! {
        <dialog
            class:roomy=move || dialog.get() == Some(Dialog::Editor)
            aria-labelledby="dialog-title"
            node_ref=element
            on:close:target=move |event| {
                // The browser has closed it, as on Esc, unless the session has already
                // moved on.
                if !event.target().open() && dialog.get_untracked().is_some() {
                    close();
                }
            }
        >
            <header>
                <h2 id="dialog-title"><LiveText text=title /></h2>
                <ToolButton label=tr("button-close") icon=icon::CLOSE on_press=close />
            </header>
            <div class="sheet">{move || dialog.get().map(content)}</div>
            // Anything outside a modal dialog lies beneath it.
            <Show when=move || dialog.get().is_some()>
                <NoticeList />
            </Show>
        </dialog>
    }
}
