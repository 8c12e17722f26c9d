//! Phones, screens and the server itself going away and coming back.

use snake_protocol::{CloseReason, FromPad, Input, Pad, Seat, ToPad, ToScreen};

use crate::support::{ScreenClient, Server, eventually};

fn absent(pad: &Pad) -> Pad {
    Pad {
        connected: false,
        ..pad.clone()
    }
}

#[tokio::test]
async fn a_dropped_phone_gets_its_seat_back() {
    let server = Server::start(&[]).await;
    let (mut screen, pad, joined) = server.pair(1).await;
    drop(pad);
    screen.expect(ToScreen::Dropped(joined.seat)).await;
    let (_other, newcomer) = server.join(1, None, &mut screen).await;
    assert_ne!(newcomer.seat, joined.seat);
    let (mut pad, _) = server.join(1, Some(joined.token), &mut screen).await;
    pad.assert_steers(&mut screen, joined.seat).await;
}

#[tokio::test]
async fn a_phone_takes_its_seat_from_its_own_dead_socket() {
    let server = Server::start(&[]).await;
    let (mut screen, mut old, joined) = server.pair(1).await;
    let (mut new, _) = server.join(1, Some(joined.token), &mut screen).await;
    old.send(FromPad::Input(Input::Restart)).await;
    old.expect_close(CloseReason::Replaced).await;
    new.assert_steers(&mut screen, joined.seat).await;
}

#[tokio::test]
async fn a_screen_redials_without_disturbing_its_phones() {
    let server = Server::start(&[]).await;
    let (old, mut pad, joined) = server.pair(1).await;
    let mut new = server.ask_to_host(1, &[], false).await;
    assert_eq!(new.welcomed().await, std::slice::from_ref(&joined));
    old.expect_close(CloseReason::Replaced).await;
    pad.sync().await;
    pad.assert_steers(&mut new, joined.seat).await;
}

#[tokio::test]
async fn phones_wait_through_a_reload_and_nothing_arrives_late() {
    let server = Server::start(&[]).await;
    let (screen, mut pad, joined) = server.pair(1).await;
    drop(screen);
    pad.expect(ToPad::Waiting).await;
    pad.send(FromPad::Input(Input::Restart)).await;
    pad.sync().await;

    let mut screen = server.ask_to_host(1, &[absent(&joined)], false).await;
    assert!(screen.welcomed().await[0].connected);
    pad.expect(ToPad::Seated {
        seat: joined.seat,
        token: joined.token,
    })
    .await;
    pad.assert_steers(&mut screen, joined.seat).await;
}

#[tokio::test]
async fn without_its_screen_a_room_sends_phones_to_dial_again() {
    let server = Server::start(&[]).await;
    let (screen, mut pad, joined) = server.pair(1).await;
    drop(screen);
    pad.expect(ToPad::Waiting).await;
    server
        .ask_to_join(1, None)
        .await
        .expect_close(CloseReason::ScreenAway)
        .await;
    pad.expect_close(CloseReason::ScreenAway).await;

    let mut pad = server.ask_to_join(1, Some(joined.token)).await;
    pad.expect(ToPad::Seated {
        seat: joined.seat,
        token: joined.token,
    })
    .await;
    pad.expect(ToPad::Waiting).await;
}

#[tokio::test]
async fn seats_and_lock_survive_a_restart() {
    let mut server = Server::start(&[]).await;
    let (mut screen, first_pad, first) = server.pair(1).await;
    let (second_pad, second) = server.join(1, None, &mut screen).await;
    let told = async {
        screen.expect_close(CloseReason::ShuttingDown).await;
        first_pad.expect_close(CloseReason::ShuttingDown).await;
        second_pad.expect_close(CloseReason::ShuttingDown).await;
    };
    assert!(tokio::join!(server.terminate(), told).0.success());

    let server = server.start_again().await;
    server
        .ask_to_join(1, Some(second.token))
        .await
        .expect_close(CloseReason::ScreenAway)
        .await;
    let mut screen = server
        .ask_to_host(1, &[first.clone(), second.clone()], true)
        .await;
    assert_eq!(screen.welcomed().await, [absent(&first), absent(&second)]);
    let (mut pad, _) = server.join(1, Some(second.token), &mut screen).await;
    pad.assert_steers(&mut screen, second.seat).await;
    server
        .ask_to_join(1, None)
        .await
        .expect_close(CloseReason::Locked)
        .await;
}

#[tokio::test]
async fn the_screen_decides_about_absent_phones_only() {
    let server = Server::start(&[]).await;
    let (mut old, _pad, present) = server.pair(1).await;
    let (forgotten_pad, forgotten) = server.join(1, None, &mut old).await;
    drop(forgotten_pad);
    old.expect(ToScreen::Dropped(forgotten.seat)).await;

    let saved = |seat: usize, token| Pad {
        seat: Seat::ALL[seat],
        token,
        ..absent(&present)
    };
    let in_a_taken_seat = saved(0, [1; 16].into());
    let simple = Pad {
        simple: true,
        ..saved(1, [2; 16].into())
    };
    let with_a_used_token = saved(2, present.token);
    let from_elsewhere = saved(3, [3; 16].into());
    let pads = [
        in_a_taken_seat,
        simple,
        with_a_used_token,
        from_elsewhere.clone(),
    ];
    let mut new = server.ask_to_host(1, &pads, false).await;
    assert_eq!(new.welcomed().await, [present, from_elsewhere]);
}

async fn room_full_of_dropped_seats(server: &Server) -> (ScreenClient, Vec<Pad>) {
    let mut screen = server.host(1).await;
    let mut seated = Vec::new();
    for _ in Seat::ALL {
        seated.push(server.join(1, None, &mut screen).await);
    }
    let mut dropped = Vec::new();
    for (pad, joined) in seated.into_iter().rev() {
        drop(pad);
        screen.expect(ToScreen::Dropped(joined.seat)).await;
        dropped.push(joined);
    }
    (screen, dropped)
}

#[tokio::test]
async fn a_dropped_seat_is_held_at_first() {
    let server = Server::start(&[]).await;
    let _room = room_full_of_dropped_seats(&server).await;
    server
        .ask_to_join(1, None)
        .await
        .expect_close(CloseReason::RoomFull)
        .await;
}

#[tokio::test]
async fn then_the_seat_dropped_longest_goes_to_a_newcomer() {
    let server = Server::start(&["--seat-hold=0.01"]).await;
    let (mut screen, dropped) = room_full_of_dropped_seats(&server).await;
    let _newcomer = eventually(async || {
        let mut pad = server.ask_to_join(1, None).await;
        pad.next().await.is_ok().then_some(pad)
    })
    .await;
    screen.expect(ToScreen::Freed(dropped[0].seat)).await;
    assert_eq!(screen.joined().await.seat, dropped[0].seat);
    server
        .ask_to_join(1, Some(dropped[0].token))
        .await
        .expect_close(CloseReason::SeatGone)
        .await;
}
