//! Drawing a challenge, with undo.

mod tool;

use std::sync::Arc;

pub use tool::Tool;

use snake_core::{
    Cell, Challenge, Direction, Drawing, Outcome, Playback, Replay, Sheet, Size, Tile,
};

use crate::store::RunId;

const MOST_UNDONE: usize = 200;

/// Everything that can be asked of the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    New,
    Load(RunId),
    /// As a new draft.
    Adopt(Box<Sheet>),
    /// The challenge on the board, as a new draft with this title.
    Remix(String),
    Delete,
    /// Begins a stroke, which is undone as one.
    Paint(Tool, Cell),
    /// Takes the stroke on to this cell.
    Drag(Cell),
    /// The same draft with another title, size or rules.
    Change(Box<Sheet>),
    Undo,
    Redo,
    Test,
}

/// One draft, as it is being edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub id: RunId,
    pub sheet: Arc<Sheet>,
    past: Vec<Arc<Sheet>>,
    future: Vec<Arc<Sheet>>,
    stroke: Option<Stroke>,
    /// The draft's text as this tab last saw it in storage.
    pub(crate) stored_text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stroke {
    tool: Tool,
    last: Cell,
    has_drawn: bool,
}

impl Editor {
    pub(crate) fn new(id: RunId, sheet: Sheet) -> Self {
        Self {
            id,
            sheet: Arc::new(sheet),
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
            stored_text: None,
        }
    }

    /// A board that can be tested at once.
    pub fn first_sheet() -> Sheet {
        let mut drawing = Drawing::new(Size::even_within(12, 12));
        drawing.set(Cell::new(3, 6), Tile::Start(Direction::Right));
        drawing.set(Cell::new(8, 6), Tile::Food);
        Sheet::new(drawing)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The author's win, which a link needs.
    pub fn proof(&self) -> Option<Playback> {
        let challenge = Challenge::new(self.sheet.drawing.clone()).ok()?;
        let playback = Playback::new(
            challenge
                .play(&self.sheet.run)
                .with_title(&self.sheet.title),
        );
        (playback.last().outcome() == Some(Outcome::Won(0))).then_some(playback)
    }

    /// Keeps the better of two wins: the one with the golden apple, or else the shorter.
    pub(crate) fn note_win(&mut self, replay: &Replay) {
        let cost = |it: &Playback| (it.last().golden_apple().is_some(), it.last().steps());
        let win = Playback::new(replay.clone());
        let is_better = self.proof().is_none_or(|proof| cost(&win) < cost(&proof));
        if is_better && replay.steps() as usize <= Sheet::MAX_RUN_STEPS {
            Arc::make_mut(&mut self.sheet).run = replay.moves();
        }
    }

    pub(crate) fn paint(&mut self, tool: Tool, cell: Cell) {
        self.stroke = Some(Stroke {
            tool,
            last: cell,
            has_drawn: false,
        });
        self.draw([cell]);
    }

    /// A quick hand skips cells, so those in between are painted too.
    pub(crate) fn drag(&mut self, to: Cell) {
        if let Some(stroke) = self.stroke.as_mut().filter(|it| it.tool.can_drag()) {
            let from = std::mem::replace(&mut stroke.last, to);
            self.draw(line(from, to));
        }
    }

    fn draw(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let Some(mut stroke) = self.stroke else {
            return;
        };
        let mut sheet = Sheet::clone(&self.sheet);
        cells
            .into_iter()
            .for_each(|cell| stroke.tool.apply(&mut sheet.drawing, cell));
        if self.change(sheet) && std::mem::replace(&mut stroke.has_drawn, true) {
            self.past.pop();
        }
        self.stroke = Some(stroke);
    }

    /// Answers whether anything differs. Another drawing has to be won anew.
    pub(crate) fn change(&mut self, mut sheet: Sheet) -> bool {
        if sheet == *self.sheet {
            return false;
        }
        if sheet.drawing != self.sheet.drawing {
            sheet.run.clear();
        }
        self.past
            .drain(..self.past.len().saturating_sub(MOST_UNDONE));
        self.past
            .push(std::mem::replace(&mut self.sheet, Arc::new(sheet)));
        (self.future, self.stroke) = (Vec::new(), None);
        true
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future
                .push(std::mem::replace(&mut self.sheet, earlier));
            self.stroke = None;
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.sheet, later));
        }
    }
}

/// The cells after `from`, up to `to`.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = u32::from(from.x().abs_diff(to.x()).max(from.y().abs_diff(to.y())));
    (1..=steps).map(move |step| {
        let between = |a: u8, b: u8| {
            (u32::from(a) * (steps - step) + u32::from(b) * step + steps / 2) / steps
        };
        Cell::new(
            between(from.x(), to.x()) as u8,
            between(from.y(), to.y()) as u8,
        )
    })
}
