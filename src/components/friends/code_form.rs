use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use snake_protocol::{CodeError, RoomCode};
use snake_session::intent::{Intent, Navigation};
use snake_session::route::query;

use crate::components::ui::LiveText;
use crate::platform::address;
use crate::platform::typing::tidy;
use crate::state::use_send;
use crate::text::{tr, tr_with};

#[derive(Clone, Copy)]
enum JoinCodeKind {
    Room,
    Gamepad,
}

/// A form that joins an online room by its code.
#[component]
pub fn RoomCodeForm(#[prop(optional)] typed: String) -> impl IntoView {
    view! { <CodeForm label=tr("room-code") typed usual=JoinCodeKind::Room /> }
}

/// A form that takes a gamepad code and opens the gamepad page on this device.
#[component]
pub fn PadCodeForm(#[prop(optional)] typed: String) -> impl IntoView {
    view! { <CodeForm label=tr("gamepad-code") typed usual=JoinCodeKind::Gamepad /> }
}

#[component]
fn CodeForm(
    label: Signal<String>,
    typed: String,
    /// Where a bare code leads. A whole link names its own destination.
    usual: JoinCodeKind,
) -> impl IntoView {
    let (has_tried, set_has_tried) = signal(!typed.is_empty());
    let typed = RwSignal::new(typed);
    let (send, code) = (use_send(), move || read(&typed.get(), usual));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match code() {
            Ok((JoinCodeKind::Room, code)) => send(Intent::Go(Navigation::JoinRoom(code))),
            Ok((JoinCodeKind::Gamepad, code)) => address::set_parameter("pad", &code.to_string()),
            Err(_) => set_has_tried.set(true),
        }
    };
    let complaint = tr_with(move |t| match code() {
        Err(error) if has_tried.get() => t.code_error(error),
        _ => String::new(),
    });

    view! {
        <form class="code-form" on:submit=join>
            <label class="field">
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    bind:value=typed
                    on:input=move |_| set_has_tried.set(false)
                />
            </label>
            <button class="button">{tr("gamepad-join")}</button>
            <small class="complaint" role="alert"><LiveText text=complaint /></small>
        </form>
    }
}

/// Parses a code, or an invitation as it was pasted from a chat.
fn read(typed: &str, usual: JoinCodeKind) -> Result<(JoinCodeKind, RoomCode), CodeError> {
    let typed = tidy(typed);
    let parameters = address::parameters_of_link_in(&typed);
    let (destination, code) = match ["join", "pad"].map(|name| query::find(&parameters, name)) {
        [Some(code), _] => (JoinCodeKind::Room, code),
        [_, Some(code)] => (JoinCodeKind::Gamepad, code),
        _ => (usual, query::without_punctuation(&typed)),
    };
    Ok((destination, code.parse()?))
}
