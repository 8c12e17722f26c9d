use leptos::prelude::*;
use snake_core::Scoreboard;
use snake_session::settings::PartyPlayer;

use crate::components::ui::LiveText;
use crate::state::{BoardContext, PlayersContext, use_board, use_players};
use crate::text::tr_with;

/// Every snake of a party, with its points and the rounds it has won.
#[component]
pub fn Standings(
    /// Whether the match is over, which ranks the rows. Until then they keep their order.
    #[prop(optional)]
    is_final: bool,
) -> impl IntoView {
    let PlayersContext { players, .. } = use_players();
    let BoardContext { scores, .. } = use_board();
    let row = move |(snake, player): (usize, PartyPlayer)| {
        let score = Signal::derive(move || scores.get().get(snake).copied());
        view! { <StandingRow snake player score /> }
    };
    let rows = move || {
        let mut players = Vec::from_iter(players.get().into_iter().enumerate());
        if is_final {
            players.sort_by_cached_key(|(_, player)| -i64::from(player.wins.unwrap_or(0)));
        }
        players.into_iter().map(row).collect_view()
    };
    view! {
        <ul class="standings" class:final=is_final>
            {rows}
        </ul>
    }
}

#[component]
fn StandingRow(snake: usize, player: PartyPlayer, score: Signal<Option<u32>>) -> impl IntoView {
    let points = move || {
        score
            .get()
            .map(|score| score.to_string())
            .unwrap_or_default()
    };
    view! {
        <li class:yours=player.is_you>
            <Swatch player=snake />
            <span class="name"><LiveText text=tr_with(move |t| t.name(&player.name)) /></span>
            <b><LiveText text=points /></b>
            {player.wins.map(|wins| view! { <WinDots wins /> })}
        </li>
    }
}

#[component]
pub fn WinDots(wins: u8) -> impl IntoView {
    let pip = |round| if round < wins { '●' } else { '○' };
    view! {
        <span
            class="pips"
            role="img"
            aria-label=tr_with(move |t| t.format("party-rounds-won", &[("wins", &wins)]))
        >
            {String::from_iter((0..Scoreboard::ROUNDS_TO_WIN).map(pip))}
        </span>
    }
}

/// A piece of one player's snake, in its colour and pattern.
#[component]
pub fn Swatch(player: usize) -> impl IntoView {
    view! { <i class=format!("swatch p{player}") /> }
}
