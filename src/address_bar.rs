//! Keeps the address and the history in step with the session's place, and hears the Back button.
//!
//! There is an entry in the history for each screen above the menu. Exit leaves those entries where
//! they are, since going back by script takes a while, and they are used again for the next screen.

use leptos::ev;
use leptos::prelude::*;
use snake_session::Intent;

use crate::platform::{address, focus, history};
use crate::state::{Flow, use_send};

pub fn follow() {
    let (Flow { place, .. }, send) = (expect_context(), use_send());
    send(Intent::Arrive(address::link()));

    let entry = StoredValue::new(history::entry().unwrap_or(0));
    let write = move || {
        let place = place.get();
        let address = address::of(&place);
        while entry.get_value() < place.depth && history::push(entry.get_value() + 1, &address) {
            *entry.write_value() += 1;
        }
        history::replace(entry.get_value(), &address);
    };
    Effect::new(write);

    window_event_listener(ev::popstate, move |_| {
        // An entry with no number is a link that was pasted or followed just now.
        let (from, to) = (entry.get_value(), history::entry());
        entry.set_value(to.unwrap_or(from + 1));
        let has_gone_back = entry.get_value() < from;
        focus::leave_field();
        match address::link() {
            _ if has_gone_back && place.get().depth == 0 => history::go_back(entry.get_value() + 1),
            Some(link) if !has_gone_back => send(Intent::Follow(link)),
            _ if has_gone_back || place.get().link.is_some() => send(Intent::Back),
            _ => {}
        }
        write();
    });
}
