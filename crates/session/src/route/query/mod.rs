//! The query parameters, which preselect the menu without being saved.

use snake_core::{Classic, Difficulty, FoodCount, Rules, Size, Twist, Twists};
use snake_protocol::RoomCode;

use crate::feedback::Notice;
use crate::progress::{Campaign, RequestedDay};
use crate::settings::{
    AsText, BoardChoice, BoardView, Choice, Language, Seating, SettingChange, Settings,
    SprintLength, choices,
};

/// What an address asks for beyond the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LaunchOptions {
    pub seed: Option<u64>,
    pub autopilot: bool,
    /// The snake's length to which the autopilot first plays ahead.
    pub length: Option<usize>,
    pub party: Option<Seating>,
    pub view: Option<BoardView>,
    /// The challenge or the puzzle that opens in place of the menu, by its number.
    pub stage: Option<(Campaign, u8)>,
    /// The daily that opens in place of the menu.
    pub daily: Option<RequestedDay>,
    /// The daily puzzle that opens in place of the menu.
    pub daily_puzzle: Option<RequestedDay>,
    pub editor: bool,
    /// The online room to join.
    pub room: Option<RoomCode>,
}

impl LaunchOptions {
    /// Whether Start still deals an ordinary game for one person.
    pub fn is_plain(self) -> bool {
        self.seed.is_none() && self.party.is_none() && !self.autopilot
    }
}

choices! {
    Switch { Off = "off", On = "on" }
}

pub(super) const OF_THE_GAME: [&str; 11] = [
    "difficulty",
    "board",
    "classic",
    "twists",
    "food",
    "goal",
    "seed",
    "players",
    "bots",
    "autopilot",
    "length",
];

pub fn chooses_a_game(parameters: &[(String, String)]) -> bool {
    OF_THE_GAME
        .iter()
        .any(|name| find(parameters, name).is_some())
}

/// The last value of a parameter, without the punctuation of a sentence that its link stood in.
pub fn find<'a>(parameters: &'a [(String, String)], name: &str) -> Option<&'a str> {
    // A mail may have written the `&` before it as `&amp;`.
    let (_, value) = parameters
        .iter()
        .rev()
        .find(|(key, _)| key.trim_start_matches("amp;") == name)?;
    Some(without_punctuation(value))
}

/// Chinese goes on after a full stop with no space, so everything from there on is left out.
pub fn without_punctuation(value: &str) -> &str {
    let sentence = value
        .split(['。', '!', ')', '」', '』', '】', '》'])
        .next()
        .unwrap_or(value);
    // A mail may put a link in angle brackets.
    let sentence = sentence
        .split_once('>')
        .filter(|_| !sentence.contains('<'))
        .map_or(sentence, |(link, _)| link);
    sentence.trim_end_matches(|letter: char| {
        letter.is_whitespace() || ".,;:?]}*_\"'`’”»…、".contains(letter)
    })
}

/// Applies tidied `parameters` to `settings`, with a notice for each one that cannot be honoured.
pub fn apply(
    parameters: &[(String, String)],
    settings: &mut Settings,
) -> (LaunchOptions, Vec<Notice>) {
    let mut query = QueryReader {
        parameters,
        notices: Vec::new(),
    };
    let classic: Option<Classic> = query.choice("classic");
    let difficulty: Option<Difficulty> = query.choice("difficulty");
    let difficulty = query.unless(
        classic.is_some_and(|classic| !classic.takes_difficulty()),
        "difficulty",
        "classic",
        difficulty,
    );
    let board = query.read("board", "6x6 … 100x100, fit", BoardChoice::from_text);
    let twists = query.twists();
    let food: Option<FoodCount> = query.choice("food");
    let party = query.party();
    let sprint: Option<SprintLength> = query.choice("goal");
    let sprint = query.unless(classic.is_some(), "goal", "classic", sprint);
    let sprint = query.unless(party.is_some(), "goal", "players, bots", sprint);
    let board = query.unless(
        sprint.is_some() && board == Some(BoardChoice::Fit),
        "board=fit",
        "goal",
        board,
    );

    let setup = &mut settings.setup;
    difficulty.inspect(|&difficulty| setup.choose_difficulty(difficulty));
    if let Some(classic) = classic {
        setup.classic = Some(classic);
        let own_board = match classic {
            Classic::Rush => BoardChoice::Fit,
            _ => BoardChoice::Fixed(setup.rules(1, (0, 0)).size()),
        };
        query.unless(
            true,
            "board",
            "classic",
            board.filter(|&board| board != own_board),
        );
        query.unless(
            true,
            "twists",
            "classic",
            twists.filter(|&twists| twists != Twists::NONE),
        );
        query.unless(
            true,
            "food",
            "classic",
            food.filter(|&food| food != FoodCount::One),
        );
    } else if board.is_some()
        || twists.is_some()
        || food.is_some()
        || party.is_some()
        || sprint.is_some()
    {
        setup.classic = None;
        setup.sprint = sprint.or(setup.sprint);
        setup.board = board.unwrap_or(setup.board);
        setup.twists = twists.unwrap_or(setup.twists);
        setup.food = food.unwrap_or(setup.food);
    }
    let party = query.unless(classic.is_some(), "players, bots", "classic", party);
    let solo_twists = twists
        .into_iter()
        .flat_map(Twists::iter)
        .filter(|twist| twist.is_solo());
    for twist in solo_twists.filter(|_| party.is_some()) {
        query
            .notices
            .push(Notice::Conflict(twist.id(), "players, bots"));
    }

    let autopilot = query
        .choice("autopilot")
        .filter(|&switch: &Switch| switch == Switch::On);
    let autopilot = query
        .unless(party.is_some(), "autopilot", "players, bots", autopilot)
        .is_some();
    let length = query.length(
        autopilot,
        setup.rules(1, (0, 0)).size(),
        setup.board == BoardChoice::Fit,
    );
    let seed = query.read("seed", "0 … 18446744073709551615", |text| {
        text.parse().ok()
    });
    let daily_puzzle = find(parameters, "puzzle").and_then(RequestedDay::from_text);
    let challenge = query.stage(Campaign::Challenges, "");
    let puzzle = match daily_puzzle {
        Some(_) => None,
        None => query.stage(Campaign::Puzzles, ", today, 2026-12-01 …"),
    };
    let puzzle = query.unless(challenge.is_some(), "puzzle", "challenge", puzzle);
    let daily_puzzle = query.unless(challenge.is_some(), "puzzle", "challenge", daily_puzzle);
    let stage = challenge.or(puzzle);
    let has_board = stage.is_some() || daily_puzzle.is_some();
    let stage_parameter = challenge.map_or("puzzle", |_| "challenge");
    let daily = query.read("daily", "today, 2026-12-01 …", RequestedDay::from_text);
    let daily = query.unless(has_board, "daily", stage_parameter, daily);
    let editor = query
        .choice("editor")
        .filter(|&switch: &Switch| switch == Switch::On);
    let editor = query.unless(daily.is_some(), "editor", "daily", editor);
    let editor = query
        .unless(has_board, "editor", stage_parameter, editor)
        .is_some();
    let room = query.room();
    let view = query.choice("view");
    settings.view = view.unwrap_or(settings.view);
    settings.steering = query.choice("steering").unwrap_or(settings.steering);
    let language = query.read("lang", &ids::<Language>(), |tag| Language::best_for(&[tag]));
    settings.language = language.or(settings.language);
    (
        LaunchOptions {
            seed,
            autopilot,
            length,
            party,
            view,
            stage,
            daily,
            daily_puzzle,
            editor,
            room,
        },
        query.notices,
    )
}

fn ids<T: Choice>() -> String {
    T::ALL
        .iter()
        .map(|choice| choice.id())
        .collect::<Vec<_>>()
        .join(", ")
}

struct QueryReader<'a> {
    parameters: &'a [(String, String)],
    notices: Vec<Notice>,
}

impl QueryReader<'_> {
    fn read<T>(
        &mut self,
        name: &'static str,
        allowed: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = find(self.parameters, name)?;
        let value = parse(text);
        if value.is_none() {
            self.refuse(name, text, allowed);
        }
        value
    }

    fn refuse(&mut self, name: &'static str, text: &str, allowed: &str) {
        let value = Notice::quote(text);
        self.notices.push(Notice::BadParameter {
            name,
            value,
            allowed: allowed.into(),
        });
    }

    fn choice<T: Choice>(&mut self, name: &'static str) -> Option<T> {
        self.read(name, &ids::<T>(), T::from_id)
    }

    /// Passes `value` on, unless it conflicts with the parameter `because`.
    fn unless<T>(
        &mut self,
        conflicts: bool,
        name: &'static str,
        because: &'static str,
        value: Option<T>,
    ) -> Option<T> {
        if conflicts && value.is_some() {
            self.notices.push(Notice::Conflict(name, because));
            return None;
        }
        value
    }

    /// The twists that the query asks for. Of two that exclude each other, the first in the menu stays.
    fn twists(&mut self) -> Option<Twists> {
        let asked = self.read("twists", &ids::<Twist>(), Twists::from_text)?;
        let kept = asked.playable(false);
        for twist in asked.iter() {
            let conflict = |because: Twist| Notice::Conflict(twist.id(), because.id());
            self.notices.extend(kept.excluding(twist).map(conflict));
        }
        Some(kept)
    }

    /// A stage by its number. `also_allowed` names what else its parameter takes.
    fn stage(&mut self, campaign: Campaign, also_allowed: &str) -> Option<(Campaign, u8)> {
        let allowed = format!("1 … {}{also_allowed}", campaign.texts().len());
        self.read(campaign.parameter(), &allowed, |text| {
            Some((campaign, campaign.numbered(text.parse().ok()?)?.number))
        })
    }

    fn room(&mut self) -> Option<RoomCode> {
        let typed = find(self.parameters, "join")?;
        let notice = |&error: &_| Notice::BadRoomCode(Notice::quote(typed), error);
        let code = typed.parse();
        self.notices.extend(code.as_ref().err().map(notice));
        code.ok()
    }

    fn party(&mut self) -> Option<Seating> {
        let most = usize::from(Rules::MAX_PLAYERS);
        let count = |text: &str| text.parse().ok().filter(|&count: &usize| count <= most);
        let (people, bots) = (
            self.read("players", "0 … 4", count),
            self.read("bots", "0 … 4", count),
        );
        people.or(bots)?;
        let (people, bots) = (people.unwrap_or(1), bots.unwrap_or(0));
        if !(2..=most).contains(&(people + bots)) {
            self.refuse("players + bots", &(people + bots).to_string(), "2 … 4");
            return None;
        }
        Some(Seating::of(people, bots))
    }

    fn length(&mut self, autopilot: bool, size: Size, fits_window: bool) -> Option<usize> {
        let largest = Size::WIDE.area();
        let most = if fits_window {
            largest
        } else {
            size.area().min(largest)
        };
        let within = |text: &str| {
            text.parse()
                .ok()
                .filter(|length| (1..=most).contains(length))
        };
        let length = self.read("length", &format!("1 … {most}"), within);
        let length = self.unless(!autopilot, "length", "autopilot=off", length);
        self.unless(size.area() > largest, "length", "board > 50x30", length)
    }
}

#[cfg(test)]
mod tests;

/// The query parameters that would undo a change at a reload.
pub(crate) fn parameters_undoing(change: &SettingChange) -> &'static [&'static str] {
    match change {
        SettingChange::Difficulty(_) | SettingChange::CustomPace(_) => &["difficulty"],
        SettingChange::Board(_) => &["board"],
        SettingChange::Classic(None) => &["classic"],
        SettingChange::Classic(_) => &["classic", "board", "twists", "food", "goal"],
        SettingChange::Twists(_) => &["twists"],
        SettingChange::Food(_) => &["food"],
        SettingChange::Sprint(_) => &["goal"],
        // The first is the difficulty.
        SettingChange::StandardGame => &OF_THE_GAME[1..],
        SettingChange::Steering(_) => &["steering"],
        SettingChange::View(_) => &["view"],
        SettingChange::Language(_) => &["lang"],
        _ => &[],
    }
}
