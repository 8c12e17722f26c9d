//! Who is in the room.

use leptos::prelude::*;
use snake_online::{Member, Presence, Roster, Seat, ToServer};
use snake_session::Gathering;
use snake_session::choice::Choice;
use snake_session::setup::Skin;

use super::order;
use crate::components::friends::Swatch;
use crate::components::ui::{ToolButton, icon};
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn Members() -> impl IntoView {
    let Play { gathering, .. } = expect_context();
    let rows = move || {
        let room = gathering.get()?;
        let watchers = room
            .roster
            .members
            .iter()
            .filter(|it| room.roster.snake_of(&it.id).is_none());
        let snakes = room
            .roster
            .snakes()
            .enumerate()
            .map(|(snake, _)| (Some(snake), room.roster.owner_of(snake)));
        let all = snakes.chain(watchers.map(|it| (None, Some(it))));
        let row = |(snake, member): (_, Option<&Member>)| {
            view! { <Row room=room.clone() snake member=member.cloned() /> }
        };
        Some(all.map(row).collect_view())
    };
    view! { <ul class="standings members">{rows}</ul> }
}

/// Without a member, a bot's.
#[component]
fn Row(room: Gathering, snake: Option<usize>, member: Option<Member>) -> impl IntoView {
    let play = expect_context::<Play>();
    let id = member.as_ref().map(|it| it.id.clone());
    let (is_you, is_host) = (
        id.as_ref() == Some(&room.you),
        id.as_ref() == Some(&room.roster.host),
    );
    let is_away = member
        .as_ref()
        .is_some_and(|it| it.presence != Presence::Here);
    let may_remove = room.is_host() && !is_you;
    let name = tr(move |t| t.member_name(&room.roster, member.as_ref(), snake));
    let notes = tr(move |t| {
        let notes = [
            (is_you, t.rooms.you),
            (is_host, t.rooms.host),
            (snake.is_none(), t.rooms.watching),
            (is_away, t.away),
        ];
        notes
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note))
            .collect::<Vec<_>>()
            .join(" · ")
    });
    let remove = move || {
        order(
            play,
            id.clone().map_or(ToServer::Bot(false), ToServer::Remove),
        )
    };

    view! {
        <li>
            {snake.map(|player| view! { <Swatch player /> })}
            <span class="name" prop:textContent=name /> <small prop:textContent=notes />
            <ToolButton
                label=tr(move |t| (t.remove)(&name.get()))
                icon=icon::CLOSE
                on_press=remove
                class:absent=!may_remove
            />
        </li>
    }
}

/// Whether the room has a seat that a bot could take.
pub fn has_empty_seat(play: Play) -> bool {
    play.gathering
        .read()
        .as_ref()
        .is_some_and(|it| it.roster.seats.contains(&Seat::Empty))
}

/// CSS that gives each snake the colour of its owner's skin, unless an earlier snake has that.
pub fn seat_colours(roster: &Roster) -> String {
    const VARIABLES: [&[&str]; 4] = [
        &["snake", "head", "sheen"],
        &["snake-2"],
        &["snake-3"],
        &["snake-4"],
    ];
    let (mut taken, mut style) = (vec![Skin::default()], String::new());
    for (snake, variables) in VARIABLES.into_iter().enumerate() {
        let skin = roster
            .owner_of(snake)
            .and_then(|it| Skin::from_id(&it.profile.skin));
        if let Some(skin) = skin.filter(|skin| !taken.contains(skin)) {
            taken.push(skin);
            style.extend(
                variables
                    .iter()
                    .map(|it| format!("--{it}:var(--of-{});", skin.id())),
            );
        }
    }
    style
}
