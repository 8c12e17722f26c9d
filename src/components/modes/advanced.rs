use leptos::html;
use leptos::prelude::*;
use snake_core::Classic;
use snake_session::settings::{AsText, BoardChoice, GameSetup, SettingChange};

use super::board_select::BoardSizeField;
use super::pace_editor::PaceEditor;
use crate::app_signal::AppSignal;
use crate::components::ui::{LiveText, Select, SelectOption, Toggle, icon};
use crate::state::setting;
use crate::text::{Explained, tr, tr_with, use_text};

/// A folded section of the options that few players want. It starts open if any is in use.
#[component]
pub fn Advanced(setup: AppSignal<GameSetup>) -> impl IntoView {
    let chosen = setup.get_untracked();
    let is_in_use = chosen.classic.is_some()
        || chosen.custom_pace.is_some()
        || chosen.strict_tail
        || !BoardChoice::PRESETS.contains(&chosen.board);

    let details = NodeRef::<html::Details>::new();
    // It unfolds below the end of the dialog, and only after the click.
    let reveal = move |_| {
        request_animation_frame(move || {
            if let Some(details) = details
                .try_get_untracked()
                .flatten()
                .filter(|details| details.open())
            {
                details.scroll_into_view();
            }
        });
    };

    view! {
        <details open=is_in_use node_ref=details>
            <summary on:click=reveal>{tr("modes-advanced")}</summary>
            <ClassicSelect setup />
            <Show when=move || setup.get().classic.is_none()>
                <div class="columns">
                    <BoardSizeField setup />
                    <Toggle
                        label=tr("modes-strict-tail")
                        note=tr("modes-strict-tail-note")
                        icon=icon::RESTART
                        checked=move || setup.get().strict_tail
                        on_change=setting(SettingChange::StrictTail)
                    />
                    <PaceEditor />
                </div>
            </Show>
        </details>
    }
}

#[component]
fn ClassicSelect(setup: AppSignal<GameSetup>) -> impl IntoView {
    let (choose, text) = (setting(SettingChange::Classic), use_text());
    let classic = move || setup.get().classic;
    let items = move || {
        let none = vec![SelectOption::new("", text.read().get("modes-none"))];
        [none, SelectOption::all::<Classic>(&text.read())].concat()
    };
    let note = tr_with(move |t| classic().map(|classic| classic.note(t)).unwrap_or_default());
    view! {
        <div class="columns">
            <Select
                label=tr("modes-classic")
                items
                value=move || classic().to_text()
                on_change=move |id: String| choose(Classic::from_text(&id))
            />
            <p class="hint beside"><LiveText text=note /></p>
        </div>
    }
}
