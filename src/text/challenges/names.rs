use snake_core::{
    Cell, Drawing, Fault, Goal, Mistake, Outcome, Playback, Replay, Sheet, SheetError,
};
use snake_session::Reward;
use snake_session::campaign::{self, Stop};
use snake_session::choice::Choice;
use snake_session::editor::Tool;
use snake_session::kind::Attempt;

use crate::text::{Named, Text, exact_time};

impl Text {
    pub fn title_of<'a>(&self, sheet: &'a Sheet) -> &'a str {
        let is_chinese = self.tag.starts_with("zh") && !sheet.title_zh.is_empty();
        if is_chinese {
            &sheet.title_zh
        } else {
            &sheet.title
        }
    }

    pub fn stop_name(&self, stop: &Stop) -> String {
        format!("{} · {}", stop.number, self.title_of(&stop.sheet))
    }

    pub fn attempt_title(&self, attempt: &Attempt) -> String {
        attempt
            .stop()
            .map_or(attempt.title.as_str(), |it| self.title_of(&it.sheet))
            .into()
    }

    pub fn attempt_name(&self, attempt: &Attempt) -> String {
        attempt.stop().map_or_else(
            || self.or_untitled(&attempt.title).into(),
            |it| self.stop_name(it),
        )
    }

    pub fn draft_name(&self, sheet: &Sheet) -> String {
        let size = sheet.drawing.size();
        format!(
            "{} · {}×{}",
            self.or_untitled(&sheet.title),
            size.cols(),
            size.rows()
        )
    }

    /// The challenge or the rules that a replay is of.
    pub fn game_name(&self, replay: &Replay) -> String {
        match replay.challenge().map(campaign::stop_of) {
            Some(Some(stop)) => self.stop_name(stop),
            Some(None) => self.or_untitled(replay.title()).into(),
            None => self.rules_name(replay.rules()),
        }
    }

    /// "Beat Ada's 42".
    pub fn dare(&self, run: &Playback) -> String {
        let (game, name) = (run.last(), run.replay().name());
        let is_won = game.outcome() == Some(Outcome::Won(0));
        let figure = match (game.rules().goal(), game.challenge()) {
            _ if game.rules().is_party() => return self.challenges.watch_this.into(),
            (None, _) => (self.challenges.points)(game.snakes()[0].score()),
            (Some(_), _) if !is_won => {
                return (self.challenges.finish_this)(game.snakes()[0].score());
            }
            (_, Some(_)) => (self.challenges.step_count)(game.steps()),
            (_, None) => exact_time(run.duration_ms()),
        };
        if name.is_empty() {
            (self.challenges.beat)(&figure)
        } else {
            (self.challenges.beat_somebody)(name, &figure)
        }
    }

    pub fn goal(&self, goal: Goal) -> String {
        match goal {
            Goal::Exit => self.challenges.reach_exit.into(),
            Goal::Score(points) => (self.challenges.reach_score)(points),
            Goal::Foods(foods) => (self.challenges.first_to)(foods),
            _ => self.challenges.eat_all.into(),
        }
    }

    pub fn sprint(&self, goal: Goal) -> String {
        if goal == Goal::All {
            self.challenges.whole_board.into()
        } else {
            self.goal(goal)
        }
    }

    pub fn reward(&self, reward: Reward) -> &'static str {
        match reward {
            Reward::Skin(skin) => skin.name(self),
            Reward::Snack(snack) => snack.name(self),
        }
    }

    /// "Key in column 3, row 5".
    pub fn thing_at(&self, cell: Cell, drawing: &Drawing) -> String {
        let tool = Tool::ALL.iter().find(|tool| tool.draws(drawing.tile(cell)));
        let name = match tool {
            None | Some(Tool::Erase) => self.challenges.floor,
            Some(&tool) => self.challenges.tools[tool as usize],
        };
        (self.challenges.thing_at)(name, cell.x() + 1, cell.y() + 1)
    }

    pub fn fault(&self, fault: Fault, drawing: &Drawing) -> String {
        let (text, thing) = (&self.challenges, |cell| self.thing_at(cell, drawing));
        match fault {
            Fault::NoStart => text.no_start.into(),
            Fault::NoFood => text.no_food.into(),
            Fault::NoExit => text.no_exit.into(),
            Fault::Extra(cell) => (text.extra)(&thing(cell)),
            Fault::Unpaired(cell) => (text.unpaired)(&thing(cell)),
            Fault::SealedOff(cell) => (text.sealed_off)(&thing(cell)),
            _ => text.too_many_things.into(),
        }
    }

    pub fn sheet_error(&self, error: &SheetError) -> String {
        let text = &self.challenges;
        let cause = match error.mistake {
            Mistake::TooLong => text.text_too_long.into(),
            Mistake::Size => text.bad_size.into(),
            Mistake::UnevenRow(cells) => (text.uneven_row)(cells),
            Mistake::UnknownSymbol(symbol) => (text.unknown_symbol)(symbol),
            Mistake::RepeatedField => text.repeated_field.into(),
            Mistake::BadValue(allowed) => (text.bad_value)(allowed),
            _ => text.unknown_field.into(),
        };
        (text.mistake_at)(error.line, error.column, &cause)
    }

    fn or_untitled<'a>(&self, title: &'a str) -> &'a str {
        if title.trim().is_empty() {
            self.challenges.untitled
        } else {
            title
        }
    }
}
