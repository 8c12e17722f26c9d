//! What rules, keys and players are called.

use snake_core::{Direction, FoodCount, Pace, Rules, Size, Twist};
use snake_session::input::{InputDevice, Turn};
use snake_session::net::MemberView;
use snake_session::platform::WallTime;
use snake_session::route::{Dialog, LaunchOptions};
use snake_session::screens::RoomEvent;
use snake_session::session::SwitchOption;
use snake_session::settings::{
    AsText, BoardChoice, GameSetup, KeyJob, PlayerName, Settings, SteeringStyle, pace,
    relaxed_rules,
};

use super::{Explained, Named, Text, sentences};

impl Text {
    /// The difficulty, or what stands in for it.
    pub fn pace_name(&self, rules: &Rules) -> String {
        match (rules.difficulty(), rules.classic()) {
            (Some(difficulty), _) => difficulty.name(self),
            (None, Some(classic)) => classic.name(self),
            (None, None) => self.get("menu-custom-difficulty"),
        }
    }

    /// What sets `rules` apart, other than the pace: "20×20", "Wrap", "3 foods".
    pub fn features(&self, rules: &Rules) -> Vec<String> {
        let size = self.size(rules.size());
        if let Some(classic) = rules.classic() {
            return vec![classic.name(self), size];
        }
        let mut features = vec![size];
        features.extend(rules.twists().iter().map(|twist| twist.name(self)));
        features.extend(
            (rules.food_count() != FoodCount::One)
                .then(|| self.format("modes-foods", &[("count", &rules.food_count().get())])),
        );
        features.extend(
            rules
                .goal()
                .map(|goal| self.format("sprint-with-goal", &[("goal", &self.sprint(goal))])),
        );
        features.extend(rules.strict_tail().then(|| self.get("modes-strict-tail")));
        features
    }

    /// A name that tells `rules` from any other.
    pub fn rules_name(&self, rules: &Rules) -> String {
        if *rules == relaxed_rules() {
            return self.get("menu-relaxed");
        }
        let mut parts = self.features(rules);
        match (rules.difficulty(), rules.classic()) {
            (Some(difficulty), _) => parts.insert(0, difficulty.name(self)),
            (None, Some(_)) => {}
            (None, None) => parts.insert(
                0,
                format!(
                    "{} {}",
                    self.get("menu-custom-difficulty"),
                    self.isolated(&rules.pace().to_text())
                ),
            ),
        }
        parts.join(" · ")
    }

    /// What Start would deal, beyond what the list of difficulties says.
    pub fn next_game(&self, rules: &Rules, setup: GameSetup, launch: LaunchOptions) -> String {
        let mut parts = self.features(rules);
        if setup.is_custom_paced(rules) {
            parts.push(self.pace_numbers(rules.pace()));
        }
        parts.extend(launch.party.map(|_| self.get("party-title")));
        parts.extend(launch.autopilot.then(|| self.get("button-watch")));
        parts.extend(
            launch
                .seed
                .map(|seed| self.format("modes-seed", &[("seed", &seed.to_string())])),
        );
        parts.join(" · ")
    }

    /// The speed of a pace at its first and its last level.
    pub fn speed_of(&self, pace: Pace) -> String {
        let [first, last] = [1, pace.max_level()].map(|level| cells_a_second(pace.step_ms(level)));
        if first == last {
            self.format("menu-speed-steady", &[("speed", &first)])
        } else {
            self.format("menu-speed-rising", &[("first", &first), ("last", &last)])
        }
    }

    fn pace_numbers(&self, pace: Pace) -> String {
        let [start, drop, foods, top] = pace::numbers(pace);
        self.format(
            "modes-pace",
            &[
                ("start", &start),
                ("drop", &drop),
                ("foods", &foods),
                ("top", &top),
            ],
        )
    }

    /// Columns by rows, which reads from the left in every language.
    pub fn size(&self, size: Size) -> String {
        self.isolated(&format!("{}×{}", size.cols(), size.rows()))
    }

    pub fn medal_terms(&self) -> String {
        let [landscape, upright] = [Size::LANDSCAPE, Size::UPRIGHT].map(|size| self.size(size));
        self.format(
            "modes-medal-terms",
            &[("landscape", &landscape), ("upright", &upright)],
        )
    }

    pub fn board(&self, board: BoardChoice) -> String {
        let BoardChoice::Fixed(size) = board else {
            return self.get("modes-board-fit");
        };
        let key = match size {
            Size::SMALL => "modes-board-small",
            Size::LANDSCAPE => "modes-board-landscape",
            Size::UPRIGHT => "modes-board-upright",
            Size::SHARED => "modes-board-shared",
            Size::MEDIUM => "modes-board-medium",
            Size::LARGE => "modes-board-large",
            Size::WIDE => "modes-board-wide",
            _ => "modes-board-custom",
        };
        self.format(key, &[("size", &self.size(size))])
    }

    pub fn twist_label(&self, twist: Twist) -> String {
        match twist {
            Twist::Zen => self.format("modes-assist", &[("twist", &twist.name(self))]),
            _ => twist.name(self),
        }
    }

    pub fn until_next_daily(&self, now: WallTime) -> String {
        let minutes = now.minutes_to_next_day();
        self.format(
            "daily-next",
            &[("hours", &(minutes / 60)), ("minutes", &(minutes % 60))],
        )
    }

    /// A twist's note in the menu, with what limits it: being solo, or a `rival` that is on and
    /// excludes it.
    pub fn twist_in_menu(&self, twist: Twist, rival: Option<Twist>) -> String {
        let mut parts = vec![twist.note(self)];
        parts.extend(twist.is_solo().then(|| self.get("modes-solo-only")));
        parts.extend(
            rival.map(|rival| self.format("modes-replaces", &[("twist", &rival.name(self))])),
        );
        sentences(parts)
    }

    /// A whole set of steering keys, in the order of "WASD".
    pub fn keys(&self, set: usize, settings: &Settings) -> String {
        use Direction::{Down, Left, Right, Up};
        let ways: &[_] = match settings.steering {
            SteeringStyle::Relative => &[Left, Right],
            _ => &[Up, Left, Down, Right],
        };
        let caps = Vec::from_iter(
            ways.iter()
                .map(|&way| settings.cap(KeyJob::Steer(set, way))),
        );
        let are_short = caps.iter().all(|cap| cap.chars().count() == 1);
        caps.join(if are_short { "" } else { " " })
    }

    pub fn name(&self, name: &PlayerName) -> String {
        match *name {
            PlayerName::Given(ref name) if self.passes_for_a_default(name) => {
                format!("“{}”", self.isolated(name))
            }
            PlayerName::Given(ref name) => name.clone(),
            PlayerName::Player(index) => self.format("party-player", &[("number", &(index + 1))]),
            PlayerName::Bot(index) => self.format("party-bot-number", &[("number", &(index + 1))]),
            PlayerName::Device(InputDevice::Gamepad(index)) => {
                self.format("party-gamepad", &[("number", &index.saturating_add(1))])
            }
            PlayerName::Device(InputDevice::Phone(seat)) => {
                self.format("party-phone", &[("number", &seat.saturating_add(1))])
            }
            PlayerName::Device(_) => self.get("settings-steering-keys"),
        }
    }

    /// Whether `name` reads as a bot's or an unnamed player's does in this language.
    fn passes_for_a_default(&self, name: &str) -> bool {
        let word = |name: &str| {
            name.trim_matches(|letter: char| letter.is_ascii_digit() || letter == ' ')
                .to_owned()
        };
        let default = |key| word(&self.format(key, &[("number", &1_u8)]));
        ["party-bot-number", "party-player"]
            .into_iter()
            .any(|key| default(key).eq_ignore_ascii_case(&word(name)))
    }

    /// Players' names as "Ada, Bo and Cy".
    pub fn names(&self, names: &[String]) -> String {
        self.locale.list(&Vec::from_iter(
            names.iter().map(|name| self.isolated(name)),
        ))
    }

    pub fn room_event(&self, name: &PlayerName, event: RoomEvent) -> String {
        let key = match event {
            RoomEvent::Joined => "room-joined",
            RoomEvent::Left => "room-left",
            RoomEvent::Removed => "room-was-removed",
            RoomEvent::CutOff => "room-cut-off",
            RoomEvent::Back => "room-came-back",
        };
        self.format(key, &[("name", &self.name(name))])
    }

    /// A name in a day's table. A friend's that could pass for the player's own row is put in
    /// quotes.
    pub fn row_name(&self, name: &str, is_own: bool) -> String {
        let last_word = name
            .rsplit(|letter: char| !letter.is_alphanumeric())
            .find(|word| !word.is_empty());
        let (you, mark) = (self.get("daily-you"), self.get("room-you"));
        let reads_as_you = |word: &str| word.eq_ignore_ascii_case(&you) || word == mark;
        match (name, is_own) {
            ("", true) => you,
            (_, true) => format!("{} · {mark}", self.isolated(name)),
            ("", false) => self.get("daily-a-friend"),
            _ if last_word.is_some_and(reads_as_you) => format!("“{}”", self.isolated(name)),
            _ => name.into(),
        }
    }

    /// The notes beside a member's name: "you · host".
    pub fn notes_on(&self, member: &MemberView) -> String {
        let notes = [
            member.is_you.then(|| self.get("room-you")),
            member.is_host.then(|| self.get("room-host")),
            member.is_watching.then(|| self.get("room-watching")),
            member.is_away.then(|| self.get("phones-away")),
        ];
        Vec::from_iter(notes.into_iter().flatten()).join(" · ")
    }

    pub fn switch_option(&self, option: SwitchOption) -> String {
        match option {
            SwitchOption::Move(way) => way.name(self),
            SwitchOption::Undo => self.get("button-undo"),
            SwitchOption::Hint => self.get("puzzle-hint"),
            SwitchOption::Restart => self.get("button-restart"),
            SwitchOption::Next => self.get("button-next"),
            SwitchOption::Resume => self.get("button-resume"),
            SwitchOption::Puzzle => self.get("puzzle-title"),
            SwitchOption::Relaxed => self.get("menu-relaxed"),
            SwitchOption::Menu => self.get("play-switch-menu"),
        }
    }

    pub fn key_job(&self, job: KeyJob) -> String {
        let (group, way) = match job {
            KeyJob::Steer(set, way) => (
                self.format("settings-key-set", &[("number", &(set + 1))]),
                way,
            ),
            KeyJob::Turn(pair, Turn::Right) => (
                self.format("settings-key-pair", &[("number", &(pair + 3))]),
                Direction::Right,
            ),
            KeyJob::Turn(pair, _) => (
                self.format("settings-key-pair", &[("number", &(pair + 3))]),
                Direction::Left,
            ),
            KeyJob::Undo => return self.get("button-undo"),
            KeyJob::Redo => return self.get("button-redo"),
            KeyJob::Hint => return self.get("puzzle-hint"),
        };
        self.remark(&group, &way.name(self))
    }

    pub fn dialog(&self, dialog: Dialog) -> String {
        match dialog {
            Dialog::Challenges => self.get("menu-challenges"),
            Dialog::Puzzles => self.get("menu-puzzles"),
            Dialog::Daily => self.get("menu-daily"),
            Dialog::Editor => self.get("editor-title"),
            Dialog::Modes => self.get("menu-modes"),
            Dialog::Skins => self.get("skins-title"),
            Dialog::Lobby => self.get("menu-friends"),
            Dialog::Records => self.get("menu-records"),
            Dialog::DayTable => self.get("daily-table"),
            Dialog::Phone => self.get("menu-use-phone"),
            Dialog::Room => self.get("room-title"),
            Dialog::Settings => self.get("menu-settings"),
        }
    }
}

/// A speed in cells a second, to the nearest whole one, and below two to a tenth.
fn cells_a_second(step_ms: u16) -> f64 {
    let tenths = 10_000 / u32::from(step_ms);
    match tenths {
        20.. => f64::from((tenths + 5) / 10),
        _ => f64::from(tenths) / 10.0,
    }
}
