use crate::choice::choices;

choices! {
    /// What the page is doing. The ids are the promised values of `data-phase`.
    Phase {
        Menu = "menu",
        Ready = "ready",
        Countdown = "countdown",
        Running = "running",
        Paused = "paused",
        Over = "over",
        Won = "won",
    }
}

impl Phase {
    /// Whether turns are accepted.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Ready | Self::Countdown | Self::Running)
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }
}
