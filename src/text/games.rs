//! What a game is called, what it asks, and how it ended.

use snake_core::{Cause, Goal, Outcome, Playback, Replay, Rules, Sheet, Twist};
use snake_session::modes::{AUTOPILOT_NAME, GameTitle, UnfinishedGame};
use snake_session::play::{Challenger, EndReason, Headline, NextGoal, RuleTip};
use snake_session::progress::{
    Campaign, DailyDate, Medal, MedalCategory, Stage, Unlockable, iso_date, load_to_carry,
    puzzle_number,
};
use snake_session::settings::Choice;
use snake_session::store::DailyStanding;

use super::figures::{clock_time, exact_time};
use super::{Explained, Named, Text, sentences};

impl Text {
    pub fn title(&self, title: &GameTitle) -> String {
        match title {
            GameTitle::Solo => self.get("page-title"),
            GameTitle::Sprint => self.get("sprint-title"),
            GameTitle::Daily(day) => {
                format!("{} {}", self.get("menu-daily"), self.day_number(*day))
            }
            GameTitle::DailyPuzzle(day) => self.format(
                "daily-puzzle",
                &[("number", &puzzle_number(*day).to_string())],
            ),
            GameTitle::Relaxed => self.get("menu-relaxed"),
            GameTitle::Watch => self.get("button-watch"),
            GameTitle::Race => self.get("replay-race-title"),
            GameTitle::Match => self.get("party-title"),
            GameTitle::Challenge {
                stage: Some(stage), ..
            } => self.stage_name(stage),
            GameTitle::Challenge { title, .. } => self.or_untitled(title),
        }
    }

    /// A daily's number, such as "#29", or for the first series its date.
    pub fn day_number(&self, day: DailyDate) -> String {
        day.edition().map_or_else(
            || iso_date(day.index),
            |edition| format!("#{}", edition.number()),
        )
    }

    /// A daily's name with its twists: "Daily #29 · Bricks".
    pub fn day_with_twists(&self, day: DailyDate) -> String {
        let twists = Vec::from_iter(day.deal().0.twists().iter().map(|twist| twist.name(self)));
        format!(
            "{} · {}",
            self.title(&GameTitle::Daily(day)),
            twists.join(" + ")
        )
    }

    /// A game's title, with the author if it is a challenge that is not built in.
    pub fn credited_title(&self, title: &GameTitle) -> String {
        match title {
            GameTitle::Challenge {
                stage: None,
                author,
                ..
            } if !author.is_empty() => self.format(
                "challenge-credited",
                &[("title", &self.title(title)), ("author", &author)],
            ),
            _ => self.title(title),
        }
    }

    /// A game's title, without the number that a built-in challenge has.
    pub fn bare_title(&self, title: &GameTitle) -> String {
        match title {
            GameTitle::Challenge {
                stage: Some(stage), ..
            } => self.stage_title(stage),
            _ => self.title(title),
        }
    }

    pub fn offer(&self, offer: &UnfinishedGame) -> String {
        let line = match &offer.title {
            title @ GameTitle::DailyPuzzle(_) => {
                self.format("menu-continue-other", &[("title", &self.title(title))])
            }
            title if offer.is_puzzle => {
                return self.format("menu-continue-puzzle", &[("title", &self.title(title))]);
            }
            GameTitle::Match => return self.get("menu-continue-match"),
            GameTitle::Solo => self.get("menu-continue-game"),
            title => self.format("menu-continue-other", &[("title", &self.title(title))]),
        };
        if offer.score == 0 || offer.is_puzzle {
            line
        } else {
            self.format(
                "menu-continue-with-score",
                &[("line", &line), ("score", &offer.score)],
            )
        }
    }

    pub fn headline(&self, headline: &Headline) -> String {
        match headline {
            Headline::GameOver => self.get("result-game-over"),
            Headline::WellPlayed => self.get("result-well-played"),
            Headline::YouWin => self.get("result-you-win"),
            Headline::BeatTheGhost => self.get("result-beat-ghost"),
            Headline::SprintDone => self.get("sprint-done"),
            Headline::ChallengeComplete => self.get("challenge-complete"),
            Headline::Solved => self.get("puzzle-solved"),
            Headline::TheEnd(Campaign::Challenges) => self.get("challenge-the-end"),
            Headline::TheEnd(Campaign::Puzzles) => self.get("puzzle-the-end"),
            Headline::ShortOf(medal, points) => self.format(
                &format!("medal-short-of-{}", medal.id()),
                &[("points", points)],
            ),
            Headline::Gold => self.get("medal-gold-is-yours"),
            Headline::AutopilotWins => self.get("result-autopilot-wins"),
            Headline::BotWins => self.get("result-bot-wins"),
            Headline::ReplayOver => self.get("result-replay-over"),
            Headline::Draw => self.get("party-draw"),
            Headline::TakesRound(name) => {
                self.format("party-takes-round", &[("name", &self.name(name))])
            }
            Headline::TakesMatch(name) => {
                self.format("party-takes-match", &[("name", &self.name(name))])
            }
        }
    }

    pub fn ending(&self, ending: Option<EndReason>) -> String {
        ending.map_or_else(String::new, |ending| match ending {
            EndReason::Hit(Cause::Wall) => self.get("result-hit-wall"),
            EndReason::Hit(Cause::Box) => self.get("result-hit-box"),
            EndReason::Hit(_) => self.get("result-hit-itself"),
            EndReason::Trapped => self.get("result-trapped"),
            EndReason::OutOfReach => self.get("challenge-out-of-reach"),
            EndReason::BoardFull => self.get("result-board-full"),
            EndReason::FinishLine => self.get("result-finish-line"),
        })
    }

    /// The name and the explanation of a rule, in the game that is called `title`.
    pub fn rule_tip(&self, tip: RuleTip, title: &GameTitle) -> (String, String) {
        let card = |name, note| (self.get(name), self.get(note));
        match (tip, title) {
            (RuleTip::Twist(Twist::Zen), GameTitle::Relaxed) => {
                card("menu-relaxed", "rule-relaxed")
            }
            (
                RuleTip::Twist(Twist::Crates),
                GameTitle::Challenge { .. } | GameTitle::DailyPuzzle(_),
            ) => card("twist-crates", "rule-crates-note"),
            (RuleTip::Twist(twist), _) => (twist.name(self), twist.note(self)),
            (RuleTip::NumberedFood, _) => card("rule-numbers", "rule-numbers-note"),
            (RuleTip::FixedPortals, _) => card("rule-whirls", "rule-whirls-note"),
            (RuleTip::Growth, _) => card("rule-growth", "rule-growth-note"),
            (RuleTip::Exit, _) => card("rule-exit", "rule-exit-note"),
            (RuleTip::Puzzle, _) => card("rule-moving", "rule-moving-note"),
        }
    }

    pub fn world(&self, campaign: Campaign, index: usize) -> String {
        self.get(&format!("map-{}-group-{}", campaign.parameter(), index + 1))
    }

    /// The message after the last stage of a campaign in which the player holds this many `stars`.
    pub fn farewell(&self, campaign: Campaign, stars: u32) -> String {
        let story = match campaign {
            Campaign::Challenges => self.get("challenge-farewell"),
            Campaign::Puzzles => self.get("puzzle-farewell"),
        };
        let stars = match 3 * campaign.stages().len() as u32 - stars {
            0 => self.get("challenge-no-stars-missing"),
            missing => self.format("challenge-stars-missing", &[("stars", &missing)]),
        };
        sentences([story, stars])
    }

    pub fn stage_title(&self, stage: &Stage) -> String {
        self.get(&format!(
            "{}-title-{}",
            stage.campaign.parameter(),
            stage.number
        ))
    }

    pub fn stage_name(&self, stage: &Stage) -> String {
        format!("{} · {}", stage.number, self.stage_title(stage))
    }

    pub fn draft_name(&self, sheet: &Sheet) -> String {
        let title = self.isolated(&self.or_untitled(&sheet.title));
        format!("{title} · {}", self.size(sheet.drawing.size()))
    }

    /// The challenge or the rules that a replay is of.
    pub fn game_name(&self, replay: &Replay) -> String {
        GameTitle::of_challenge(replay).map_or_else(
            || self.rules_name(replay.rules()),
            |title| self.credited_title(&title),
        )
    }

    /// The heading for a shared result: "Beat Ada's 42".
    pub fn result_to_beat(&self, run: &Playback) -> String {
        let (game, name) = (run.last(), run.replay().name());
        let is_won = game.outcome() == Some(Outcome::Won(0));
        let figure = match (game.rules().goal(), game.challenge()) {
            _ if game.rules().is_party() => return self.get("share-watch-this"),
            (None, _) => self.format("share-points", &[("points", &game.snakes()[0].score())]),
            (Some(_), _) if !is_won => {
                return self.format("share-finish-this", &[("score", &game.snakes()[0].score())]);
            }
            (_, Some(_)) => self.format("share-steps", &[("steps", &game.steps())]),
            (_, None) => exact_time(run.duration_ms()),
        };
        self.beat(name, &figure)
    }

    pub fn beat(&self, name: &str, figure: &str) -> String {
        match name {
            "" => self.format("share-beat", &[("figure", &figure)]),
            AUTOPILOT_NAME => self.format("share-beat-autopilot", &[("figure", &figure)]),
            name => self.format(
                "share-beat-somebody",
                &[("name", &name), ("figure", &figure)],
            ),
        }
    }

    /// What there is to beat in a race: "Beat the bot's 12".
    pub fn score_to_beat(&self, challenger: &Challenger) -> String {
        let figure = self.format("share-points", &[("points", &challenger.score)]);
        if challenger.is_bot {
            self.format("share-beat-bot", &[("figure", &figure)])
        } else {
            self.beat(&challenger.name, &figure)
        }
    }

    /// The message for beating a friend's result: "You beat Ada!"
    pub fn beaten(&self, challenger: &Challenger) -> String {
        match challenger.name.as_str() {
            _ if challenger.is_bot => self.get("result-beat-bot"),
            "" => self.get("result-beat-ghost"),
            name => self.format("result-beat-friend", &[("name", &name)]),
        }
    }

    /// The title of a player's replay: "Ada's replay".
    pub fn replay_of(&self, name: &str) -> String {
        match name {
            "" => self.get("replay-title"),
            AUTOPILOT_NAME => format!(
                "{} · {}",
                self.get("replay-title"),
                self.get("replay-autopilot")
            ),
            name => self.format("replay-by", &[("name", &name)]),
        }
    }

    /// How a past daily stands: "Day's best 23 · late".
    pub fn past_standing(&self, standing: &DailyStanding) -> String {
        match &standing.best {
            None => self.get("daily-not-played"),
            Some(best) if standing.is_late => {
                format!(
                    "{} {} · {}",
                    self.get("daily-days-best"),
                    self.number(best.score),
                    self.get("daily-late")
                )
            }
            Some(best) => format!(
                "{} {}",
                self.get("daily-days-best"),
                self.number(best.score)
            ),
        }
    }

    /// What a drawn board asks.
    pub fn task(&self, rules: &Rules) -> String {
        match (load_to_carry(rules), rules.goal().unwrap_or(Goal::All)) {
            (Some(load), _) => self.format("challenge-carry-home", &[("load", &load)]),
            (_, Goal::Exit) if rules.is_puzzle() => self.get("puzzle-eat-then-exit"),
            (_, goal) => self.goal(goal),
        }
    }

    pub fn goal(&self, goal: Goal) -> String {
        match goal {
            Goal::Exit => self.get("challenge-reach-exit"),
            Goal::Score(points) => self.format("challenge-reach-score", &[("points", &points)]),
            Goal::Foods(foods) => self.format("sprint-first-to", &[("foods", &foods)]),
            _ => self.get("challenge-eat-all"),
        }
    }

    pub fn sprint(&self, goal: Goal) -> String {
        if goal == Goal::All {
            self.get("sprint-whole-board")
        } else {
            self.goal(goal)
        }
    }

    /// What the next medal in a category takes: "Silver at 35", or "Silver within 0:55".
    pub fn next_in(&self, category: MedalCategory, held: Medal) -> String {
        match (category, category.next(held)) {
            (_, None) => self.get("medal-gold-is-yours"),
            (_, Some((medal, mark))) => self.medal_target(category, medal, mark),
        }
    }

    pub fn medal_earned(&self, medal: Medal) -> String {
        self.of_choice("medal-earned", medal.id())
    }

    fn medal_target(&self, category: MedalCategory, medal: Medal, mark: u32) -> String {
        match category {
            MedalCategory::Sprint(_) => self.format(
                "medal-within",
                &[
                    ("medal", &medal.name(self)),
                    ("time", &clock_time(mark * 1000)),
                ],
            ),
            _ => self.format(
                "medal-at",
                &[("medal", &medal.name(self)), ("score", &mark)],
            ),
        }
    }

    pub fn next_goal(&self, goal: NextGoal) -> String {
        match goal {
            NextGoal::Medal(category, medal, mark) => {
                let game = match category {
                    MedalCategory::Plain => self.get("next-plain-snake"),
                    MedalCategory::Twist(twist) => twist.name(self),
                    MedalCategory::Sprint(length) => self.sprint(length.goal()),
                };
                self.format(
                    "next-medal",
                    &[
                        ("target", &self.medal_target(category, medal, mark)),
                        ("game", &game),
                    ],
                )
            }
            NextGoal::TodaysGame => self.get("next-daily"),
            NextGoal::TodaysPuzzle => self.get("next-daily-puzzle"),
            NextGoal::Stage(stage) => match stage.campaign {
                Campaign::Challenges => {
                    self.format("next-challenge", &[("name", &self.stage_name(stage))])
                }
                Campaign::Puzzles => {
                    self.format("next-puzzle", &[("name", &self.stage_name(stage))])
                }
            },
            NextGoal::Twist(twist) => self.format("next-twist", &[("twist", &twist.name(self))]),
            NextGoal::PastPuzzle(day) => self.format(
                "next-puzzle",
                &[("name", &format!("#{}", puzzle_number(day)))],
            ),
        }
    }

    pub fn reward(&self, reward: Unlockable) -> String {
        match reward {
            Unlockable::Skin(skin) => skin.name(self),
            Unlockable::Food(food_skin) => food_skin.name(self),
        }
    }

    pub fn or_untitled(&self, title: &str) -> String {
        if title.trim().is_empty() {
            self.get("challenge-untitled")
        } else {
            title.into()
        }
    }
}
