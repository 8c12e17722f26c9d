use leptos::html;
use leptos::prelude::*;
use snake_core::Pace;

use crate::components::ui::{TextField, Toggle, icon};
use crate::play::Play;
use crate::reactive::{When, context, derive, effect};
use crate::setup::pace;
use crate::text::{compose, tr};

#[component]
pub fn PaceEditor() -> impl IntoView {
    let &Play { setup, store, .. } = context::<&Play>();
    let is_custom = derive(move || setup.get().custom_pace.is_some());
    let choose = move |pace: Option<Pace>| store.change(&|it| it.setup.custom_pace = pace);

    let field = move |index: usize| {
        let numbers = move || pace::numbers(setup.get().pace());
        let on_change = Callback::new(move |typed: String| {
            let mut numbers = numbers();
            let Ok(number) = typed.parse() else {
                return false;
            };
            numbers[index] = number;
            pace::from_numbers(numbers)
                .inspect(|&pace| choose(Some(pace)))
                .is_some()
        });
        let (least, most) = pace::LIMITS[index];
        view! {
            <TextField
                label=compose(move |t| t.pace_fields[index].into())
                value=derive(move || numbers()[index].to_string())
                complaint=compose(move |t| (t.bad_number)(least, most))
                on_change
            />
        }
    };

    // The fields appear at the foot of a long dialog.
    let fields = NodeRef::<html::Div>::new();
    let is_switched_on = RwSignal::new(false);
    effect(move || {
        if let Some(fields) = fields.get().filter(|_| is_switched_on.get_untracked()) {
            fields.scroll_into_view();
        }
    });

    view! {
        <Toggle
            label=tr(|t| t.custom_pace)
            note=tr(|t| t.custom_pace_note)
            icon=icon::SETTINGS
            checked=is_custom
            on_change=Callback::new(move |on: bool| {
                is_switched_on.set(on);
                choose(on.then(|| setup.get().pace()));
            })
        />
        <When is=move || is_custom.get()>
            <div class="columns pace-fields" node_ref=fields>
                {(0..pace::LIMITS.len()).map(field).collect_view()}
            </div>
        </When>
    }
}
