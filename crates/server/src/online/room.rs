//! One table, with its members' sockets and its clock.

use std::collections::HashMap;
use std::time::Duration;

use axum::extract::ws::Message;
use parking_lot::Mutex;
use snake_online::{Hello, Id, Post, Roster, Table, ToClient, ToServer};
use snake_protocol::CloseReason;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use crate::sockets::Wire;

pub struct OnlineRoom {
    pub closing: CancellationToken,
    opened_at: Instant,
    state: Mutex<State>,
    /// Tells the clock that something has become due sooner.
    hurry: Notify,
}

struct State {
    table: Table,
    wires: HashMap<Id, Wire>,
    wakes_at: f64,
}

impl OnlineRoom {
    pub fn open(memory: &Roster, closing: CancellationToken) -> Result<Self, CloseReason> {
        let seed = getrandom::u64().map_err(|_| CloseReason::ShuttingDown)?;
        let table = Table::open(memory, seed, 0.0).ok_or(CloseReason::BadRules)?;
        Ok(Self {
            closing,
            opened_at: Instant::now(),
            state: Mutex::new(State {
                table,
                wires: HashMap::new(),
                wakes_at: 0.0,
            }),
            hurry: Notify::new(),
        })
    }

    pub fn knows(&self, hello: &Hello) -> bool {
        self.state
            .lock()
            .table
            .roster()
            .member(&Id::from(&hello.secret))
            .is_some()
    }

    pub fn is_deserted(&self) -> bool {
        self.state.lock().wires.is_empty()
    }

    pub fn greet(
        &self,
        hello: &Hello,
        wire: &Wire,
        addresses: &[String],
    ) -> Result<Id, CloseReason> {
        self.act(|state, now| {
            let id = state.table.greet(hello, now)?;
            if let Some(older) = state.wires.insert(id.clone(), wire.clone()) {
                older.end(CloseReason::Replaced.into());
            }
            wire.outbox().send(ToClient::Welcome(addresses.into()));
            Ok(id)
        })
    }

    pub fn hear(&self, id: &Id, wire: &Wire, message: ToServer) {
        self.act(|state, now| {
            if state.wires.get(id) == Some(wire) {
                state.table.hear(id, message, now);
            }
        });
    }

    pub fn lose(&self, id: &Id, wire: &Wire) {
        self.act(|state, now| {
            if state.wires.get(id) == Some(wire) {
                state.wires.remove(id);
                state.table.lose(id, now);
            }
        });
    }

    /// Wakes the table whenever it asks, until it has no members or is closed.
    pub async fn keep_time(&self) {
        let ticking = async {
            while let Some(wakes_at) = self.wake() {
                let due = self.opened_at + Duration::from_secs_f64(wakes_at.max(0.0) / 1000.0);
                _ = timeout_at(due, self.hurry.notified()).await;
            }
        };
        self.closing.run_until_cancelled(ticking).await;
        for (_, wire) in self.state.lock().wires.drain() {
            wire.end(CloseReason::ShuttingDown.into());
        }
    }

    fn wake(&self) -> Option<f64> {
        self.act(|state, now| {
            state.table.wake(now);
            state.wakes_at = state.table.next_wake(now);
            (!state.table.roster().members.is_empty()).then_some(state.wakes_at)
        })
    }

    /// Does something to the table, and then what the table asks for.
    fn act<T>(&self, act: impl FnOnce(&mut State, f64) -> T) -> T {
        let (mut state, now) = (
            self.state.lock(),
            self.opened_at.elapsed().as_secs_f64() * 1000.0,
        );
        let answer = act(&mut state, now);
        for post in state.table.take_posts() {
            state.deliver(post);
        }
        if state.table.next_wake(now) < state.wakes_at {
            self.hurry.notify_one();
        }
        answer
    }
}

impl State {
    fn deliver(&mut self, post: Post) {
        match post {
            Post::To(id, message) => self
                .wires
                .get(&id)
                .into_iter()
                .for_each(|it| it.outbox().send(&message)),
            Post::ToAll(message) => {
                let text = Message::text(serde_json::to_string(&message).unwrap_or_default());
                self.wires.values().for_each(|wire| wire.send(text.clone()));
            }
            Post::Close(id, reason) => {
                if let Some(wire) = self.wires.get(&id) {
                    wire.end(reason.into());
                }
            }
        }
    }
}
