//! The words of what a screen reader is told.

use snake_core::{Cell, Direction, Rules};
use snake_session::modes::GameTitle;
use snake_session::narration::{Phrase, Thing, cell_name};
use snake_session::settings::{Choice, KeyJob, Settings};

use super::{Named, Text, sentences};

impl Text {
    /// One sentence about the game that is called `title`.
    pub fn phrase(&self, phrase: &Phrase, title: &GameTitle, settings: &Settings) -> String {
        let is_relaxed = matches!(title, GameTitle::Relaxed | GameTitle::Race);
        match *phrase {
            Phrase::Board(rules) => self.introduction(&rules, title),
            Phrase::Head(cell, facing) => self.format(
                "narration-head",
                &[("cell", &cell_name(cell)), ("way", &self.way(facing))],
            ),
            Phrase::At(cell) => self.sentence(&cell_name(cell)),
            Phrase::Things(thing, ref cells, more) => {
                self.sentence(&self.things_at(thing, cells, more))
            }
            Phrase::New(thing, ref cells) => self.format(
                "narration-new",
                &[("sentence", &self.things_at(thing, cells, 0))],
            ),
            Phrase::Length(length, tail) => self.format(
                "narration-length",
                &[("length", &length), ("tail", &cell_name(tail))],
            ),
            Phrase::Moves(moves, par) => self.sentence(&self.moves_of_par(moves, par)),
            Phrase::Score(score) => {
                self.sentence(&self.format("panel-score-number", &[("score", &score)]))
            }
            Phrase::Moving(direction) => {
                self.format("narration-moving", &[("way", &self.way(direction))])
            }
            Phrase::TookKey => self.get("narration-took-key"),
            Phrase::CrateOnMark => self.get("narration-crate-on-mark"),
            Phrase::Growing(moves) => self.format("narration-growing", &[("moves", &moves)]),
            Phrase::StepByStep(true) => self.get("narration-waits"),
            Phrase::StepByStep(false) => self.get("narration-runs"),
            Phrase::Rule(tip) => self.rule_tip(tip, title).1,
            Phrase::KeysHint => self.get("narration-keys-hint"),
            Phrase::KeyList => self.key_list(is_relaxed, settings),
            Phrase::Ate => self.get("narration-ate"),
            Phrase::FoodLeft(count) => self.format("narration-food-left", &[("count", &count)]),
            Phrase::ThroughPortal => self.get("narration-through-whirl"),
            Phrase::Flipped => self.get("narration-flipped"),
            Phrase::Drilled => self.get("narration-drilled"),
            Phrase::Drills(count) => self.format("narration-drills", &[("count", &count)]),
            Phrase::CrateBroke => self.get("narration-crate-broke"),
            Phrase::Refused(direction, obstacle) => sentences([
                self.format("narration-refused", &[("way", &self.way(direction))]),
                self.refused_move(obstacle),
            ]),
            Phrase::Stuck if is_relaxed => self.get("result-trapped"),
            Phrase::Stuck => self.get("narration-stuck"),
            Phrase::Undone => self.get("narration-undone"),
            Phrase::NothingToUndo => self.get("narration-nothing-to-undo"),
            Phrase::NothingToRedo => self.get("narration-nothing-to-redo"),
            Phrase::Restarted => self.get("narration-restarted"),
            Phrase::Hint(hint) => self.hint(hint),
            Phrase::Beside(direction, ref things, is_free) => self.holds(
                &direction.name(self),
                &self.neighbour(things.as_deref(), is_free),
            ),
            Phrase::Nearest(thing, cell, offset) => {
                let goal = self.located(&self.thing(thing).0, &self.place(cell, offset));
                self.format("narration-nearest", &[("goal", &goal)])
            }
            Phrase::Cursor(true) => self.get("narration-cursor-on"),
            Phrase::Cursor(false) => self.get("narration-cursor-off"),
            Phrase::Reading(cell, ref things) => {
                self.holds(&cell_name(cell), &self.contents(things))
            }
            Phrase::Edge => self.sentence(&self.get("narration-edge")),
        }
    }

    pub fn sentence(&self, words: &str) -> String {
        self.format("narration-sentence", &[("words", &words)])
    }

    /// A name with a remark on it, which may be empty: "Exit, open".
    pub fn remark(&self, name: &str, remark: &str) -> String {
        match remark {
            "" => name.into(),
            _ => self.format("narration-remark", &[("name", &name), ("remark", &remark)]),
        }
    }

    /// The first of `parts`, with each of the others as a remark.
    pub fn remarks(&self, parts: Vec<String>) -> String {
        let line = parts
            .into_iter()
            .reduce(|line, part| self.remark(&line, &part));
        line.unwrap_or_default()
    }

    /// The game's name, its board's size and its goal.
    fn introduction(&self, rules: &Rules, title: &GameTitle) -> String {
        let (cols, rows) = (rules.size().cols(), rules.size().rows());
        let last = cell_name(Cell::new(cols - 1, rows - 1));
        let goal = match rules.goal() {
            Some(_) => self.task(rules),
            None => self.get("narration-relaxed-goal"),
        };
        sentences([
            self.sentence(&self.title(title)),
            self.format(
                "narration-board",
                &[("cols", &cols), ("rows", &rows), ("last", &last)],
            ),
            self.sentence(&goal),
        ])
    }

    fn key_list(&self, is_relaxed: bool, settings: &Settings) -> String {
        let [undo, redo, hint] = KeyJob::IN_PUZZLES.map(|job| settings.cap(job));
        let own = if is_relaxed {
            self.get("narration-relaxed-keys")
        } else {
            self.format(
                "narration-puzzle-keys",
                &[("undo", &undo), ("redo", &redo), ("hint", &hint)],
            )
        };
        let steering = self.format("narration-move-keys", &[("keys", &self.keys(1, settings))]);
        sentences([steering, own, self.get("narration-key-list")])
    }

    fn way(&self, direction: Direction) -> String {
        self.of_choice("narration-way", direction.id())
    }

    fn holds(&self, place: &str, contents: &str) -> String {
        self.format(
            "narration-holds",
            &[("place", &place), ("contents", &contents)],
        )
    }

    fn located(&self, thing: &str, cells: &str) -> String {
        self.format(
            "narration-thing-at",
            &[("thing", &thing), ("cells", &cells)],
        )
    }

    /// A thing's name, and a remark on it that may be empty.
    fn thing(&self, thing: Thing) -> (String, String) {
        let plain = |name| (self.get(name), String::new());
        let with = |name, remark| (self.get(name), self.get(remark));
        let paired = |name, remark, cell| {
            (
                self.get(name),
                self.format(remark, &[("cell", &cell_name(cell))]),
            )
        };
        let food = |number| match number {
            Some(number) => self.format("narration-thing-numbered-food", &[("number", &number)]),
            None => self.get("narration-thing-food"),
        };
        match thing {
            Thing::Head => plain("narration-thing-head"),
            Thing::Body => plain("narration-thing-body"),
            Thing::Tail => plain("narration-thing-tail"),
            Thing::Wall => plain("narration-thing-wall"),
            Thing::Food(number) => (food(number), String::new()),
            Thing::FoodToCome(number) => (food(number), self.get("narration-thing-food-to-come")),
            Thing::Exit { is_open: true } => {
                with("narration-thing-exit", "narration-thing-exit-open")
            }
            Thing::Exit { is_open: false } => {
                with("narration-thing-exit", "narration-thing-exit-closed")
            }
            Thing::Portal { to } => {
                paired("narration-thing-whirl", "narration-thing-whirl-leads", to)
            }
            Thing::Key { to_box } => {
                paired("narration-thing-key", "narration-thing-key-opens", to_box)
            }
            Thing::Box => with("narration-thing-box", "narration-thing-box-holds"),
            Thing::Crate { to_mark } => paired(
                "narration-thing-crate",
                "narration-thing-crate-belongs",
                to_mark,
            ),
            Thing::Mark => plain("narration-thing-mark"),
            Thing::GoldenApple => plain("narration-thing-golden-apple"),
            Thing::Nest => plain("narration-thing-nest"),
        }
    }

    /// Where a thing is: "Key at F1, opens the box at C6".
    fn things_at(&self, thing: Thing, cells: &[Cell], more: usize) -> String {
        let mut cells = Vec::from_iter(cells.iter().copied().map(cell_name));
        cells.extend((more > 0).then(|| self.format("narration-more", &[("count", &more)])));
        let (name, remark) = self.thing(thing);
        self.remark(&self.located(&name, &self.locale.list(&cells)), &remark)
    }

    fn contents(&self, things: &[Thing]) -> String {
        let words = things
            .iter()
            .flat_map(|&thing| <[String; 2]>::from(self.thing(thing)));
        match things {
            [] => self.get("narration-empty"),
            _ => self.remarks(words.collect()),
        }
    }

    /// What lies beside the head. Only for a tail, which may or may not move on, is it said whether
    /// the way is free.
    fn neighbour(&self, things: Option<&[Thing]>, is_free: bool) -> String {
        let verdict = if is_free {
            "narration-free"
        } else {
            "narration-blocked"
        };
        match things {
            None => self.get("narration-edge"),
            Some(things @ [Thing::Tail, ..]) => {
                self.remark(&self.contents(things), &self.get(verdict))
            }
            Some(things) => self.contents(things),
        }
    }

    /// A cell, and the way there from the head: "E4, 2 right, 1 down".
    fn place(&self, cell: Cell, (right, down): (i16, i16)) -> String {
        let leg = |cells: i16, way: Direction| {
            let way = self.way(if cells < 0 { way.opposite() } else { way });
            match cells.unsigned_abs() {
                0 => String::new(),
                cells => self.format("narration-distance", &[("cells", &cells), ("way", &way)]),
            }
        };
        self.remarks(vec![
            cell_name(cell),
            leg(right, Direction::Right),
            leg(down, Direction::Down),
        ])
    }
}
