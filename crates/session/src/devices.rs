//! The phones and gamepads that are connected, and which of them has a say.

use crate::kind::Mode;
use crate::source::Source;

#[derive(Default)]
pub struct Devices {
    /// In the order in which they came.
    connected: Vec<Source>,
    /// The phone that was last obeyed. It stays in charge when another comes or returns.
    pilot: Option<Source>,
    /// The device that last started or steered a game.
    last_used: Option<Source>,
}

impl Devices {
    pub fn connected(&self) -> &[Source] {
        &self.connected
    }

    pub fn has(&self, source: Source) -> bool {
        source.is_local() || self.connected.contains(&source)
    }

    pub fn connect(&mut self, source: Source) {
        if !self.has(source) {
            self.connected.push(source);
        }
    }

    pub fn disconnect(&mut self, source: Source) {
        self.connected.retain(|&other| other != source);
    }

    pub fn note_use(&mut self, source: Source) {
        self.last_used = Some(source);
        if source.is_phone() {
            self.pilot = Some(source);
        }
    }

    /// The snake that `source` steers.
    pub fn snake_of(&self, source: Source, mode: &Mode) -> Option<usize> {
        let may_steer = mode.party().is_some() || self.is_in_charge(source);
        mode.kind().snake_of(source).filter(|_| may_steer)
    }

    /// Whether `source` may start, pause and restart.
    pub fn is_obeyed(&self, source: Source, mode: &Mode) -> bool {
        self.is_in_charge(source) || self.snake_of(source, mode).is_some()
    }

    /// Whether the game would go on blindly without `source`. A phone that lies unused is not missed.
    pub fn is_needed(&self, source: Source, mode: &Mode) -> bool {
        let is_in_use =
            mode.party().is_some() || !source.is_phone() || self.last_used == Some(source);
        is_in_use && self.snake_of(source, mode).is_some()
    }

    /// Whether the game is in the hands of a phone, which does not need the window to have focus.
    pub fn is_phone_steering(&self, mode: &Mode) -> bool {
        let is_party = mode.party().is_some();
        let has_snake = |&source: &Source| self.snake_of(source, mode).is_some();
        self.phones().any(|phone| has_snake(&phone))
            && (is_party || !self.last_used.is_some_and(Source::is_local))
    }

    /// Outside a party, only one phone is.
    fn is_in_charge(&self, source: Source) -> bool {
        let pilot = self.pilot.filter(|&pilot| self.has(pilot));
        !source.is_phone() || pilot.or(self.phones().next()) == Some(source)
    }

    fn phones(&self) -> impl Iterator<Item = Source> {
        self.connected.iter().copied().filter(|it| it.is_phone())
    }
}
