//! Sessions in a room, against a real table with no network between.

use snake_core::{Difficulty, Direction, Size};
use snake_online::{Hello, Id, Post, Table, ToClient, ToServer};
use snake_protocol::CloseReason;

use super::browser::{Browser, Tab};
use crate::setup::Setting;
use crate::{Intent, LineEvent, LineOrder, OnlineIntent, Phase};

/// A table, with no network between it and the pages.
#[derive(Default)]
pub struct Server {
    table: Option<Table>,
    /// By tab, once it has said hello.
    ids: [Option<Id>; 2],
}

impl Tab {
    pub fn hear(&mut self, event: LineEvent) -> &mut Self {
        self.send(Intent::Online(OnlineIntent::Heard(event)))
    }
}

fn message(message: &ToClient) -> LineEvent {
    LineEvent::Message(serde_json::to_string(message).unwrap())
}

impl Server {
    /// Passes on whatever the pages and the table have to say.
    pub fn exchange(&mut self, tabs: &mut [Tab], now: f64) {
        for (index, tab) in tabs.iter_mut().enumerate() {
            while !tab.to_room.is_empty() {
                match tab.to_room.remove(0) {
                    LineOrder::Dial(_) => _ = tab.hear(LineEvent::Opened),
                    LineOrder::Send(text) => match serde_json::from_str(&text).unwrap() {
                        ToServer::Hello(hello) => {
                            self.ids[index] = Some(Id::from(&hello.secret));
                            tab.hear(self.greet(&hello, now));
                        }
                        said => {
                            if let (Some(table), Some(id)) = (&mut self.table, &self.ids[index]) {
                                table.hear(id, said, now);
                            }
                        }
                    },
                    LineOrder::HangUp => self.ids[index] = None,
                    LineOrder::Keep(_) => {}
                }
            }
        }
        let Some(table) = &mut self.table else { return };
        table.wake(now);
        for post in table.take_posts() {
            for (tab, own) in tabs.iter_mut().zip(&self.ids) {
                let said = match &post {
                    Post::To(id, said) if Some(id) == own.as_ref() => said,
                    Post::ToAll(said) if own.is_some() => said,
                    _ => continue,
                };
                tab.hear(message(said));
            }
        }
    }

    fn greet(&mut self, hello: &Hello, now: f64) -> LineEvent {
        let open = || Table::open(hello.memory.as_ref()?, 7, now);
        self.table = self.table.take().or_else(open);
        match self.table.as_mut().map(|table| table.greet(hello, now)) {
            Some(Ok(_)) => message(&ToClient::Welcome(Vec::new())),
            Some(Err(reason)) => LineEvent::Lost(Some(reason)),
            None => LineEvent::Lost(Some(CloseReason::NoRoom)),
        }
    }
}

struct Room {
    /// The pages share its clock, and nothing else that matters here.
    browser: Browser,
    server: Server,
    tabs: Vec<Tab>,
}

impl Room {
    fn of_two(query: &str) -> Self {
        let browser = Browser::new(1);
        let mut host = browser.open(query);
        host.send(Intent::Online(OnlineIntent::Found));
        let guest = browser.open(&format!("join={}", host.gathering().unwrap().meeting.code));
        let tabs = vec![host, guest];
        let mut room = Self {
            browser,
            server: Server::default(),
            tabs,
        };
        room.run(200);
        room
    }

    fn run(&mut self, ms: u32) {
        for _ in 0..ms / 10 {
            self.browser.wait(10.0);
            let now = self.browser.0.borrow().steady_ms;
            for tab in &mut self.tabs {
                tab.hear(LineEvent::Beat);
            }
            self.server.exchange(&mut self.tabs, now);
        }
    }

    fn phases(&self) -> [Phase; 2] {
        [0, 1].map(|tab| self.tabs[tab].phase())
    }
}

#[test]
fn a_match_goes_from_the_hosts_start_through_its_rounds_to_a_rematch() {
    let mut room = Room::of_two("board=10x10&difficulty=brisk");
    room.tabs[1].send(Intent::Start);
    room.run(200);
    assert_eq!(room.phases(), [Phase::Menu; 2]);
    room.tabs[0].send(Intent::Start);
    for end in [Phase::Over, Phase::Over, Phase::Won] {
        while room.phases() != [Phase::Countdown; 2] {
            room.run(10);
        }
        room.tabs[1]
            .tap(Direction::Down)
            .send(Intent::Pause)
            .send(Intent::LostFocus);
        room.run(3000);
        assert_eq!(room.phases(), [end; 2]);
        assert_eq!(
            room.tabs[0].summary().unwrap().entry.replay,
            room.server
                .table
                .as_ref()
                .unwrap()
                .replay()
                .unwrap()
                .encode()
        );
    }
    assert_eq!(room.tabs[1].wins(), [3, 0, 0, 0]);
    assert!(
        room.tabs[0].records().tables().is_empty() && room.browser.json("snake.game").is_null()
    );
    room.tabs[0].send(Intent::Restart);
    room.run(100);
    assert_eq!(
        (room.phases(), room.tabs[1].wins()),
        ([Phase::Countdown; 2], [0; 4])
    );
}

#[test]
fn the_room_follows_its_hosts_choices_within_its_limits() {
    let mut room = Room::of_two("board=100x100&twists=zen,mice");
    room.tabs[1].set(Setting::Difficulty(Difficulty::Easy));
    room.tabs[0].set(Setting::Difficulty(Difficulty::Hard));
    room.tabs[0].send(Intent::Start);
    room.run(200);
    let rules = room.tabs[1].run().game().rules();
    assert_eq!(
        (
            rules.size(),
            rules.difficulty(),
            rules.twists().iter().count()
        ),
        (Size::WIDE, Some(Difficulty::Hard), 1)
    );
}

#[test]
fn leaving_or_being_turned_out_ends_the_round_on_that_page() {
    let mut room = Room::of_two("");
    room.tabs[0].send(Intent::Start);
    room.run(2500);
    room.tabs[0].hear(LineEvent::Lost(Some(CloseReason::Removed)));
    let farewell = [LineOrder::Send("\"leave\"".into()), LineOrder::HangUp];
    assert!(room.tabs[1].send(Intent::Exit).to_room.ends_with(&farewell));
    assert_eq!(
        (room.phases(), room.tabs[0].wake_at),
        ([Phase::Menu; 2], None)
    );
    assert_eq!(room.tabs[1].send(Intent::Start).phase(), Phase::Ready);
}

#[test]
fn a_reload_gets_its_seat_back_and_exit_takes_the_room_out_of_the_address() {
    let mut room = Room::of_two("");
    room.tabs[0].reload();
    room.run(200);
    let seen = room.tabs[0].gathering().unwrap();
    assert_eq!(
        (seen.is_host, seen.own_snake, seen.meeting.members.len()),
        (true, Some(0), 2)
    );
    assert_eq!(
        room.tabs[0].address(),
        format!("join={}", seen.meeting.code)
    );
    assert_eq!(room.tabs[0].send(Intent::Back).address(), "");
}
