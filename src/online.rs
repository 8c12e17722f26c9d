//! The socket of a room on a server, which follows the session in and out of that room.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use snake_online::{Member, Presence, Roster, Stage, Status};
use snake_protocol::{RoomCode, Secret};
use snake_session::{Intent, Network, Notice, Storage};

use crate::platform::link::{Link, LinkEvent};
use crate::platform::storage::Area;
use crate::platform::{address, device};
use crate::state::Play;

const TICKET_KEY: &str = "snake.ticket";
const PARAMETER: &str = "join";

/// What gets this tab its seat back after a reload.
#[derive(Serialize, Deserialize)]
struct Ticket {
    code: String,
    secret: Secret,
    memory: Option<Roster>,
}

#[derive(Clone, Copy)]
pub struct Online {
    play: Play,
    link: Link,
    room: RwSignal<Option<(RoomCode, Secret)>>,
}

impl Online {
    /// Joins the room that the address names, if it names one.
    pub fn open(play: Play, typed_code: Option<&str>) -> Self {
        let online = Self {
            play,
            link: Link::new("ws/play"),
            room: RwSignal::new(None),
        };
        online.link.listen(move |event| online.hear(event));
        play.send_messages_with(move |message| online.link.send(&message));
        match typed_code.map(|typed| (typed, typed.parse::<RoomCode>())) {
            Some((_, Ok(code))) => online.join(code),
            Some((typed, Err(error))) => play.send(Intent::Say(Notice::BadRoomCode(
                typed.chars().take(40).collect(),
                error,
            ))),
            None => {}
        }
        Effect::new(move || online.follow_session());
        // Somebody who is gone may have been sent to another server, so the rest dial again to follow.
        let misses_somebody = Memo::new(move |_| {
            let is_gone = |it: &Member| it.presence == Presence::Gone;
            let gathering = play.gathering.read();
            gathering.as_ref().is_some_and(|it| {
                it.roster.stage != Stage::Playing && it.roster.members.iter().any(is_gone)
            })
        });
        Effect::new(move || {
            if misses_somebody.get() {
                online.link.redial();
            }
        });
        online
    }

    /// Opens a new room.
    pub fn invite(self) {
        let [secret, other] = [(); 2].map(|()| Secret::from(device::random_bytes()));
        self.enter(other.room_code(), secret, Network::Found(secret));
    }

    pub fn code(self) -> Option<RoomCode> {
        self.room.get().map(|(code, _)| code)
    }

    fn join(self, code: RoomCode) {
        let kept = Area::Session
            .read(TICKET_KEY)
            .filter(|it: &Ticket| it.code == code.to_string());
        let (secret, memory) = kept.map_or((device::random_bytes().into(), None), |it| {
            (it.secret, it.memory)
        });
        self.enter(code, secret, Network::Join(secret, memory.map(Box::new)));
    }

    fn enter(self, code: RoomCode, secret: Secret, news: Network) {
        self.play.send(Intent::Network(news));
        self.room.set(Some((code, secret)));
        self.link.open(code);
        self.link.set_in_use(true);
    }

    fn hear(self, event: LinkEvent) {
        self.play.send(Intent::Network(match event {
            LinkEvent::Opened => Network::Opened,
            LinkEvent::Beat => Network::Beat,
            LinkEvent::Lost(reason) => Network::Lost(reason),
            LinkEvent::Message(text) => match serde_json::from_str(&text) {
                Ok(message) => Network::Heard(message),
                Err(_) => return,
            },
        }));
    }

    fn follow_session(self) {
        let stay = self.play.gathering.get().zip(self.room.get());
        let code = stay.as_ref().map(|(_, (code, _))| code.to_string());
        address::replace_parameter(PARAMETER, code.as_deref());
        match stay {
            Some((gathering, (code, secret))) if gathering.status == Status::Connected => {
                let memory = Some(gathering.roster.memory()).filter(|it| !it.members.is_empty());
                Area::Session.write(
                    TICKET_KEY,
                    &Ticket {
                        code: code.to_string(),
                        secret,
                        memory,
                    },
                );
            }
            Some((gathering, _))
                if matches!(gathering.status, Status::Dialling | Status::CutOff) => {}
            Some(_) => self.link.close(),
            None => {
                self.link.close();
                Area::Session.remove(TICKET_KEY);
            }
        }
    }
}
