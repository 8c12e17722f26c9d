//! The bounded queue from a room to one socket. A room never waits for a client.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use snake_protocol::CloseReason;
use tokio::sync::mpsc;

/// Tells a socket apart from the one that replaced it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u64);

/// The room's end.
pub struct Outbox<M> {
    id: SocketId,
    sender: mpsc::Sender<M>,
    verdict: Arc<OnceLock<CloseReason>>,
}

/// The socket's end.
pub struct Mailbox<M> {
    receiver: mpsc::Receiver<M>,
    verdict: Arc<OnceLock<CloseReason>>,
}

pub fn queue<M>(capacity: usize) -> (SocketId, Outbox<M>, Mailbox<M>) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let id = SocketId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let (sender, receiver) = mpsc::channel(capacity);
    let verdict = Arc::default();
    let outbox = Outbox {
        id,
        sender,
        verdict: Arc::clone(&verdict),
    };
    (id, outbox, Mailbox { receiver, verdict })
}

impl<M> Outbox<M> {
    pub fn leads_to(&self, socket: SocketId) -> bool {
        self.id == socket
    }

    /// A full queue closes the socket, so that its client never sees a gap.
    pub fn send(&self, message: M) {
        if self.sender.try_send(message).is_err() {
            self.verdict.get_or_init(|| CloseReason::TooSlow);
        }
    }

    /// Closes the socket once it has sent what is queued.
    pub fn close(self, reason: CloseReason) {
        self.verdict.get_or_init(|| reason);
    }
}

impl<M> Mailbox<M> {
    pub async fn next(&mut self) -> Result<M, CloseReason> {
        match (self.receiver.recv().await, self.verdict.get()) {
            (_, Some(CloseReason::TooSlow)) => Err(CloseReason::TooSlow),
            (Some(message), _) => Ok(message),
            (None, verdict) => Err(verdict.copied().unwrap_or(CloseReason::ShuttingDown)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn closing_delivers_what_is_queued_first() {
        let (_, outbox, mut mailbox) = queue(2);
        outbox.send(1);
        outbox.close(CloseReason::Replaced);
        assert_eq!(mailbox.next().await, Ok(1));
        assert_eq!(mailbox.next().await, Err(CloseReason::Replaced));
    }

    #[tokio::test]
    async fn overflowing_delivers_nothing_late() {
        let (_, outbox, mut mailbox) = queue(2);
        (1..=3).for_each(|n| outbox.send(n));
        assert_eq!(mailbox.next().await, Err(CloseReason::TooSlow));
    }
}
