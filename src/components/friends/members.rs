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
    let name = tr_with(move |t| t.name(&member.name));
    let notes = tr_with(move |t| {
        let notes = [
            member.is_you.then_some(t.rooms.you),
            member.is_host.then_some(t.rooms.host),
            member.is_watching.then_some(t.rooms.watching),
            member.is_away.then_some(t.away),
        ];
        Vec::from_iter(notes.into_iter().flatten()).join(" · ")
    });

    view! {
        <li>
            {member.snake.map(|player| view! { <Swatch player /> })}
            <span class="name" prop:textContent=name /> <small prop:textContent=notes />
            <ToolButton
                label=tr_with(move |t| (t.remove)(&name.get()))
                icon=icon::CLOSE
                class:absent=member.removal.is_none()
                on_press=member.removal.clone().map_or(Callback::new(drop), sending)
            />
        </li>
    }
}
