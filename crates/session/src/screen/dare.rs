use std::sync::Arc;

use snake_core::{Playback, Replay};

use super::Screen;
use crate::intent::Intent;
use crate::place::Link;
use crate::run::{Deal, Run};
use crate::shared::Shared;

pub struct Dare {
    pub code: Arc<str>,
    pub playback: Arc<Playback>,
    /// Its game as dealt, to show behind the card.
    pub backdrop: Run,
}

impl Dare {
    pub fn open(replay: Replay, shared: &mut Shared) -> Screen {
        let playback = Arc::new(Playback::new(replay));
        Screen::Dare(Box::new(Self {
            code: playback.replay().encode().into(),
            backdrop: shared.numbered(Run::new(shared.new_id(), Deal::of(playback.replay()))),
            playback,
        }))
    }

    pub fn handle(self: Box<Self>, intent: Intent, shared: &mut Shared) -> Screen {
        let race = Link::Race(self.code.clone());
        match intent {
            Intent::Start => Screen::Dare(self).follow(race, shared),
            Intent::Exit => Screen::default(),
            _ => Screen::Dare(self),
        }
    }
}
