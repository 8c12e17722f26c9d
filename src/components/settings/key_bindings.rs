use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use snake_core::Direction;
use snake_session::input::Turn;
use snake_session::intent::Intent;
use snake_session::settings::{KeyJob, SettingChange, SteeringStyle};

use crate::components::ui::{Button, LiveText};
use crate::input::{cap_of, key_for};
use crate::state::{SettingsContext, sending, use_send, use_settings};
use crate::text::{tr, tr_with};

/// A key binding that is waiting for its new key.
#[derive(Clone, Copy)]
struct Rebinding {
    job: KeyJob,
    was_refused: bool,
}

#[component]
pub fn KeyBindings() -> impl IntoView {
    let rebinding = RwSignal::new(None::<Rebinding>);
    let note = tr_with(move |t| match rebinding.get() {
        None => t.get("settings-rebind-note"),
        Some(rebinding) if rebinding.was_refused => t.get("settings-key-reserved"),
        Some(_) => t.get("settings-press-a-key"),
    });
    let key_set = move |set| {
        let keys =
            Direction::ALL.map(|way| view! { <Key job=KeyJob::Steer(set, way) rebinding /> });
        view! { <div class="key-set">{keys}</div> }
    };

    let SettingsContext { steering, .. } = use_settings();
    let pair = move |pair| {
        let key = |turn| view! { <Key job=KeyJob::Turn(pair, turn) rebinding /> };
        view! { <div class="key-row">{[Turn::Left, Turn::Right].map(key)}</div> }
    };
    let puzzle_key = move |job| {
        view! {
            <div class="key-row">
                <small aria-hidden="true">{tr_with(move |t| t.key_job(job))}</small>
                <Key job rebinding />
            </div>
        }
    };

    view! {
        <h3>{tr("settings-steering-keys")}</h3>
        <div class="key-sets">
            {[0, 1].map(key_set)}
            <Button
                label=tr("settings-reset-keys")
                on_press=sending(Intent::Set(SettingChange::DefaultKeys))
            />
        </div>
        <div class="key-sets" hidden=move || steering.get() != SteeringStyle::Relative>
            <small>{tr("settings-key-pairs")}</small>
            {[0, 1].map(pair)}
        </div>
        <div class="key-sets">{KeyJob::IN_PUZZLES.map(puzzle_key)}</div>
        <p class="hint" role="status"><LiveText text=note /></p>
    }
}

#[component]
fn Key(job: KeyJob, rebinding: RwSignal<Option<Rebinding>>) -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let send = use_send();
    let cap = move || settings.read().cap(job);
    let label = tr_with(move |t| format!("{}: {}", t.key_job(job), cap()));
    let is_waiting = move || {
        rebinding
            .get()
            .is_some_and(|rebinding| rebinding.job == job)
    };
    let wait = move |was_refused| rebinding.set(Some(Rebinding { job, was_refused }));
    let capture = move |event: KeyboardEvent| {
        if !is_waiting() || event.key() == "Tab" {
            return;
        }
        event.prevent_default();
        if event.key() == "Escape" {
            rebinding.set(None);
        } else if let Some(key) = key_for(job, &event, &settings.get()) {
            cap_of(&event, &settings.get()).map(Intent::Set).map(send);
            send(Intent::Set(SettingChange::Key(job, key)));
            rebinding.set(None);
        } else {
            wait(true);
        }
    };

    view! {
        <button
            type="button"
            class="key"
            class:way=matches!(job, KeyJob::Steer(..))
            class:held=is_waiting
            translate="no"
            aria-label=label
            // Safari does not focus a button that is clicked.
            on:click:target=move |event| {
                _ = event.target().focus();
                wait(false);
            }
            on:keydown=capture
            on:blur=move |_| _ = rebinding.try_set(None)
        >
            {cap}
        </button>
    }
}
