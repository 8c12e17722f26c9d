use leptos::prelude::*;
use snake_core::Scoreboard;

use crate::input::Source;
use crate::phone::Room;
use crate::play::{Mode, Play};
use crate::reactive::{context, derive, each};
use crate::setup::Controller;
use crate::text::{Text, compose, number};

/// Every snake of a party, with its points and the rounds it has won.
#[component]
pub fn PartyStandings() -> impl IntoView {
    let (play, room) = (context::<&Play>(), context::<&Room>());
    // A replay is one round, and knows nothing of its match.
    let is_replay = derive(move || play.mode.read().is_replay());
    let row = move |player: usize| {
        let wins = move || play.scoreboard.read().wins()[player];
        let pips = compose(move |_| {
            (0..Scoreboard::ROUNDS_TO_WIN)
                .map(|round| if round < wins() { '●' } else { '○' })
                .collect()
        });
        view! {
            <li>
                <Swatch player />
                <span class="name">{compose(move |t| player_name(player, play, room, t))}</span>
                <b>{number(move || play.scene.scores.read().get(player).copied().unwrap_or(0))}</b>
                <span
                    class="pips"
                    role="img"
                    aria-label=compose(move |t| (t.rounds_won)(wins()))
                    hidden=is_replay
                >
                    {pips}
                </span>
            </li>
        }
    };
    view! {
        <ul class="standings">
            {each(move || (0..play.scene.rules.read().players().into()).map(row))}
        </ul>
    }
}

/// A piece of one player's snake, in its colour and pattern.
#[component]
pub fn Swatch(player: usize) -> impl IntoView {
    view! { <i class=format!("swatch p{player}") /> }
}

pub fn player_name(player: usize, play: &'static Play, room: &'static Room, text: &Text) -> String {
    let controller = match &*play.mode.read() {
        Mode::Party(lineup) => lineup.get(player).copied(),
        _ => None,
    };
    match controller {
        Some(Controller::Bot) => Some(format!("{} {}", text.bot, player + 1)),
        Some(Controller::Device(Source::Phone(seat))) => room.name_of(seat),
        _ => None,
    }
    .unwrap_or_else(|| (text.player)(player + 1))
}
