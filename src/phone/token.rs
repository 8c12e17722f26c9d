//! The token with which a phone gets its seat back.

use snake_protocol::{RoomCode, Token};
use snake_session::Storage;

use crate::platform::storage::Area;

/// The latest room's code and token, for when its link is opened again in a new tab.
const LATEST_KEY: &str = "snake.seat";

fn tab_key(code: RoomCode) -> String {
    format!("snake.seat.{code}")
}

pub fn recall(code: RoomCode) -> Option<Token> {
    let of_this_tab = Area::Session.get(&tab_key(code)).ok().flatten();
    of_this_tab.and_then(|text| text.parse().ok()).or_else(|| {
        let (room, token): (String, Token) = Area::Local.read(LATEST_KEY)?;
        (room == code.to_string()).then_some(token)
    })
}

pub fn keep(code: RoomCode, token: Token) {
    _ = Area::Session.set(&tab_key(code), &token.to_string());
    Area::Local.write(LATEST_KEY, &(code.to_string(), token));
}

pub fn forget(code: RoomCode) {
    Area::Session.remove(&tab_key(code));
    Area::Local.remove(LATEST_KEY);
}
