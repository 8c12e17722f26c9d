//! Keeps the page's texts in the language that is wanted, which is fetched when it is first needed.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use snake_session::intent::BrowserEvent;
use snake_session::settings::Language;

use super::{SettingsContext, use_send, use_settings};
use crate::app_signal::AppSignal;
use crate::platform::languages;
use crate::text::Text;

/// Provides the texts that came with the wasm, so that the first screen is already in them.
pub fn provide_text() -> RwSignal<Arc<Text>> {
    let fetched = languages::fetched_at_start().and_then(|(language, file)| read(language, &file));
    let text = RwSignal::new(Arc::new(fetched.unwrap_or_else(Text::english)));
    provide_context(AppSignal::from(text.read_only()));
    text
}

/// Sets `text` whenever another language is wanted. One that cannot be had gives way to English,
/// until the browser is online again.
pub fn follow_language(text: RwSignal<Arc<Text>>) {
    let SettingsContext { language, .. } = use_settings();
    let send = use_send();
    let switch_to = move |wanted| async move {
        let loaded = load(wanted).await;
        // The player may have chosen again in the meantime.
        if wanted == language.get_untracked() {
            send(BrowserEvent::LanguageFetched(loaded.is_none().then_some(wanted)).into());
            text.set(Arc::new(loaded.unwrap_or_else(Text::english)));
        }
    };
    let catch_up = move |wanted| {
        if wanted == text.read_untracked().language {
            send(BrowserEvent::LanguageFetched(None).into());
        } else {
            spawn_local(switch_to(wanted));
        }
    };
    Effect::new(move || catch_up(language.get()));
    window_event_listener(ev::online, move |_| catch_up(language.get_untracked()));
}

async fn load(language: Language) -> Option<Text> {
    match language {
        Language::ENGLISH => Some(Text::english()),
        _ => read(language, &languages::fetch(language).await?),
    }
}

fn read(language: Language, file: &str) -> Option<Text> {
    let text = Text::translated(language, file)?;
    languages::keep_for_offline_play(language, file);
    Some(text)
}
