//! One WebSocket, with the guards that apply whoever is on it.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Serialize;
use snake_protocol::CloseReason;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tungstenite::error::ProtocolError;

use super::queue::Mailbox;
use crate::options::Limits;

/// How long a client gets to read why it is being closed.
const CLOSE_GRACE: Duration = Duration::from_secs(1);

/// Why a conversation is over.
pub enum Ending {
    ClientLeft,
    Closed(CloseReason),
}

impl From<CloseReason> for Ending {
    fn from(reason: CloseReason) -> Self {
        Self::Closed(reason)
    }
}

impl From<axum::Error> for Ending {
    fn from(error: axum::Error) -> Self {
        use tungstenite::Error::{Capacity, Protocol, Utf8};
        match error.into_inner().downcast_ref() {
            Some(Capacity(_)) => CloseReason::TooLarge.into(),
            Some(Protocol(ProtocolError::ResetWithoutClosingHandshake)) => Self::ClientLeft,
            Some(Protocol(_) | Utf8(_)) => CloseReason::Malformed.into(),
            _ => Self::ClientLeft,
        }
    }
}

/// What shows that a client is still there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Life {
    Messages,
    MessagesOrPongs,
}

pub struct Socket {
    websocket: WebSocket,
    rate: DefaultDirectRateLimiter,
    patience: Duration,
    stopping: CancellationToken,
}

impl Socket {
    pub fn new(websocket: WebSocket, limits: &Limits, stopping: CancellationToken) -> Self {
        let quota = Quota::per_second(limits.max_message_rate).allow_burst(limits.message_burst());
        Self {
            websocket,
            rate: RateLimiter::direct(quota),
            patience: limits.silence_timeout,
            stopping,
        }
    }

    pub async fn first_text(&mut self) -> Result<Utf8Bytes, Ending> {
        let (stopping, deadline) = (self.stopping.clone(), Instant::now() + self.patience);
        loop {
            tokio::select! {
                biased;
                () = stopping.cancelled() => return Err(CloseReason::ShuttingDown.into()),
                text = self.receive() => if let Some(text) = text? {
                    return Ok(text);
                },
                () = sleep_until(deadline) => return Err(CloseReason::Silent.into()),
            }
        }
    }

    /// Sends what arrives in the mailbox, and hands each text to `answer`, until something ends it.
    pub async fn converse<M: Serialize>(
        &mut self,
        mut mailbox: Mailbox<M>,
        life: Life,
        mut answer: impl FnMut(&str) -> Result<Option<M>, CloseReason>,
    ) -> Result<Infallible, Ending> {
        let mut stopping = pin!(self.stopping.clone().cancelled_owned());
        let mut last_heard = Instant::now();
        // Moved only when it rings, which is far cheaper than at every message.
        let mut alarm = pin!(sleep(self.patience / 2));
        loop {
            tokio::select! {
                biased;
                () = &mut stopping => return Err(CloseReason::ShuttingDown.into()),
                message = mailbox.next() => self.send_json(&message?).await?,
                text = self.receive() => {
                    let text = text?;
                    if text.is_some() || life == Life::MessagesOrPongs {
                        last_heard = Instant::now();
                    }
                    if let Some(text) = text && let Some(reply) = answer(&text)? {
                        self.send_json(&reply).await?;
                    }
                }
                () = &mut alarm => alarm.as_mut().reset(self.check_life(life, last_heard).await?),
            }
        }
    }

    /// Returns when to check again.
    async fn check_life(&mut self, life: Life, last_heard: Instant) -> Result<Instant, Ending> {
        let now = Instant::now();
        let (ping_at, give_up_at) = (last_heard + self.patience / 2, last_heard + self.patience);
        if now >= give_up_at {
            return Err(CloseReason::Silent.into());
        }
        if life == Life::MessagesOrPongs {
            if now < ping_at {
                return Ok(ping_at);
            }
            self.send(Message::Ping(Default::default())).await?;
        }
        Ok(give_up_at)
    }

    /// The next text, or `None` for a ping or pong.
    async fn receive(&mut self) -> Result<Option<Utf8Bytes>, Ending> {
        let message = self.websocket.recv().await.ok_or(Ending::ClientLeft)??;
        self.rate.check().map_err(|_| CloseReason::TooFast)?;
        match message {
            Message::Text(text) => Ok(Some(text)),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Binary(_) => Err(CloseReason::Binary.into()),
            Message::Close(_) => Err(Ending::ClientLeft),
        }
    }

    async fn send_json(&mut self, message: &impl Serialize) -> Result<(), Ending> {
        let json = serde_json::to_string(message).map_err(axum::Error::new)?;
        self.send(Message::text(json)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        let sent = timeout(self.patience, self.websocket.send(message)).await;
        Ok(sent.map_err(|_| CloseReason::TooSlow)??)
    }

    /// Hanging up on unread data resets the connection, which can destroy the reason on its way.
    /// So this lingers until the client has answered.
    pub async fn close(mut self, ending: Ending) {
        let farewell = async {
            if let Ending::Closed(reason) = ending {
                let frame = CloseFrame {
                    code: reason.code(),
                    reason: reason.text().into(),
                };
                self.websocket
                    .send(Message::Close(Some(frame)))
                    .await
                    .ok()?;
                if reason == CloseReason::TooLarge {
                    // The rest of that message is never read, so neither is an answer behind it.
                    std::future::pending::<()>().await;
                }
            }
            while self.websocket.recv().await?.is_ok() {}
            Some(())
        };
        let _ = timeout(CLOSE_GRACE, farewell).await;
    }
}
