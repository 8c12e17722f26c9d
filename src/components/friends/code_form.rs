use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use snake_protocol::RoomCode;
use snake_session::{Intent, OnlineIntent};

use crate::platform::address;
use crate::platform::typing::tidy;
use crate::state::use_send;
use crate::text::{tr, tr_with};

/// Joins a room on a server.
#[component]
pub fn RoomCodeForm(#[prop(optional)] typed: String) -> impl IntoView {
    let send = use_send();
    let join = move |code| send(Intent::Online(OnlineIntent::Join(code)));
    view! { <CodeForm label=tr(|t| t.room_code) typed on_code=join /> }
}

/// Makes this device a gamepad, which is another page.
#[component]
pub fn PadCodeForm(#[prop(optional)] typed: String) -> impl IntoView {
    let join = |code: RoomCode| address::set_parameter("pad", &code.to_string());
    view! { <CodeForm label=tr(|t| t.pad_code) typed on_code=join /> }
}

#[component]
fn CodeForm(
    label: Signal<String>,
    typed: String,
    #[prop(into)] on_code: Callback<(RoomCode,)>,
) -> impl IntoView {
    let (has_tried, set_has_tried) = signal(!typed.is_empty());
    let typed = RwSignal::new(typed);
    let code = move || tidy(&typed.get()).parse::<RoomCode>();
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match code() {
            Ok(code) => on_code.run((code,)),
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
            <button class="button">{tr(|t| t.join)}</button>
            <small class="complaint" role="alert" prop:textContent=complaint />
        </form>
    }
}
