//! Silent sockets and idle rooms.

use futures_util::StreamExt;
use snake_protocol::{CloseReason, ToPad, ToScreen};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Server, eventually, soon};

const IMPATIENT: &[&str] = &["--silence-timeout=1.5"];

#[tokio::test]
async fn a_socket_that_never_greets_is_closed() {
    let server = Server::start(IMPATIENT).await;
    server
        .dial::<ToPad>(1)
        .await
        .expect_close(CloseReason::Silent)
        .await;
}

#[tokio::test]
async fn a_request_that_never_ends_is_cut_off() {
    let server = Server::start(IMPATIENT).await;
    let mut stream = server.tcp().await;
    stream.write_all(b"GET / HTTP/1.1\r\n").await.unwrap();
    assert_eq!(soon(stream.read(&mut [0])).await.unwrap(), 0);
}

/// A browser keeps the socket of a frozen page alive; that must not keep the game running.
#[tokio::test]
async fn a_pad_that_only_pongs_is_dropped() {
    let server = Server::start(IMPATIENT).await;
    let (mut screen, mut pad, joined) = server.pair(1).await;
    let heard = eventually(async || {
        pad.send_raw(Message::Pong(Default::default())).await;
        screen.send_raw(r#"{"ping":0}"#).await;
        Some(screen.next().await).filter(|heard| *heard != Ok(ToScreen::Pong(0)))
    })
    .await;
    assert_eq!(heard, Ok(ToScreen::Dropped(joined.seat)));
    pad.expect_close(CloseReason::Silent).await;
}

#[tokio::test]
async fn a_screen_lives_on_pongs_alone() {
    let server = Server::start(IMPATIENT).await;
    let mut screen = server.host(1).await;
    // Pings come at half the timeout, so three of them outlast it. Reading answers them.
    for _ in 0..3 {
        assert!(soon(screen.socket.next()).await.unwrap().unwrap().is_ping());
    }
    screen.sync().await;
}

#[tokio::test]
async fn a_screen_that_answers_nothing_is_away() {
    let server = Server::start(IMPATIENT).await;
    let (_unread_screen, mut pad, _) = server.pair(1).await;
    let heard = eventually(async || {
        pad.send_raw(r#"{"ping":0}"#).await;
        Some(pad.next().await).filter(|heard| *heard != Ok(ToPad::Pong(0)))
    })
    .await;
    assert_eq!(heard, Ok(ToPad::Waiting));
}

#[tokio::test]
async fn a_room_expires_without_its_screen() {
    let server = Server::start(&["--screen-timeout=0.1"]).await;
    let (screen, mut pad, _) = server.pair(1).await;
    drop(screen);
    pad.expect(ToPad::Waiting).await;
    pad.expect_close(CloseReason::ScreenAway).await;
    server
        .ask_to_join(1, None)
        .await
        .expect_close(CloseReason::NoRoom)
        .await;
}

#[tokio::test]
async fn a_room_expires_without_phones_but_not_with_one() {
    let server = Server::start(&["--idle-timeout=1.5"]).await;
    let (mut screen, mut pad, joined) = server.pair(1).await;
    server.host(2).await.expect_close(CloseReason::Idle).await;
    server
        .ask_to_join(2, None)
        .await
        .expect_close(CloseReason::NoRoom)
        .await;
    pad.assert_steers(&mut screen, joined.seat).await;
}
