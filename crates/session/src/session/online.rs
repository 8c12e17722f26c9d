//! Playing in a room on a server. The [`Client`] knows the round; here that becomes the session's
//! run and phase, and the player's controls become turns and orders.

use snake_core::{Rules, Size};
use snake_online::{Client, Id, Profile, Roster, Stage, Status, ToClient, ToServer};
use snake_protocol::{CloseReason, Secret};

use super::{COUNT_MS, Session, dealing};
use crate::alarm::Stride;
use crate::choice::Choice;
use crate::intent::{Control, Intent};
use crate::kind::{Deal, Mode, Online};
use crate::phase::State;
use crate::run::Run;
use crate::setup::{Board, Setup};

/// What a room's socket and its card can tell a session.
#[derive(Clone, Debug, PartialEq)]
pub enum Network {
    /// A new room, with the menu's rules.
    Found(Secret),
    /// Somebody's room, with what is remembered of it from before a reload.
    Join(Secret, Option<Box<Roster>>),
    Opened,
    /// A second has passed.
    Beat,
    Heard(ToClient),
    Lost(Option<CloseReason>),
    Order(ToServer),
}

/// A room, as its card shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Gathering {
    pub status: Status,
    /// Empty until the server has answered.
    pub roster: Roster,
    pub you: Id,
    /// Where others can load the page, likeliest first.
    pub addresses: Vec<String>,
}

impl Gathering {
    pub fn is_host(&self) -> bool {
        self.roster.host == self.you
    }
}

/// This page's stay in a room.
pub(super) struct Stay {
    client: Client,
    /// The menu's choices when they were last looked at. The host's changes become the room's.
    setup: Setup,
}

impl Session {
    pub fn gathering(&self) -> Option<Gathering> {
        let client = &self.stay.as_ref()?.client;
        Some(Gathering {
            status: client.status(),
            roster: client.roster().cloned().unwrap_or_default(),
            you: client.id().clone(),
            addresses: client.addresses().into(),
        })
    }

    /// To the room's server and back.
    pub fn round_trip_ms(&self) -> Option<u32> {
        Some(self.stay.as_ref()?.client.round_trip_ms())
    }

    /// What is to be sent to the room's server.
    pub fn take_outgoing(&mut self) -> Vec<ToServer> {
        let mut outgoing = std::mem::take(&mut self.farewell)
            .then_some(ToServer::Leave)
            .into_iter()
            .collect::<Vec<_>>();
        outgoing.extend(
            self.stay
                .iter_mut()
                .flat_map(|stay| stay.client.take_outgoing()),
        );
        outgoing
    }

    pub(super) fn hear(&mut self, news: Network) -> Option<State> {
        let now = self.host.steady_ms();
        match (news, self.stay.as_mut().map(|stay| &mut stay.client)) {
            (Network::Found(secret), _) => {
                return Some(self.enter_room(secret, Some(Roster::new(self.room_rules()))));
            }
            (Network::Join(secret, memory), _) => {
                return Some(self.enter_room(secret, memory.map(|it| *it)));
            }
            (_, None) => {}
            (Network::Opened, Some(client)) => client.greet(now),
            (Network::Beat, Some(client)) => client.ping(now),
            (Network::Heard(message), Some(client)) => client.hear(message, now),
            (Network::Lost(reason), Some(client)) => client.lose(reason),
            (Network::Order(order), Some(client)) => client.say(order),
        }
        None
    }

    /// Answers whether the room has dealt with `intent`. There, nobody pauses or restarts alone.
    pub(super) fn room_takes(&mut self, intent: &Intent) -> bool {
        let Some(Stay { client, .. }) = &mut self.stay else {
            return false;
        };
        let now = self.host.steady_ms();
        match *intent {
            Intent::Control(source, Control::Press(way)) => {
                if self.devices.snake_of(source, &self.run.mode).is_some() {
                    client.press(way, now);
                }
            }
            Intent::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                client.set_away(is_hidden);
            }
            Intent::Start | Intent::Restart | Intent::GoOn => client.say(ToServer::Start),
            Intent::Disconnected(source) => self.devices.disconnect(source),
            Intent::Wake => client.advance(now),
            Intent::Pause | Intent::LostFocus | Intent::Closing | Intent::Continue => {}
            _ => return false,
        }
        true
    }

    pub(super) fn leave_room(&mut self) {
        self.farewell |= self.stay.take().is_some();
    }

    /// Makes the board and the phase those of the room, and the room's rules those of its host.
    pub(super) fn follow_room(&mut self) {
        let (setup, rules, profile) = (self.settings().setup, self.room_rules(), self.profile());
        let Some(stay) = &mut self.stay else { return };
        stay.client.set_profile(profile);
        if std::mem::replace(&mut stay.setup, setup) != setup {
            stay.client.say(ToServer::Rules(rules.key()));
        }
        self.events.extend(stay.client.take_events());
        let next = self.show_round().unwrap_or(State::Menu);
        if next == State::Menu && self.state != State::Menu {
            self.load(dealing::preview(setup, &self.menu));
        }
        self.state = next;
    }

    fn show_round(&mut self) -> Option<State> {
        let client = &self.stay.as_ref()?.client;
        let is_in = matches!(client.status(), Status::Connected | Status::CutOff);
        let (outlook, roster) = (client.outlook().filter(|_| is_in)?, client.roster()?);
        let mode = Mode::Online(Online {
            roster: roster.clone(),
            you: client.snake(),
        });
        let is_same_round =
            self.run.mode.online().is_some() && self.run.game().seed() == outlook.certain().seed();
        if is_same_round {
            self.run.mode = mode;
        } else {
            self.run = Run::new(self.new_id(), mode, Deal::of(outlook.replay()));
            self.state = State::Ready;
        }
        self.run.mirror(outlook);

        let (guess, now) = (outlook.guess(), self.host.steady_ms());
        let (started_at, duration_ms) = (
            client.on_own_clock(guess.stepped_at),
            guess.due_at - guess.stepped_at,
        );
        self.stride = (is_same_round && guess.game().steps() > 0).then_some(Stride {
            started_at,
            duration_ms,
        });
        let counts_left = ((started_at - now) / COUNT_MS)
            .ceil()
            .clamp(1.0, dealing::COUNT_FROM.into());
        if roster.stage != Stage::Playing && outlook.certain().outcome().is_some() {
            self.alarm.stop();
            self.run.settle_on(outlook.replay());
            Some(match std::mem::replace(&mut self.state, State::Running) {
                finished @ State::Finished(_) => finished,
                _ => self.finish(),
            })
        } else if guess.game().steps() == 0 {
            self.alarm
                .ring_at(Some(started_at - (counts_left - 1.0) * COUNT_MS));
            Some(State::Countdown(counts_left as u8))
        } else {
            self.alarm.ring_at(client.next_step());
            Some(State::Running)
        }
    }

    fn enter_room(&mut self, secret: Secret, memory: Option<Roster>) -> State {
        self.leave();
        (self.menu.in_lobby, self.menu.invitation, self.editor) = (false, None, None);
        let mut client = Client::new(secret, self.profile(), memory);
        client.set_away(self.is_hidden);
        self.stay = Some(Stay {
            client,
            setup: self.settings().setup,
        });
        State::Menu
    }

    fn profile(&self) -> Profile {
        Profile {
            name: self.settings().name.clone(),
            skin: self.settings().skin.id().into(),
        }
    }

    /// Those of a party on this device, on a board no larger than a room may have.
    fn room_rules(&self) -> Rules {
        let mut setup = self.settings().setup;
        if setup.board.size(self.menu.stage).area() > Roster::MAX_CELLS {
            setup.board = Board::Fixed(Size::WIDE);
        }
        let party = setup.rules(2, self.menu.stage);
        party.with_players(1).unwrap_or(party)
    }
}
