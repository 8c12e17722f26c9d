use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use snake_core::Direction;
use web_sys::HtmlElement;

use crate::components::ui::Button;
use crate::input::is_reserved;
use crate::reactive::{context, derive};
use crate::setup::Keys;
use crate::store::Store;
use crate::text::{compose, tr};

#[component]
pub fn KeyBindings() -> impl IntoView {
    let store = context::<&Store>();
    let listening = RwSignal::new(None::<(usize, Direction)>);
    let refused = RwSignal::new(false);
    let listen_for = move |key| {
        listening.set(key);
        refused.set(false);
    };

    let capture = move |event: KeyboardEvent| {
        let Some((set, direction)) = listening.get().filter(|_| event.key() != "Tab") else {
            return;
        };
        event.prevent_default();
        if event.key() == "Escape" {
            listen_for(None);
        } else if is_reserved(&event) {
            refused.set(true);
        } else {
            store.change(&|settings| settings.keys.bind(set, direction, &event.code()));
            listen_for(None);
        }
    };
    let key = move |set: usize, direction: Direction| {
        let cap = move || store.settings.read().keys.cap(set, direction);
        view! {
            <button
                type="button"
                class="key way"
                class:held=derive(move || listening.get() == Some((set, direction)))
                aria-label=compose(move |t| {
                    format!(
                        "{}, {}: {}",
                        (t.key_set)(set + 1),
                        t.directions[direction as usize],
                        cap(),
                    )
                })
                on:click=move |event| {
                    _ = event_target::<HtmlElement>(&event).focus();
                    listen_for(Some((set, direction)));
                }
                on:keydown=capture
                on:blur=move |_| _ = listening.try_set(None)
            >
                {compose(move |_| cap())}
            </button>
        }
    };
    let note = compose(move |t| match (listening.get(), refused.get()) {
        (None, _) => t.rebind_note.into(),
        (_, false) => t.press_a_key.into(),
        (_, true) => t.key_reserved.into(),
    });
    let set = move |set: usize| {
        let keys = Direction::ALL.map(|direction| key(set, direction));
        view! { <div class="key-set">{keys}</div> }
    };

    view! {
        <h3>{tr(|t| t.steering_keys)}</h3>
        <div class="key-sets">
            {[0, 1].map(set)}
            <Button
                label=tr(|t| t.reset_keys)
                on_press=move || store.change(&|it| it.keys = Keys::default())
            />
        </div>
        <p class="hint" role="status">
            {note}
        </p>
    }
}
