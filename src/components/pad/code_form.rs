use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use snake_protocol::RoomCode;

use crate::platform::address;
use crate::platform::typing::tidy;
use crate::text::{compose, tr};

/// Where a room code is typed in, to make this device that room's gamepad.
#[component]
pub fn CodeForm(typed: String) -> impl IntoView {
    let fault = RwSignal::new(
        typed
            .parse::<RoomCode>()
            .err()
            .filter(|_| !typed.is_empty()),
    );
    let typed = RwSignal::new(typed);
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match tidy(&typed.get()).parse::<RoomCode>() {
            Ok(code) => address::set_parameter("pad", &code.to_string()),
            Err(error) => fault.set(Some(error)),
        }
    };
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
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
            <button class="button">{tr(|t| t.join)}</button>
            <small class="complaint" role="alert">
                {compose(move |t| fault.get().map(|it| t.code_error(it)).unwrap_or_default())}
            </small>
        </form>
    }
}
