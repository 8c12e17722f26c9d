//! Who may do what.

use snake_protocol::{CloseReason, FromPad, FromScreen, Seat, Secret, ToPad, ToScreen};

use crate::support::{PadClient, ScreenClient, Server, code, eventually, secret};

#[tokio::test]
async fn a_pad_reaches_only_its_own_room() {
    let server = Server::start(&[]).await;
    let (mut screen, mut pad, joined) = server.pair(1).await;
    let (mut other_screen, _other_pad, _) = server.pair(2).await;
    pad.assert_steers(&mut screen, joined.seat).await;
    server
        .ask_to_join(2, Some(joined.token))
        .await
        .expect_close(CloseReason::SeatGone)
        .await;
    other_screen.sync().await;
}

#[tokio::test]
async fn a_pad_cannot_pose_as_the_screen() {
    let server = Server::start(&[]).await;
    let (mut screen, mut bystander, _) = server.pair(1).await;
    let host = FromScreen::Host {
        secret: secret(2),
        pads: Vec::new(),
        locked: false,
    };
    for order in [
        FromScreen::Remove(Seat::ALL[0]),
        FromScreen::Lock(true),
        host.clone(),
    ] {
        let (mut pad, joined) = server.join(1, None, &mut screen).await;
        pad.send(order).await;
        pad.expect_close(CloseReason::Malformed).await;
        screen.expect(ToScreen::Dropped(joined.seat)).await;
    }
    let mut pretender: ScreenClient = server.dial(1).await;
    pretender.send(host).await;
    pretender.expect_close(CloseReason::WrongSecret).await;
    bystander.assert_steers(&mut screen, Seat::ALL[0]).await;
}

#[tokio::test]
async fn a_room_that_is_not_open_needs_its_secret_too() {
    let server = Server::start(&[]).await;
    let mut pretender: ScreenClient = server.dial(1).await;
    pretender
        .send(FromScreen::Host {
            secret: secret(2),
            pads: Vec::new(),
            locked: false,
        })
        .await;
    pretender.expect_close(CloseReason::WrongSecret).await;
}

#[tokio::test]
async fn a_pad_cannot_take_or_speak_for_another_seat() {
    let server = Server::start(&[]).await;
    let (mut screen, mut owner, joined) = server.pair(1).await;
    server
        .ask_to_join(1, Some([0; 16].into()))
        .await
        .expect_close(CloseReason::SeatGone)
        .await;
    let (mut other, second) = server.join(1, None, &mut screen).await;
    other
        .send_raw(r#"{"input":{"seat":0,"input":"restart"}}"#)
        .await;
    other.expect_close(CloseReason::Malformed).await;
    screen.expect(ToScreen::Dropped(second.seat)).await;
    owner.assert_steers(&mut screen, joined.seat).await;
}

async fn refusal(server: &Server, headers: &[(&'static str, &str)]) -> Option<u16> {
    server
        .dial_with::<ToPad>(&format!("/ws/{}", code(1)), headers)
        .await
        .err()
}

#[tokio::test]
async fn only_the_servers_own_pages_may_connect() {
    let server = Server::start(&[]).await;
    let own = format!("http://127.0.0.1:{}", server.port);
    assert_eq!(refusal(&server, &[("origin", &own)]).await, None);
    let by_name = [("origin", "https://snake.test"), ("host", "snake.test")];
    assert_eq!(refusal(&server, &by_name).await, None);
    let through_trunk = [
        ("origin", "http://localhost:8080"),
        ("x-forwarded-host", "localhost:8080"),
    ];
    assert_eq!(refusal(&server, &through_trunk).await, None);
    for other in [
        "http://other.test",
        "http://127.0.0.1:1",
        "null",
        "file://",
        "",
    ] {
        assert_eq!(
            refusal(&server, &[("origin", other)]).await,
            Some(403),
            "{other}"
        );
    }
}

#[tokio::test]
async fn flags_allow_other_origins() {
    let flags = [
        "--allow-origin=http://a.test,http://b.test:81",
        "--public-url=https://c.test/x",
    ];
    let server = Server::start(&flags).await;
    for allowed in ["http://a.test", "http://b.test:81", "https://c.test"] {
        assert_eq!(
            refusal(&server, &[("origin", allowed)]).await,
            None,
            "{allowed}"
        );
    }
    for other in [
        "https://a.test",
        "http://b.test",
        "http://a.test.other.test",
    ] {
        assert_eq!(
            refusal(&server, &[("origin", other)]).await,
            Some(403),
            "{other}"
        );
    }
}

/// Tries a room that is not open, on behalf of these addresses.
async fn guess(server: &Server, room: u8, forwarded_for: &str) -> CloseReason {
    let (path, headers) = (
        format!("/ws/{}", code(room)),
        [("x-forwarded-for", forwarded_for)],
    );
    let mut pad: PadClient = server.dial_with(&path, &headers).await.unwrap();
    pad.send(FromPad::Join {
        token: None,
        name: String::new(),
    })
    .await;
    pad.next().await.unwrap_err()
}

#[tokio::test]
async fn forwarded_addresses_are_ignored_by_default() {
    let server = Server::start(&["--max-failed-joins=1"]).await;
    assert_eq!(guess(&server, 1, "192.0.2.1").await, CloseReason::NoRoom);
    assert_eq!(
        guess(&server, 2, "192.0.2.9").await,
        CloseReason::TooManyFailedJoins
    );
}

#[tokio::test]
async fn the_flag_trusts_the_last_forwarded_address() {
    let server = Server::start(&["--max-failed-joins=1", "--trust-forwarded"]).await;
    assert_eq!(guess(&server, 1, "192.0.2.1").await, CloseReason::NoRoom);
    assert_eq!(guess(&server, 2, "192.0.2.9").await, CloseReason::NoRoom);
    assert_eq!(
        guess(&server, 3, "192.0.2.3, 192.0.2.1").await,
        CloseReason::TooManyFailedJoins
    );
    assert_eq!(guess(&server, 4, "2001:db8::1").await, CloseReason::NoRoom);
    assert_eq!(
        guess(&server, 5, "2001:db8::2").await,
        CloseReason::TooManyFailedJoins
    );
    assert_eq!(
        guess(&server, 6, "2001:db8:0:1::1").await,
        CloseReason::NoRoom
    );
}

#[tokio::test]
async fn after_too_many_guesses_only_a_seated_phone_gets_in() {
    let server = Server::start(&["--max-failed-joins=2"]).await;
    let (mut screen, _pad, joined) = server.pair(1).await;
    let made_up = Some([0; 16].into());
    for room in [2, 3] {
        let guess = server.ask_to_join(room, None).await;
        guess.expect_close(CloseReason::NoRoom).await;
        let guess = server.ask_to_join(room, made_up).await;
        guess.expect_close(CloseReason::ScreenAway).await;
    }
    for (room, token) in [(4, None), (1, None), (1, made_up)] {
        server
            .ask_to_join(room, token)
            .await
            .expect_close(CloseReason::TooManyFailedJoins)
            .await;
    }
    assert_eq!(
        server.join(1, Some(joined.token), &mut screen).await.1,
        joined
    );
}

#[tokio::test]
async fn phones_whose_screens_have_gone_do_not_shut_a_newcomer_out() {
    let server = Server::start(&["--max-failed-joins=2"]).await;
    for room in [2, 3] {
        let phone = server.ask_to_join(room, Some([room; 16].into())).await;
        phone.expect_close(CloseReason::ScreenAway).await;
    }
    let (mut screen, mut pad, joined) = server.pair(1).await;
    pad.assert_steers(&mut screen, joined.seat).await;
}

#[tokio::test]
async fn a_seated_phones_retries_are_not_guesses() {
    let server = Server::start(&["--max-failed-joins=2"]).await;
    let token = Some([9; 16].into());
    for _ in 0..10 {
        server
            .ask_to_join(1, token)
            .await
            .expect_close(CloseReason::ScreenAway)
            .await;
    }
    let (_screen, _pad, neighbour) = server.pair(2).await;
    assert!(neighbour.connected);
}

#[tokio::test]
async fn guesses_are_forgotten_in_time() {
    let server = Server::start(&["--max-failed-joins=1", "--failed-join-window=0.2"]).await;
    server
        .ask_to_join(1, None)
        .await
        .expect_close(CloseReason::NoRoom)
        .await;
    eventually(async || {
        (server.ask_to_join(2, None).await.next().await == Err(CloseReason::NoRoom)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn another_secret_with_the_same_code_cannot_take_a_room_over() {
    let [owner, twin] = [1527_u128, 18475].map(|n| Secret::from(n.to_le_bytes()));
    assert_eq!(owner.room_code(), twin.room_code());
    let server = Server::start(&[]).await;
    let host = async |secret: Secret| {
        let path = format!("/ws/{}", secret.room_code());
        let mut screen: ScreenClient = server.dial_with(&path, &[]).await.unwrap();
        screen
            .send(FromScreen::Host {
                secret,
                pads: Vec::new(),
                locked: false,
            })
            .await;
        screen
    };
    let mut screen = host(owner).await;
    screen.welcomed().await;
    host(twin)
        .await
        .expect_close(CloseReason::WrongSecret)
        .await;
    screen.sync().await;
}
