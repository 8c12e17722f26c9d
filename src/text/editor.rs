//! What the editor says about a draft.

use snake_core::{Cell, Drawing, Fault, Mistake, SheetError};
use snake_session::editor::EditorTool;
use snake_session::feedback::Notice;
use snake_session::settings::Choice;

use super::{Named, Text};

impl Text {
    /// Names a cell and what is on it: "Key in column 3, row 5".
    pub fn thing_at(&self, cell: Cell, drawing: &Drawing) -> String {
        let tool = EditorTool::ALL
            .iter()
            .find(|tool| tool.draws(drawing.tile(cell)));
        let name = match tool {
            None | Some(EditorTool::Erase) => self.get("editor-floor"),
            Some(&tool) => tool.name(self),
        };
        self.format(
            "editor-thing-at",
            &[
                ("name", &name),
                ("column", &(cell.x() + 1)),
                ("row", &(cell.y() + 1)),
            ],
        )
    }

    pub fn fault(&self, fault: Fault, drawing: &Drawing) -> String {
        let thing = |cell| self.thing_at(cell, drawing);
        match fault {
            Fault::NoStart => self.get("draft-no-start"),
            Fault::NoFood => self.get("draft-no-food"),
            Fault::NoExit => self.get("draft-no-exit"),
            Fault::OutOfReach => self.get("draft-goal-too-far"),
            Fault::DealtInPuzzle => self.get("draft-random-food-in-puzzle"),
            Fault::TwistInPuzzle(twist) => {
                self.format("draft-twist-in-puzzle", &[("twist", &twist.name(self))])
            }
            Fault::Extra(cell) => self.format("draft-extra", &[("thing", &thing(cell))]),
            Fault::Unpaired(cell) => self.format("draft-unpaired", &[("thing", &thing(cell))]),
            Fault::SealedOff(cell) => self.format("draft-sealed-off", &[("thing", &thing(cell))]),
            _ => self.get("draft-too-many-things"),
        }
    }

    pub fn sheet_error(&self, error: &SheetError) -> String {
        let found = Notice::quote(&error.found);
        let cause = match error.mistake {
            Mistake::TooLong => self.get("draft-text-too-long"),
            Mistake::Size => self.get("draft-bad-size"),
            Mistake::UnevenRow(cells) => self.format("draft-uneven-row", &[("cells", &cells)]),
            Mistake::UnknownSymbol(symbol) => {
                self.format("draft-unknown-symbol", &[("symbol", &symbol.to_string())])
            }
            Mistake::SpaceForFloor => self.get("draft-space-for-floor"),
            Mistake::RepeatedField => self.get("draft-repeated-field"),
            Mistake::BadValue(allowed) => self.format(
                "draft-bad-value",
                &[("allowed", &allowed), ("found", &found)],
            ),
            Mistake::TitleTooLong => self.get("draft-title-too-long"),
            Mistake::RunTooLong => self.get("draft-run-too-long"),
            Mistake::ExcludedBy(other) => self.format(
                "draft-excluded-by",
                &[("found", &found), ("other", &other.id())],
            ),
            Mistake::NoLineEnds => self.get("draft-no-line-ends"),
            _ => self.format("draft-unknown-field", &[("name", &found)]),
        };
        self.format(
            "draft-mistake-at",
            &[
                ("line", &error.line),
                ("column", &error.column),
                ("cause", &cause),
            ],
        )
    }
}
