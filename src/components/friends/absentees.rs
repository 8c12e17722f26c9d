use leptos::prelude::*;

use crate::phone::Room;
use crate::state::Play;
use crate::text::tr;

/// Names the players without whom a party's round does not go on.
#[component]
pub fn Absentees() -> impl IntoView {
    let (play, room) = (expect_context::<Play>(), expect_context::<Room>());
    let waiting_for = tr(move |t| {
        let name = |device| room.name_of(device, t);
        let names: Vec<String> = play.missing.get().into_iter().map(name).collect();
        (t.waiting_for)(&names.join(t.list_separator))
    });
    view! {
        <span
            role="status"
            hidden=move || play.missing.read().is_empty()
            prop:textContent=waiting_for
        />
    }
}
