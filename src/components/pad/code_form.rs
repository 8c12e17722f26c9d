use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use snake_protocol::RoomCode;

use crate::platform::address;
use crate::platform::typing::tidy;
use crate::text::{compose, tr};

/// Where a room code is typed in, to make this device that room's gamepad.
#[component]
pub fn CodeForm(typed: String) -> impl IntoView {
    let has_tried = RwSignal::new(!typed.is_empty());
    let typed = RwSignal::new(typed);
    let code = move || tidy(&typed.get()).parse::<RoomCode>();
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match code() {
            Ok(code) => address::set_parameter("pad", &code.to_string()),
            Err(_) => has_tried.set(true),
        }
    };
    let edit = move |event| {
        has_tried.set(false);
        typed.set(event_target_value(&event));
    };
    let complaint = compose(move |t| match code() {
        Err(error) if has_tried.get() => t.code_error(error),
        _ => String::new(),
    });
    view! {
        <form class="code-form" on:submit=join>
            <label class="field">
                <span>{tr(|t| t.room_code)}</span>
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    value=typed.get_untracked()
                    on:input=edit
                />
            </label>
            <button class="button">{tr(|t| t.join)}</button>
            <small class="complaint" role="alert">
                {complaint}
            </small>
        </form>
    }
}
