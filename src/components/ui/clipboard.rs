use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::device;
use crate::text::tr_with;

const SAYS_COPIED_MS: u32 = 2000;

/// Copying for one button, whose label tells the outcome.
#[derive(Clone, Copy)]
pub struct Clipboard {
    copied: RwSignal<Option<String>>,
    has_failed: RwSignal<bool>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Clipboard {
    pub fn new() -> Self {
        Self {
            copied: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            timer: StoredValue::new_local(None),
        }
    }

    pub fn copy(self, text: String) {
        spawn_local(async move {
            // The button may be gone by the time that the browser answers.
            let is_copied = device::copy(&text).await;
            self.has_failed.try_set(!is_copied);
            self.copied.try_set(is_copied.then_some(text));
            let forget = Timeout::new(SAYS_COPIED_MS, move || _ = self.copied.try_set(None));
            self.timer.try_set_value(Some(forget));
        });
    }

    /// Whether the browser refused the latest copy.
    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    /// The button's label: "Copied" for a moment after `text` was copied, and otherwise `usual`.
    pub fn label(self, usual: Signal<String>, text: Signal<String>) -> Signal<String> {
        tr_with(
            move |t| match self.copied.get().is_some_and(|copied| copied == text.get()) {
                true => t.get("button-copied"),
                false => usual.get(),
            },
        )
    }
}
