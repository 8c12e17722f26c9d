use leptos::prelude::*;
use snake_session::Member;

use super::standings::Swatch;
use crate::components::ui::{ToolButton, icon};
use crate::state::sending;
use crate::text::tr_with;

/// Who has joined a meeting.
#[component]
pub fn Members(members: Memo<Vec<Member>>) -> impl IntoView {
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
fn Row(member: Member) -> impl IntoView {
    let (named, noted) = (member.clone(), member.clone());
    view! {
        <li>
            {member.snake.map(|player| view! { <Swatch player /> })}
            <span class="name" prop:textContent=tr_with(move |t| t.name(&named.name)) />
            <small prop:textContent=tr_with(move |t| t.notes_on(&noted)) /> <Removal member />
        </li>
    }
}

/// It keeps its room where this page may not remove the member.
#[component]
pub fn Removal(member: Member) -> impl IntoView {
    view! {
        <ToolButton
            label=tr_with(move |t| (t.remove)(&t.name(&member.name)))
            icon=icon::CLOSE
            class:absent=member.removal.is_none()
            on_press=member.removal.clone().map_or(Callback::new(drop), sending)
        />
    }
}
