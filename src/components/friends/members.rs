use leptos::prelude::*;
use snake_session::net::MemberView;

use super::standings::Swatch;
use crate::components::ui::{LiveText, ToolButton, icon};
use crate::state::sending;
use crate::text::tr_with;

/// The list of a room's members.
#[component]
pub fn Members(members: Memo<Vec<MemberView>>) -> impl IntoView {
    let rows = move || {
        members
            .get()
            .into_iter()
            .map(|member| view! { <Row member /> })
            .collect_view()
    };
    view! { <ul class="standings members">{rows}</ul> }
}

#[component]
fn Row(member: MemberView) -> impl IntoView {
    let (named, noted) = (member.clone(), member.clone());
    let notes = tr_with(move |t| t.notes_on(&noted));
    view! {
        <li>
            {member.snake.map(|player| view! { <Swatch player /> })}
            <span class="name"><LiveText text=tr_with(move |t| t.name(&named.name)) /></span>
            <small><LiveText text=notes /></small> <RemoveButton member />
        </li>
    }
}

/// The button that removes a member. It keeps its space even where this page may not remove them.
#[component]
pub fn RemoveButton(member: MemberView) -> impl IntoView {
    view! {
        <ToolButton
            label=tr_with(move |t| t.format("button-remove-player", &[("name", &t.name(&member.name))]))
            icon=icon::CLOSE
            class:absent=member.removal.is_none()
            on_press=member.removal.clone().map_or(Callback::new(drop), sending)
        />
    }
}
