use leptos::prelude::*;
use snake_core::Twist;

use crate::components::ui::{Toggle, icon};
use crate::state::Play;
use crate::text::{Named, tr};

const ICONS: [&str; Twist::ALL.len()] = [
    icon::WRAP,
    icon::MAZE,
    icon::BRICKS,
    icon::PORTALS,
    icon::STAR,
    icon::LEAF,
];

#[component]
pub fn TwistToggles() -> impl IntoView {
    let play = expect_context::<Play>();
    let toggle = move |(&twist, icon): (&Twist, &'static str)| {
        view! {
            <Toggle
                label=tr(move |t| twist.name(t))
                note=tr(move |t| twist.entry(&t.twist_notes).unwrap_or_default())
                icon
                checked=move || play.setup.get().twists.has(twist)
                on_change=move |on| play.change_setup(|it| it.twists = it.twists.with(twist, on))
            />
        }
    };
    Twist::ALL.iter().zip(ICONS).map(toggle).collect_view()
}
