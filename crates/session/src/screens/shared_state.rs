//! What outlasts every screen.

use snake_core::{Event, PuzzleSeries, Replay};

use crate::feedback::{Notice, Notices};
use crate::input::ConnectedDevices;
use crate::modes::{DealContext, SavedGames};
use crate::narration::Narrator;
use crate::net::{CommandQueue, PadHost};
use crate::platform::Platform;
use crate::play::{ResultGuard, Run};
use crate::route::{LaunchOptions, ReplayLink, TabChoices, fits_a_link, query};
use crate::settings::{PartyPlayer, PlayerName, SeatController, Seating, SettingChange};
use crate::store::{FriendRun, RunId, SavedGame, Store};

pub struct SharedState {
    pub platform: Box<dyn Platform>,
    pub store: Store,
    pub choices: TabChoices,
    pub saves: SavedGames,
    pub devices: ConnectedDevices,
    pub pads: PadHost,
    pub notices: Notices,
    pub narrator: Narrator,
    pub guard: ResultGuard,
    pub is_hidden: bool,
    /// What has happened on the board since the last reply.
    pub events: Vec<Event>,
    pub to_room: CommandQueue,
    /// A link that would not open. It stays in the address, since a newer release may open it.
    pub refused_link: Option<ReplayLink>,
    /// The daily puzzles, once the page has fetched them.
    pub daily_puzzles: Option<PuzzleSeries>,
    deals: u32,
}

impl SharedState {
    pub fn new(platform: Box<dyn Platform>, store: Store, choices: TabChoices) -> Self {
        Self {
            platform,
            store,
            choices,
            saves: SavedGames::default(),
            devices: ConnectedDevices::default(),
            pads: PadHost::default(),
            notices: Notices::default(),
            narrator: Narrator::default(),
            guard: ResultGuard::default(),
            is_hidden: false,
            events: Vec::new(),
            to_room: CommandQueue::default(),
            refused_link: None,
            daily_puzzles: None,
            deals: 0,
        }
    }

    pub fn now(&self) -> f64 {
        self.platform.steady_ms()
    }

    pub fn unix_ms(&self) -> u64 {
        self.platform.wall_time().unix_ms
    }

    pub fn new_id(&self) -> RunId {
        RunId::from(self.platform.random_id())
    }

    pub fn context(&self) -> DealContext<'_> {
        DealContext {
            settings: self.store.settings(),
            setup: self.store.settings().setup,
            records: self.store.records(),
            choices: &self.choices,
            platform: &*self.platform,
        }
    }

    /// Gives `run` a number of its own. Call it for each run that comes on the board.
    pub fn numbered(&mut self, mut run: Run) -> Run {
        self.deals = self.deals.wrapping_add(1);
        run.number = self.deals;
        run
    }

    /// The players of `run` if it is a party, with the rounds that each has won if those are known.
    pub fn players_of(
        &self,
        run: &Run,
        lineup: &[SeatController],
        wins: Option<[u8; 4]>,
    ) -> Vec<PartyPlayer> {
        let name = |player: usize| match lineup.get(player) {
            Some(SeatController::Bot) => PlayerName::Bot(player),
            Some(&SeatController::Device(phone)) if phone.is_phone() => self.pads.name_of(phone),
            _ => (run.script().and_then(|replay| replay.player_name(player)))
                .map_or(PlayerName::Player(player), |name| {
                    PlayerName::Given(name.into())
                }),
        };
        let player = |player| PartyPlayer {
            name: name(player),
            wins: wins.map(|wins| wins[player]),
            is_you: false,
        };
        let snakes = 0..run.game().snakes().len();
        snakes
            .filter(|_| run.rules().is_party())
            .map(player)
            .collect()
    }

    pub fn set(&mut self, setting: &SettingChange) {
        if *setting == SettingChange::StandardGame {
            self.choices.launch = LaunchOptions::default();
        }
        let overruled = query::parameters_undoing(setting);
        self.choices
            .overruled
            .retain(|name| !overruled.contains(name));
        self.choices.overruled.extend(overruled);
        self.notices.remove_if(|notice| match notice {
            Notice::BadParameter { name, .. } => overruled.contains(name),
            _ => {
                notice.is_about_a_field()
                    && matches!(
                        setting,
                        SettingChange::Board(_) | SettingChange::CustomPace(_)
                    )
            }
        });
        self.store
            .change_settings(&|settings| setting.apply(settings));
    }

    pub fn set_seating(&mut self, seating: Seating) {
        self.choices
            .set_seating(seating, self.platform.tab_storage());
    }

    /// Whether the daily of this date can be played yet. If not, a notice says so.
    pub fn has_come(&mut self, day: u32) -> bool {
        let has_come = day <= self.platform.wall_time().day();
        if !has_come {
            self.notices.show(Notice::DayToCome(day));
        }
        has_come
    }

    /// Puts whoever shared this run of a daily in the day's table, and answers whether that is news.
    /// Where the table refuses them, a notice says why.
    pub fn add_friend(&mut self, replay: &Replay) -> Result<bool, ()> {
        let friend = FriendRun::of(replay.clone()).ok_or(())?;
        let added = self
            .store
            .add_friend(friend, self.platform.wall_time().day());
        added.map_err(|notice| self.notices.show(notice))
    }

    /// Finds the saved game that is wanted, to go on with.
    pub fn continue_saved(&mut self, is_wanted: impl Fn(&SavedGame) -> bool) -> Option<SavedGame> {
        let now = self.unix_ms();
        self.saves.continue_saved(&mut self.store, is_wanted, now)
    }

    /// The replay in `link`, or else a notice that says why there is none.
    pub fn decode(&mut self, link: &ReplayLink) -> Option<Replay> {
        self.notices.remove_if(Notice::is_about_a_link);
        let replay = match link.replay() {
            Ok(replay) if fits_a_link(&replay) => Ok(replay),
            Ok(_) => Err(Notice::RunTooLong),
            Err(error) => Err(Notice::BadReplay(error)),
        };
        self.refused_link = replay.is_err().then(|| link.clone());
        replay.map_err(|notice| self.notices.show(notice)).ok()
    }
}
