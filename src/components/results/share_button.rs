use leptos::prelude::*;
use leptos::task::spawn_local;

use super::signature::NameField;
use crate::components::ui::{Button, SelectedText, icon};
use crate::platform::device;
use crate::state::Choices;
use crate::text::tr_with;

/// Copies `text` and, on a phone, offers it to the share sheet. Where that fails, the text shows.
#[component]
pub fn ShareButton(
    copy_label: Signal<String>,
    text: Signal<String>,
    /// Whether the text holds the player's name.
    #[prop(default = true)]
    is_signed: bool,
) -> impl IntoView {
    let Choices { settings, .. } = expect_context();
    let (copied, set_copied) = signal(None::<String>);
    let (has_failed, set_failed) = signal(false);
    let (asks_name, set_asks_name) = signal(false);
    let lacks_name = move || is_signed && settings.read().name.is_empty() && !asks_name.get();

    // The buttons may be gone by the time that the system answers.
    let copy = move || {
        set_asks_name.set(asks_name.get() || lacks_name());
        let text = text.get();
        spawn_local(async move {
            let is_copied = device::copy(&text).await;
            set_copied.try_set(is_copied.then_some(text));
            set_failed.try_set(!is_copied);
        });
    };
    // What has been sent cannot be signed afterwards, so the first press asks for the name.
    let share = move || {
        if lacks_name() {
            set_asks_name.set(true);
        } else {
            let text = text.get();
            spawn_local(async move { _ = set_failed.try_set(!device::share(&text).await) });
        }
    };
    let label = tr_with(move |t| match copied.get() == Some(text.get()) {
        true => t.copied.into(),
        false => copy_label.get(),
    });
    let share_label = tr_with(move |t| {
        if asks_name.get() {
            t.challenges.send
        } else {
            t.challenges.share
        }
    });

    view! {
        <Button label icon=icon::COPY look="tab" on_press=copy />
        <Show when=device::can_share>
            <Button label=share_label icon=icon::SHARE look="tab" on_press=share />
        </Show>
        <Show when=move || asks_name.get()>
            // What was copied had no name in it yet.
            <div
                class="signature"
                on:change=move |_| {
                    if copied.read().is_some() {
                        copy()
                    }
                }
            >
                <NameField />
            </div>
        </Show>
        <Show when=move || has_failed.get()>
            <SelectedText text />
        </Show>
    }
}

/// One button, where there is no room for two: a phone's share sheet, or else a copy.
#[component]
pub fn SendButton(label: Signal<String>, text: Signal<String>) -> impl IntoView {
    let (is_copied, set_copied) = signal(None::<bool>);
    let send = move || {
        let text = text.get();
        spawn_local(async move {
            if !device::share(&text).await {
                set_copied.try_set(Some(device::copy(&text).await));
            }
        });
    };
    let label = tr_with(move |t| {
        if is_copied.get() == Some(true) {
            t.copied.into()
        } else {
            label.get()
        }
    });

    view! {
        <Button label on_press=send />
        <Show when=move || is_copied.get() == Some(false)>
            <SelectedText text />
        </Show>
    }
}
