//! Takes a WebSocket from its first message to its close.

mod failed_joins;
mod room;
mod rooms;
mod seats;
mod session;
mod socket;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::response::Response;
use snake_protocol::{CloseReason, CodeError, RoomCode};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::options::Limits;
use crate::quota::{Client, ConnectionQuota};
use rooms::Rooms;
use socket::Socket;

const SWEEP_INTERVAL: Duration = Duration::from_millis(250);

/// The library's default of 128 KiB for each socket would be nearly all of the relay's memory.
const READ_BUFFER_BYTES: usize = 512;

/// Bounds the pongs that the library keeps for a client that pings and never reads.
const WRITE_BUFFER_BYTES: usize = 64 * 1024;

/// The way by which a socket came in.
pub enum Entrance {
    /// `/ws/CODE`. A bad code is refused by a close reason, since pages cannot read an HTTP status.
    Code(Result<RoomCode, CodeError>),
    OpenPort,
}

pub struct Relay {
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    limits: Limits,
    sockets: Arc<ConnectionQuota>,
    rooms: Rooms,
}

impl Relay {
    pub fn new(limits: Limits, phone_addresses: Vec<String>) -> Self {
        Self {
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            limits,
            sockets: ConnectionQuota::new(
                limits.max_connections,
                limits.max_connections_per_address,
            ),
            rooms: Rooms::new(limits, phone_addresses),
        }
    }

    pub fn accept(
        self: Arc<Self>,
        upgrade: WebSocketUpgrade,
        client: Client,
        entrance: Entrance,
    ) -> Response {
        let running = self.tasks.token();
        upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(WRITE_BUFFER_BYTES)
            .max_frame_size(self.limits.max_message_bytes)
            .max_message_size(self.limits.max_message_bytes)
            .on_upgrade(async move |websocket| {
                let socket = Socket::new(websocket, &self.limits);
                let ending = match self.sockets.admit(client) {
                    Some(_permit) => session::run(&self, &socket, client, entrance).await,
                    None => CloseReason::TooManyConnections.into(),
                };
                socket.close(ending).await;
                drop(running);
            })
    }

    pub fn shut_down(&self) {
        self.stopping.cancel();
        self.rooms.shut_down();
    }

    pub async fn sweep_forever(&self) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            self.rooms.sweep();
        }
    }
}
