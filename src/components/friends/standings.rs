use std::cmp::Reverse;

use leptos::prelude::*;
use snake_core::Scoreboard;

use crate::phone::Room;
use crate::state::Play;
use crate::text::tr;

/// Every snake of a party, with its points and the rounds it has won.
#[component]
pub fn Standings(
    /// At the end of a match they are ranked. Until then each keeps its place.
    #[prop(optional)]
    is_final: bool,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let rows = move || {
        let mut players: Vec<usize> = (0..play.scene.rules.read().players().into()).collect();
        if is_final {
            players.sort_by_key(|&player| Reverse(rounds_won(play, player)));
        }
        players
            .into_iter()
            .map(|player| view! { <Standing player /> })
            .collect_view()
    };
    view! {
        <ul class="standings" class:final=is_final>
            {rows}
        </ul>
    }
}

#[component]
fn Standing(player: usize) -> impl IntoView {
    let (play, room) = (expect_context::<Play>(), expect_context::<Room>());
    let name = tr(move |t| t.player_name(player, &play.mode.read(), &room.pads.read()));
    let score = move || play.scene.scores.read().get(player).copied();
    let wins = move || rounds_won(play, player);
    let pips = move || {
        let pip = |round| if round < wins() { '●' } else { '○' };
        (0..Scoreboard::ROUNDS_TO_WIN).map(pip).collect::<String>()
    };

    view! {
        <li class:yours=move || play.mode.read().online().is_some_and(|it| it.you == Some(player))>
            <Swatch player />
            <span class="name" prop:textContent=name />
            <b prop:textContent=score />
            // A replay is one round, and knows nothing of its match.
            <span
                hidden=move || play.mode.read().is_replay()
                class="pips"
                role="img"
                aria-label=tr(move |t| (t.rounds_won)(wins()))
                prop:textContent=pips
            />

        </li>
    }
}

fn rounds_won(play: Play, player: usize) -> u8 {
    play.mode.read().wins()[player]
}

/// A piece of one player's snake, in its colour and pattern.
#[component]
pub fn Swatch(player: usize) -> impl IntoView {
    view! { <i class=format!("swatch p{player}") /> }
}
