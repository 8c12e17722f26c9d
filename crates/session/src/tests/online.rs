//! Sessions in a room, against a real table with no network between.

use snake_core::{Difficulty, Direction, Size};
use snake_online::{Hello, Id, Post, Table, ToClient, ToServer};
use snake_protocol::{CloseReason, Secret};

use super::browser::{Browser, Tab};
use crate::{Intent, Network, Phase};

/// A table, with no network between it and the pages.
#[derive(Default)]
pub struct Server(Option<Table>);

impl Server {
    /// Passes on whatever the pages and the table have to say.
    pub fn exchange(&mut self, tabs: &mut [Tab], now: f64) {
        for tab in tabs.iter_mut() {
            let id = tab.gathering().map(|it| it.you).unwrap_or_default();
            for message in tab.take_outgoing() {
                match (message, &mut self.0) {
                    (ToServer::Hello(hello), _) => {
                        _ = tab.send(Intent::Network(self.greet(&hello, now)));
                    }
                    (message, Some(table)) => table.hear(&id, message, now),
                    (_, None) => {}
                }
            }
        }
        let Some(table) = &mut self.0 else { return };
        table.wake(now);
        for post in table.take_posts() {
            for tab in tabs.iter_mut() {
                let is_for = |id: &Id| tab.gathering().is_some_and(|it| it.you == *id);
                let message = match &post {
                    Post::To(id, message) if is_for(id) => message,
                    Post::ToAll(message) => message,
                    _ => continue,
                };
                tab.send(Intent::Network(Network::Heard(message.clone())));
            }
        }
    }

    fn greet(&mut self, hello: &Hello, now: f64) -> Network {
        let open = || Table::open(hello.memory.as_ref()?, 7, now);
        self.0 = self.0.take().or_else(open);
        match self.0.as_mut().map(|table| table.greet(hello, now)) {
            Some(Ok(_)) => Network::Heard(ToClient::Welcome(Vec::new())),
            Some(Err(reason)) => Network::Lost(Some(reason)),
            None => Network::Lost(Some(CloseReason::NoRoom)),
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
        let mut tabs = vec![browser.open(query), browser.open("")];
        tabs[0].send(Intent::Network(Network::Found(Secret::from([1; 16]))));
        tabs[1].send(Intent::Network(Network::Join(Secret::from([2; 16]), None)));
        tabs.iter_mut()
            .for_each(|tab| _ = tab.send(Intent::Network(Network::Opened)));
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
                tab.send(Intent::Network(Network::Beat));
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
            room.server.0.as_ref().unwrap().replay().unwrap().encode()
        );
    }
    assert_eq!(room.tabs[1].run().mode().wins(), [3, 0, 0, 0]);
    assert!(
        room.tabs[0].records().tables().is_empty() && room.browser.json("snake.game").is_null()
    );
    room.tabs[0].send(Intent::Restart);
    room.run(100);
    assert_eq!(
        (room.phases(), room.tabs[1].run().mode().wins()),
        ([Phase::Countdown; 2], [0; 4])
    );
}

#[test]
fn the_room_follows_its_hosts_choices_within_its_limits() {
    let mut room = Room::of_two("board=100x100&twists=zen,mice");
    room.tabs[1].change_settings(|it| it.setup.choose_difficulty(Difficulty::Easy));
    room.tabs[0].change_settings(|it| it.setup.choose_difficulty(Difficulty::Hard));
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
    room.tabs[0].send(Intent::Network(Network::Lost(Some(CloseReason::Removed))));
    assert_eq!(
        room.tabs[1].send(Intent::Exit).take_outgoing().last(),
        Some(&ToServer::Leave)
    );
    assert_eq!(
        (room.phases(), room.tabs[0].wake_at),
        ([Phase::Menu; 2], None)
    );
    assert_eq!(room.tabs[1].send(Intent::Start).phase(), Phase::Ready);
}
