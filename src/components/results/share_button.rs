use leptos::prelude::*;
use leptos::task::spawn_local;

use super::signature::NameField;
use crate::components::ui::{Button, icon};
use crate::platform::device;
use crate::state::Choices;
use crate::text::{tr, tr_with};

/// Sends `text` by the system's share sheet where there is one, and otherwise copies it. Where
/// that fails too, the text shows, to copy by hand.
#[component]
pub fn ShareButton(
    copy_label: Signal<String>,
    text: Signal<String>,
    #[prop(optional)] always_shows_text: bool,
    /// Whether the text holds the player's name.
    #[prop(default = true)]
    is_signed: bool,
) -> impl IntoView {
    let Choices { settings, .. } = expect_context();
    let (sent, set_sent) = signal(None::<(String, bool)>);
    let (asks_name, set_asks_name) = signal(false);
    let send = move || {
        let text = text.get();
        set_asks_name.set(asks_name.get() || is_signed && settings.read().name.is_empty());
        spawn_local(async move {
            let has_gone = device::share(&text).await || device::copy(&text).await;
            // The button may be gone by the time that the system answers.
            set_sent.try_set(Some((text, has_gone)));
        });
    };
    let has_failed = move || matches!(*sent.read(), Some((_, false)));
    let label = tr_with(move |t| match sent.get() {
        _ if device::can_share() => t.challenges.share.into(),
        Some((copied, true)) if copied == text.get() => t.copied.into(),
        _ => copy_label.get(),
    });

    view! {
        <Button label icon=icon::COPY look="tab" on_press=send />
        <Show when=move || asks_name.get()>
            // What was copied had no name in it yet.
            <div
                class="signature"
                on:change=move |_| {
                    if !device::can_share() {
                        send()
                    }
                }
            >
                <NameField />
            </div>
        </Show>
        <textarea
            hidden=move || !always_shows_text && !has_failed()
            readonly
            rows="3"
            aria-label=tr(|t| t.share_label)
            prop:value=text
            on:focus:target=|event| event.target().select()
        />
    }
}
