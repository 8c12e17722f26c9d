//! The conversations of the three kinds of client.

use std::convert::Infallible;

use serde::Deserialize;
use snake_protocol::limits::SEATS;
use snake_protocol::{
    CloseReason, Direction, FromPad, FromScreen, Input, RoomCode, ToPad, ToScreen,
};

use super::queue::{Mailbox, Outbox, SocketId, queue};
use super::room::{Applicant, Claim};
use super::socket::{Ending, Life, Socket};
use super::{Entrance, Relay};
use crate::quota::Client;

/// A conversation has no result other than how it ended.
type Conversation = Result<Infallible, Ending>;

pub async fn run(relay: &Relay, socket: &mut Socket, client: Client, entrance: Entrance) -> Ending {
    let Err(ending) = match entrance {
        Entrance::Code(Ok(code)) => screen_or_pad(relay, socket, client, code).await,
        Entrance::Code(Err(_)) => Err(CloseReason::BadCode.into()),
        Entrance::OpenPort => simple_client(relay, socket).await,
    };
    ending
}

async fn screen_or_pad(
    relay: &Relay,
    socket: &mut Socket,
    client: Client,
    code: RoomCode,
) -> Conversation {
    let first = socket.first_text().await?;
    match (parse(&first), parse(&first)) {
        (
            Ok(FromScreen::Host {
                secret,
                pads,
                locked,
            }),
            _,
        ) => {
            screen(
                relay,
                socket,
                code,
                Claim {
                    secret,
                    pads,
                    locked,
                },
            )
            .await
        }
        (_, Ok(FromPad::Join { token, name })) => {
            let applicant = token.map_or(Applicant::Newcomer, Applicant::Returning);
            pad(relay, socket, client, code, applicant, &name).await
        }
        _ => Err(CloseReason::Malformed.into()),
    }
}

async fn screen(relay: &Relay, socket: &mut Socket, code: RoomCode, claim: Claim) -> Conversation {
    let (id, outbox, mailbox) = open_queue(relay);
    let room = relay.rooms.host(code, claim, outbox)?;
    let answer = |text: &str| match parse(text)? {
        FromScreen::Ping(number) => Ok(Some(ToScreen::Pong(number))),
        order => room.lock().obey_screen(id, order).map(|()| None),
    };
    let ended = socket
        .converse(mailbox, Life::MessagesOrPongs, answer)
        .await;
    room.lock().screen_left(id);
    ended
}

async fn pad(
    relay: &Relay,
    socket: &mut Socket,
    client: Client,
    code: RoomCode,
    applicant: Applicant,
    name: &str,
) -> Conversation {
    let (id, outbox, mailbox) = open_queue(relay);
    let room = relay.rooms.join(client, code, applicant, name, outbox)?;
    let answer = |text: &str| {
        match parse(text)? {
            FromPad::Ping(number) => return Ok(Some(ToPad::Pong(number))),
            FromPad::Input(input) => room.lock().pass_input(id, input),
            FromPad::Name(name) => room.lock().rename(id, &name),
            _ => return Err(CloseReason::Malformed),
        }
        Ok(None)
    };
    let ended = socket.converse(mailbox, Life::Messages, answer).await;
    room.lock().pad_left(id);
    ended
}

async fn simple_client(relay: &Relay, socket: &mut Socket) -> Conversation {
    if socket.first_text().await?.trim() != "control" {
        return Err(CloseReason::Malformed.into());
    }
    let (id, outbox, mailbox) = open_queue(relay);
    let room = relay.rooms.join_the_only(outbox)?;
    // These clients never say that a button was let go, and a held direction would dash.
    let tap = |direction| {
        let room = room.lock();
        room.pass_input(id, Input::Press(direction));
        room.pass_input(id, Input::Release(direction));
    };
    let answer = |text: &str| {
        match text.trim() {
            "top" => tap(Direction::Up),
            "bottom" => tap(Direction::Down),
            "left" => tap(Direction::Left),
            "right" => tap(Direction::Right),
            "restart" => room.lock().pass_input(id, Input::Restart),
            "control" => {}
            _ => return Err(CloseReason::Malformed),
        }
        Ok(None)
    };
    let ended = socket
        .converse(mailbox, Life::MessagesOrPongs, answer)
        .await;
    room.lock().pad_left(id);
    ended
}

/// The queue holds a full burst of taps from every seat, so that pads within their limit cannot get
/// a healthy screen closed. Only what is actually queued takes memory.
fn open_queue<M>(relay: &Relay) -> (SocketId, Outbox<M>, Mailbox<M>) {
    queue(2 * SEATS * relay.limits.message_burst().get() as usize)
}

fn parse<'a, M: Deserialize<'a>>(text: &'a str) -> Result<M, CloseReason> {
    serde_json::from_str(text).map_err(|_| CloseReason::Malformed)
}
