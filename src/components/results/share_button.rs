use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use snake_session::intent::Intent;
use snake_session::settings::SettingChange;

use super::signature::NameField;
use crate::components::ui::{Button, Clipboard, ScrolledIntoView, SelectedText, icon};
use crate::platform::{device, focus};
use crate::state::{SettingsContext, use_send, use_settings};
use crate::text::{tr, tr_with};

#[derive(Clone, Copy, PartialEq)]
enum ShareAction {
    Copy,
    Share,
}

/// Copies `text` and, on a phone, offers it to the share sheet. Where that fails, the text shows.
#[component]
pub fn ShareButton(
    copy_label: Signal<String>,
    text: Signal<String>,
    /// Whether the text holds the player's name.
    #[prop(default = true)]
    is_signed: bool,
) -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let send = use_send();
    let clipboard = Clipboard::new();
    let (was_refused, set_refused) = signal(false);
    let (waiting, set_waiting) = signal(None::<ShareAction>);

    // What has been sent cannot be signed afterwards, so the first press ever asks for a name.
    let act = move |action| {
        let settings = settings.get();
        if waiting.get().is_some() {
            set_waiting.set(None);
            send(Intent::Set(SettingChange::AskedForName));
        } else if is_signed && settings.name.is_empty() && !settings.was_asked_for_name {
            return set_waiting.set(Some(action));
        }
        let text = text.get();
        match action {
            ShareAction::Copy => clipboard.copy(text),
            ShareAction::Share => {
                spawn_local(async move { _ = set_refused.try_set(!device::share(&text).await) })
            }
        }
    };

    view! {
        <Button
            label=clipboard.label(copy_label, text)
            icon=icon::COPY
            look="tab"
            on_press=move || act(ShareAction::Copy)
            attr:data-once=""
        />
        <Show when=device::can_share>
            <Button
                label=tr("share-button")
                icon=icon::SHARE
                look="tab"
                on_press=move || act(ShareAction::Share)
                attr:data-once=""
            />
        </Show>
        {move || waiting.get().map(|action| view! { <NameForm action on_done=move || act(action) /> })}
        <Show when=move || clipboard.has_failed() || was_refused.get()>
            <SelectedText text />
        </Show>
    }
}

/// Asks for the name that goes into the link. It may be left empty.
#[component]
fn NameForm(action: ShareAction, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let form = NodeRef::<html::Form>::new();
    form.on_load(|form| focus::first_field_in(&form));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_done.run(());
    };
    let label = tr_with(move |t| match action {
        ShareAction::Copy => t.get("button-copy"),
        ShareAction::Share => t.get("share-now"),
    });
    view! {
        <ScrolledIntoView class:signature=true>
            <form node_ref=form on:submit=submit>
                <NameField />
                <button class="button primary">{label}</button>
            </form>
        </ScrolledIntoView>
    }
}

/// A single share button for tight spaces. It opens a phone's share sheet, or else copies.
#[component]
pub fn SendButton(label: Signal<String>, text: Signal<String>) -> impl IntoView {
    let clipboard = Clipboard::new();
    let send = move || {
        let text = text.get();
        spawn_local(async move {
            if !device::share(&text).await {
                clipboard.copy(text);
            }
        });
    };
    view! {
        <Button label=clipboard.label(label, text) on_press=send />
        <Show when=move || clipboard.has_failed()>
            <SelectedText text />
        </Show>
    }
}
