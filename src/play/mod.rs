//! The game as the page lives it: phases, a clock, and the signals that components draw from.
//!
//! The one [`Play`] lasts as long as the page, so it is shared as `&'static`, which any closure can
//! copy. Methods that may set the clock take `&'static self`, since the timer calls back into it.

mod clock;
mod ending;
mod intents;
mod mode;
mod phase;
mod run;
mod saving;
mod scene;
mod starting;
mod ticking;

use leptos::prelude::*;
use snake_core::{Classic, Event, Scoreboard};

pub use ending::Summary;
pub use mode::Mode;
pub use phase::Phase;
pub use scene::{Scene, Stride};

use crate::input::Source;
use crate::reactive::effect;
use crate::setup::{Launch, Seating, Setup, View};
use crate::store::{SavedGame, Store};
use clock::Clock;
use run::Run;

pub struct Play {
    pub store: &'static Store,
    pub setup: Memo<Setup>,
    pub launch: ArcRwSignal<Launch>,
    pub phase: ArcRwSignal<Phase>,
    pub mode: ArcRwSignal<Mode>,
    pub scene: Scene,
    /// What happened in the latest tick. Sound, effects and phones all listen to this.
    pub events: ArcRwSignal<Vec<Event>>,
    /// The number showing during [`Phase::Countdown`].
    pub countdown: ArcRwSignal<u8>,
    /// Set during [`Phase::Over`] and [`Phase::Won`].
    pub summary: ArcRwSignal<Option<Summary>>,
    /// An interrupted game that the menu offers.
    pub interrupted: ArcRwSignal<Option<SavedGame>>,

    /// Whether the player only watches: a replay, or the autopilot.
    pub watching: ArcRwSignal<bool>,
    /// How many times faster than its pace a watched game goes.
    pub speed: ArcRwSignal<u16>,
    pub show_path: ArcRwSignal<bool>,
    /// The length reached and the length wanted, while the autopilot plays ahead.
    pub playing_ahead: ArcRwSignal<Option<(usize, usize)>>,

    /// The phones and gamepads that are connected.
    pub devices: ArcRwSignal<Vec<Source>>,
    pub seating: ArcRwSignal<Seating>,
    pub scoreboard: ArcRwSignal<Scoreboard>,
    pub in_lobby: ArcRwSignal<bool>,
    /// Raised when a party cannot start because somebody is missing.
    pub lobby_wanted: ArcRwSignal<bool>,

    /// The cube classic opens in 3D whatever the other games use.
    cube_view: ArcRwSignal<View>,
    run: ArcStoredValue<Run>,
    clock: Clock,
}

impl Play {
    pub fn new(store: &'static Store, launch: Launch) -> &'static Self {
        let setup = Memo::new(move |_| store.settings.read().setup);
        let run = Run::preview(setup.get_untracked());
        let play: &Self = Box::leak(Box::new(Self {
            store,
            setup,
            launch: ArcRwSignal::new(launch),
            phase: ArcRwSignal::new(Phase::Menu),
            mode: ArcRwSignal::new(Mode::Solo),
            scene: Scene::new(&run.game),
            events: ArcRwSignal::default(),
            countdown: ArcRwSignal::default(),
            summary: ArcRwSignal::default(),
            interrupted: ArcRwSignal::new(store.saved_game()),
            watching: ArcRwSignal::default(),
            speed: ArcRwSignal::new(1),
            show_path: ArcRwSignal::default(),
            playing_ahead: ArcRwSignal::default(),
            devices: ArcRwSignal::default(),
            seating: ArcRwSignal::new(launch.party.unwrap_or_default()),
            scoreboard: ArcRwSignal::default(),
            in_lobby: ArcRwSignal::default(),
            lobby_wanted: ArcRwSignal::default(),
            cube_view: ArcRwSignal::new(launch.view.unwrap_or(View::Isometric)),
            run: ArcStoredValue::new(run),
            clock: Clock::new(),
        }));
        // Behind the menu, the board shows the game that Start would deal.
        effect(move || {
            if play.phase.get() == Phase::Menu {
                let preview = Run::preview(setup.get());
                untrack(|| play.load(preview));
            }
        });
        play
    }

    fn is_cube(&self) -> bool {
        self.scene.rules.read().classic() == Some(Classic::Cube)
    }

    pub fn view(&self) -> View {
        if self.is_cube() {
            self.cube_view.get()
        } else {
            self.store.settings.read().view
        }
    }

    pub fn switch_view(&self) {
        let view = self.view().other();
        if self.is_cube() {
            self.cube_view.set(view);
        } else {
            self.store.change(&|settings| settings.view = view);
        }
    }

    pub fn set_show_path(&self, on: bool) {
        self.show_path.set(on);
        self.show(self.scene.stride.get_untracked());
    }

    pub fn has_gamepad(&self) -> bool {
        let devices = self.devices.read();
        devices.iter().any(|it| matches!(it, Source::Gamepad(_)))
    }

    /// Whether Start would begin a party.
    pub fn is_gathering(&self) -> bool {
        self.phase.get() == Phase::Menu
            && (self.in_lobby.get() || self.launch.read().party.is_some())
    }

    /// The score to beat in this game.
    pub fn best(&self) -> u32 {
        let records = self.store.records.read();
        let best = match *self.mode.read() {
            Mode::Daily(day) => records.daily_best(day),
            _ => records.best(&self.scene.rules.read()),
        };
        best.map_or(0, |best| best.score)
    }

    /// Makes `run` the game on the board, standing still.
    fn load(&self, run: Run) {
        self.clock.stop();
        self.mode.set(run.mode.clone());
        self.watching.set(run.is_watched());
        self.summary.set(None);
        self.playing_ahead.set(None);
        self.run.set_value(run);
        self.show(None);
    }

    fn show(&self, stride: Option<Stride>) {
        self.scene.show(
            &self.run.read_value(),
            stride,
            self.show_path.get_untracked(),
        );
    }
}
