use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use snake_protocol::RoomCode;

use crate::platform::address;
use crate::platform::typing::tidy;
use crate::text::{tr, tr_with};

/// Where a room code is typed in, which then becomes this `parameter` of the address.
#[component]
pub fn CodeForm(
    #[prop(optional)] typed: String,
    #[prop(default = "pad")] parameter: &'static str,
) -> impl IntoView {
    let (has_tried, set_has_tried) = signal(!typed.is_empty());
    let typed = RwSignal::new(typed);
    let code = move || tidy(&typed.get()).parse::<RoomCode>();
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match code() {
            Ok(code) => address::set_parameter(parameter, &code.to_string()),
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
                <span>{tr(|t| t.room_code)}</span>
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    bind:value=typed
                    on:input=move |_| set_has_tried.set(false)
                />
            </label>
            <button class="button">{tr(|t| t.join)}</button>
            <small class="complaint" role="alert" prop:textContent=complaint />
        </form>
    }
}
