use leptos::html;
use leptos::prelude::*;
use snake_session::setup::pace;

use super::text_field::TextField;
use crate::components::ui::{Toggle, icon};
use crate::platform::focus;
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn PaceEditor() -> impl IntoView {
    let play = expect_context::<Play>();
    let is_custom = move || play.setup.get().custom_pace.is_some();
    let switch = move |on: bool| {
        let last = play.settings.read().last_custom_pace;
        let pace = on.then(|| last.unwrap_or(play.setup.get().pace()));
        play.change_setup(|it| it.custom_pace = pace);
    };
    // Switched on at the foot of a long dialog, the fields would appear out of sight.
    let fields = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(fields) = fields.get().filter(|_| focus::is_on("[type=checkbox]")) {
            fields.scroll_into_view();
        }
    });

    view! {
        <Toggle
            label=tr(|t| t.custom_pace)
            note=tr(|t| t.custom_pace_note)
            icon=icon::SETTINGS
            checked=is_custom
            on_change=switch
        />
        <Show when=is_custom>
            <div class="columns pace-fields" node_ref=fields>
                {(0..pace::LIMITS.len()).map(|index| view! { <PaceField index /> }).collect_view()}
            </div>
        </Show>
    }
}

#[component]
fn PaceField(index: usize) -> impl IntoView {
    let play = expect_context::<Play>();
    let numbers = move || pace::numbers(play.setup.get().pace());
    let choose = move |typed: String| {
        let pace = pace::read_number(&typed).and_then(|number| {
            let mut numbers = numbers();
            numbers[index] = number;
            pace::from_numbers(numbers)
        });
        pace.inspect(|_| play.change_setup(|it| it.custom_pace = pace))
            .is_some()
    };
    let (least, most) = pace::LIMITS[index];
    view! {
        <TextField
            label=tr(move |t| t.pace_fields[index])
            value=Memo::new(move |_| numbers()[index].to_string())
            complaint=tr(move |t| (t.bad_number)(least, most))
            on_change=choose
        />
    }
}
