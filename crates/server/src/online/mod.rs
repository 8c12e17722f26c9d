//! Rooms in which the server runs the game. The rules of a room are [`snake_online::Table`]'s; here
//! it gets its sockets and its clock.

mod room;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::WebSocketUpgrade;
use axum::response::Response;
use parking_lot::Mutex;
use serde_json::Value;
use snake_online::{Hello, Id, ToServer, VERSION};
use snake_protocol::{CloseReason, RoomCode};

use crate::options::Limits;
use crate::quota::Client;
use crate::sockets::{Ending, FailedJoins, Gate, Life, Socket, parse};
use room::OnlineRoom;

/// After a restart, all the rooms of a school or an office come back at once.
const RETURNS_PER_JOIN: usize = 5;

pub struct OnlineRooms {
    gate: Gate,
    limits: Limits,
    addresses: Vec<String>,
    rooms: Mutex<HashMap<RoomCode, Arc<OnlineRoom>>>,
    /// Of newcomers, and apart from them of those who remember a room.
    failed_joins: Mutex<[FailedJoins; 2]>,
}

impl OnlineRooms {
    pub fn new(gate: Gate, limits: Limits, addresses: Vec<String>) -> Self {
        Self {
            gate,
            limits,
            addresses,
            rooms: Mutex::default(),
            failed_joins: [1, RETURNS_PER_JOIN]
                .map(|times| {
                    FailedJoins::new(
                        limits.max_failed_joins.saturating_mul(times),
                        limits.failed_join_window,
                    )
                })
                .into(),
        }
    }

    pub fn accept(
        self: Arc<Self>,
        upgrade: WebSocketUpgrade,
        client: Client,
        code: Option<RoomCode>,
    ) -> Response {
        self.gate
            .clone()
            .accept(upgrade, client, async move |socket| {
                let Err(ending) = self.talk(&socket, client, code).await;
                ending
            })
    }

    async fn talk(
        self: &Arc<Self>,
        socket: &Socket,
        client: Client,
        code: Option<RoomCode>,
    ) -> Result<Infallible, Ending> {
        let code = code.ok_or(CloseReason::BadCode)?;
        let hello = read_hello(&socket.greeting(&self.gate.stopping).await?)?;
        let (room, id) = self.join(client, code, &hello, socket)?;
        let handle = |text: &str| parse(text).map(|message| room.hear(&id, &socket.wire, message));
        // A hidden tab's timers crawl, but its browser still answers pings.
        let ended = socket.listen(Life::MessagesOrPongs, handle).await;
        room.lose(&id, &socket.wire);
        ended
    }

    fn join(
        self: &Arc<Self>,
        client: Client,
        code: RoomCode,
        hello: &Hello,
        socket: &Socket,
    ) -> Result<(Arc<OnlineRoom>, Id), CloseReason> {
        let (mut rooms, mut failed_joins) = (self.rooms.lock(), self.failed_joins.lock());
        let is_return = hello
            .memory
            .as_ref()
            .is_some_and(|it| !it.members.is_empty());
        let failed_joins = &mut failed_joins[usize::from(is_return)];
        failed_joins.sweep(Instant::now());
        let known = rooms.get(&code).cloned();
        let is_member = || known.as_ref().is_some_and(|room| room.knows(hello));
        if !failed_joins.may_try(client, code) && !is_member() {
            return Err(CloseReason::TooManyFailedJoins);
        }
        // Opening a room counts too, or it would be a way to guess codes without limit.
        if known.is_none() {
            failed_joins.record(client, code);
        }
        let room = match (known, &hello.memory) {
            (Some(room), _) => room,
            (None, Some(memory)) => {
                if rooms.len() >= self.limits.max_online_rooms {
                    // Otherwise one client could fill the server by opening rooms and walking away.
                    let deserted = rooms.extract_if(|_, room| room.is_deserted()).next();
                    deserted
                        .ok_or(CloseReason::TooManyRooms)?
                        .1
                        .closing
                        .cancel();
                }
                let room = Arc::new(OnlineRoom::open(memory, self.gate.stopping.child_token())?);
                rooms.insert(code, Arc::clone(&room));
                self.gate
                    .tasks
                    .spawn(Arc::clone(self).run(code, Arc::clone(&room)));
                room
            }
            (None, None) => return Err(CloseReason::NoRoom),
        };
        let id = room.greet(hello, &socket.wire, &self.addresses)?;
        Ok((room, id))
    }

    async fn run(self: Arc<Self>, code: RoomCode, room: Arc<OnlineRoom>) {
        room.keep_time().await;
        let mut rooms = self.rooms.lock();
        if rooms
            .get(&code)
            .is_some_and(|listed| Arc::ptr_eq(listed, &room))
        {
            rooms.remove(&code);
        }
    }
}

/// The version is looked at first, since the rest of another version's hello may be anything.
fn read_hello(text: &str) -> Result<Box<Hello>, CloseReason> {
    let version = parse::<Value>(text)?["hello"]["version"].as_u64();
    match (version, parse(text)) {
        (Some(version), _) if version != u64::from(VERSION) => Err(CloseReason::OtherVersion),
        (_, Ok(ToServer::Hello(hello))) => Ok(hello),
        _ => Err(CloseReason::Malformed),
    }
}
