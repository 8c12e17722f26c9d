//! The phones and gamepads that are connected, and which of them has a say.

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

    /// Whether `source` is in somebody's hands. Outside a party, a phone may lie unused.
    pub fn is_in_use(&self, source: Source) -> bool {
        !source.is_phone() || self.last_used == Some(source)
    }

    /// Whether this device's own keys or screen were the last to be used.
    pub fn is_played_here(&self) -> bool {
        self.last_used.is_some_and(Source::is_local)
    }

    /// Outside a party, only one phone is.
    pub fn is_in_charge(&self, source: Source) -> bool {
        let pilot = self.pilot.filter(|&pilot| self.has(pilot));
        !source.is_phone() || pilot.or(self.phones().next()) == Some(source)
    }

    pub fn phones(&self) -> impl Iterator<Item = Source> {
        self.connected.iter().copied().filter(|it| it.is_phone())
    }
}
