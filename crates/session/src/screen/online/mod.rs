//! A room on a server. The [`Client`] knows the round. Here that becomes a run and a phase, and the
//! player's controls become turns and orders. Nobody pauses or restarts alone.

mod gathering;
mod round;

use serde::{Deserialize, Serialize};
use snake_core::{Rules, Size};
use snake_online::{Client, Presence, Profile, Roster, Stage, Status, ToServer};
use snake_protocol::{RoomCode, Secret};

pub use gathering::Gathering;

use super::Screen;
use crate::choice::Choice;
use crate::intent::{Control, Intent, OnlineIntent};
use crate::line::{LineEvent, LineOrder, Tempo};
use crate::phase::State;
use crate::run::Run;
use crate::setup::{Board, Setup};
use crate::shared::Shared;

const TICKET_KEY: &str = "snake.ticket";

/// What gets this tab its seat back after a reload.
#[derive(Serialize, Deserialize)]
struct Ticket {
    code: String,
    secret: Secret,
    memory: Option<Roster>,
}

pub struct Online {
    pub code: RoomCode,
    pub wake_at: Option<f64>,
    pub client: Client,
    ticket: Ticket,
    round: Option<(Run, State)>,
    /// The menu's choices when they were last looked at. The host's changes become the room's.
    setup: Setup,
    misses_somebody: bool,
}

impl Online {
    pub fn found(shared: &mut Shared) -> Screen {
        let memory = Some(Roster::new(room_rules(shared)));
        let code = shared.host.new_secret().room_code();
        Self::enter(code, shared.host.new_secret(), memory, shared)
    }

    pub fn join(code: RoomCode, shared: &mut Shared) -> Screen {
        match shared.host.tab_storage().read::<Ticket>(TICKET_KEY) {
            Some(it) if it.code == code.to_string() => {
                Self::enter(code, it.secret, it.memory, shared)
            }
            _ => Self::enter(code, shared.host.new_secret(), None, shared),
        }
    }

    fn enter(
        code: RoomCode,
        secret: Secret,
        memory: Option<Roster>,
        shared: &mut Shared,
    ) -> Screen {
        let mut client = Client::new(secret, profile(shared), memory);
        client.set_away(shared.is_hidden);
        shared.to_room.push(LineOrder::Dial(code));
        shared.to_room.keep(Tempo::Beat);
        let ticket = Ticket {
            code: code.to_string(),
            secret,
            memory: None,
        };
        Screen::Online(Box::new(Self {
            code,
            wake_at: None,
            client,
            ticket,
            round: None,
            setup: shared.store.settings().setup,
            misses_somebody: false,
        }))
    }

    pub fn handle(mut self: Box<Self>, intent: Intent, shared: &mut Shared) -> Screen {
        let (client, now) = (&mut self.client, shared.now());
        match intent {
            Intent::Exit => return self.leave(shared),
            Intent::Control(_, Control::Press(way)) => client.press(way, now),
            Intent::Hidden(is_hidden) => client.set_away(is_hidden),
            Intent::Start | Intent::Restart | Intent::GoOn => client.say(ToServer::Start),
            Intent::Wake => client.advance(now),
            Intent::Set(_) => self.pass_on_choices(shared),
            Intent::Online(OnlineIntent::Order(order)) => client.say(order),
            Intent::Online(OnlineIntent::Heard(event)) => self.hear(event, shared),
            _ => {}
        }
        for message in self.client.take_outgoing() {
            shared.to_room.send(&message);
        }
        shared.events.extend(self.client.take_events());
        self.follow_round(shared);
        Screen::Online(self)
    }

    pub fn leave(self: Box<Self>, shared: &mut Shared) -> Screen {
        shared.to_room.send(&ToServer::Leave);
        shared.to_room.push(LineOrder::HangUp);
        shared.host.tab_storage().remove(TICKET_KEY);
        Screen::default()
    }

    pub fn round(&self) -> Option<(&Run, &State)> {
        self.round.as_ref().map(|(run, state)| (run, state))
    }

    /// `None` for somebody who watches.
    pub fn own_snake(&self) -> Option<usize> {
        self.client.snake()
    }

    fn is_in(&self) -> bool {
        matches!(self.client.status(), Status::Connected | Status::CutOff)
    }

    fn hear(&mut self, event: LineEvent, shared: &mut Shared) {
        match event {
            LineEvent::Opened => self.client.greet(shared.now()),
            LineEvent::Beat | LineEvent::Pulse => self.client.ping(shared.now()),
            LineEvent::Message(text) => {
                if let Ok(message) = serde_json::from_str(&text) {
                    self.client.hear(message, shared.now());
                    self.note_roster(shared);
                }
            }
            LineEvent::Lost(reason) => {
                self.client.lose(reason);
                if !self.is_in() {
                    shared.to_room.push(LineOrder::HangUp);
                }
            }
        }
    }

    fn note_roster(&mut self, shared: &mut Shared) {
        let Some(roster) = self.client.roster().filter(|it| !it.members.is_empty()) else {
            return;
        };
        let memory = Some(roster.memory());
        if memory != self.ticket.memory {
            self.ticket.memory = memory;
            shared.host.tab_storage().write(TICKET_KEY, &self.ticket);
        }
        // Somebody who is gone may have been sent to another server, so the rest dial again to follow.
        let is_anybody_gone = roster
            .members
            .iter()
            .any(|it| it.presence == Presence::Gone);
        let misses_somebody = is_anybody_gone && roster.stage != Stage::Playing;
        if misses_somebody && !self.misses_somebody {
            shared.to_room.push(LineOrder::Dial(self.code));
        }
        self.misses_somebody = misses_somebody;
    }

    fn pass_on_choices(&mut self, shared: &Shared) {
        let setup = shared.store.settings().setup;
        self.client.set_profile(profile(shared));
        if std::mem::replace(&mut self.setup, setup) != setup {
            self.client.say(ToServer::Rules(room_rules(shared).key()));
        }
    }
}

fn profile(shared: &Shared) -> Profile {
    let settings = shared.store.settings();
    Profile {
        name: settings.name.clone(),
        skin: settings.skin.id().into(),
    }
}

/// Those of a party on this device, on a board no larger than a room may have.
fn room_rules(shared: &Shared) -> Rules {
    let (mut setup, stage) = (shared.store.settings().setup, shared.choices.stage);
    if setup.board.size(stage).area() > Roster::MAX_CELLS {
        setup.board = Board::Fixed(Size::WIDE);
    }
    let party = setup.rules(2, stage);
    party.with_players(1).unwrap_or(party)
}
