//! Rooms in which the server runs the game. What a table allows is tested in `snake-online`.

use serde_json::json;
use snake_core::{Difficulty, Rules, Size};
use snake_online::{Hello, Profile, Roster, ToClient, ToServer, VERSION};
use snake_protocol::CloseReason;

use crate::support::{Client, Endpoint, Server, code, secret};

type Page = Client<ToClient>;

async fn dial(server: &Endpoint, room: u8) -> Page {
    server
        .dial_with(&format!("/ws/play/{}", code(room)), &[])
        .await
        .unwrap()
}

async fn greet(server: &Endpoint, room: u8, member: u8, opens: bool) -> Page {
    let rules = Rules::new(Size::SMALL, Difficulty::Hell.pace());
    let mut page = dial(server, room).await;
    let memory = opens.then(|| Roster::new(rules));
    let hello = Hello {
        version: VERSION,
        secret: secret(member),
        sent: 0.0,
        profile: Profile::default(),
        memory,
    };
    page.send(ToServer::Hello(hello.into())).await;
    page
}

/// Reads on until `wanted` likes a message, or the socket is closed.
async fn until(
    page: &mut Page,
    wanted: impl Fn(&ToClient) -> bool,
) -> Result<ToClient, CloseReason> {
    loop {
        let message = page.next().await?;
        if wanted(&message) {
            return Ok(message);
        }
    }
}

pub async fn enter(server: &Endpoint, room: u8, member: u8, opens: bool) -> Page {
    let mut page = greet(server, room, member, opens).await;
    assert!(matches!(page.next().await, Ok(ToClient::Welcome(_))));
    page
}

async fn refusal(mut page: Page) -> CloseReason {
    until(&mut page, |_| false).await.unwrap_err()
}

#[tokio::test]
async fn the_server_plays_a_round_and_passes_turns_on() {
    let server = Server::start(&[]).await;
    let mut host = enter(&server, 1, 1, true).await;
    let mut guest = enter(&server, 1, 2, false).await;
    host.send(ToServer::Start).await;
    host.send(ToServer::Turn {
        round: 1,
        step: 0,
        way: 0,
    })
    .await;
    let turn = until(&mut guest, |it| matches!(it, ToClient::Turn(_))).await;
    assert!(matches!(turn, Ok(ToClient::Turn(turn)) if (turn.snake, turn.way) == (0, 0)));
    until(&mut guest, |it| *it == ToClient::Step(1))
        .await
        .unwrap();
    host.send(ToServer::Leave).await;
    assert_eq!(refusal(host).await, CloseReason::Removed);
}

#[tokio::test]
async fn forty_rooms_of_one_address_form_again_from_the_first_releases_hello() {
    let server = Server::start(&[]).await;
    let rules = Rules::new(Size::SMALL, Difficulty::Hell.pace()).key();
    let mut pages = Vec::new();
    for room in 0..40 {
        let (id, profile) = (
            code(room).to_string(),
            json!({ "name": "Ada", "skin": "ocean" }),
        );
        let memory = json!({
            "rules": rules, "members": [{ "id": id, "profile": profile, "presence": "here" }],
            "host": id, "seats": [{ "member": id }, "bot", "empty", "empty"], "wins": [2, 1, 0, 0],
            "is_locked": true, "stage": "between", "round": 3
        });
        let hello = json!({ "version": 1, "secret": secret(room), "sent": 0, "profile": profile, "memory": memory });
        let mut page = dial(&server, room).await;
        page.send(json!({ "hello": hello })).await;
        let heard = until(&mut page, |it| matches!(it, ToClient::Roster(_))).await;
        assert!(matches!(heard, Ok(ToClient::Roster(it)) if it.wins == [2, 1, 0, 0]));
        pages.push(page);
    }
}

#[tokio::test]
async fn refusals_are_named() {
    let server = Server::start(&["--max-online-rooms=1", "--max-failed-joins=3"]).await;
    let first = enter(&server, 1, 1, true).await;
    let _second = enter(&server, 1, 1, false).await;
    assert_eq!(refusal(first).await, CloseReason::Replaced);
    assert_eq!(
        refusal(greet(&server, 2, 2, true).await).await,
        CloseReason::TooManyRooms
    );
    for (hello, reason) in [
        (
            json!({ "hello": { "version": VERSION + 1, "more": [] } }),
            CloseReason::OtherVersion,
        ),
        (
            json!({ "hello": { "version": VERSION } }),
            CloseReason::Malformed,
        ),
        (json!("start"), CloseReason::Malformed),
    ] {
        let mut page = dial(&server, 1).await;
        page.send(hello).await;
        assert_eq!(refusal(page).await, reason);
    }
    for (room, reason) in [
        (2, CloseReason::NoRoom),
        (3, CloseReason::NoRoom),
        (4, CloseReason::TooManyFailedJoins),
    ] {
        assert_eq!(refusal(greet(&server, room, 2, false).await).await, reason);
    }
    enter(&server, 1, 1, false).await;
}

#[tokio::test]
async fn a_relays_room_with_the_same_code_is_another_room() {
    let server = Server::start(&[]).await;
    let _screen = server.host(1).await;
    assert_eq!(
        refusal(greet(&server, 1, 1, false).await).await,
        CloseReason::NoRoom
    );
}
