//! The editor's drafts, which are saved with every change, and the tests of them.

use std::sync::Arc;

use snake_core::{Challenge, Sheet};

use super::Session;
use crate::editor::{Edit, Editor};
use crate::kind::{Attempt, Mode, Origin};
use crate::phase::State;
use crate::store::Draft;

impl Session {
    pub(super) fn edit(&mut self, edit: Edit) -> Option<State> {
        match edit {
            Edit::Open => return Some(self.open_editor(None)),
            Edit::Remix(title) => {
                let mut sheet = Sheet::new(self.run.game().challenge()?.drawing().clone());
                sheet.title = title;
                return Some(self.open_editor(Some(sheet)));
            }
            // While a test is played, the editor waits behind it.
            _ if self.state != State::Menu || self.editor.is_none() => {}
            Edit::Close => self.editor = None,
            Edit::New => self.begin_draft(Editor::first_sheet()),
            Edit::Load(id) => self.load_draft(|draft| draft.id == id),
            Edit::Adopt(sheet) => {
                self.begin_draft(*sheet);
                self.save_draft();
            }
            Edit::Delete => {
                self.store.delete_draft(self.editor.as_ref()?.id);
                self.load_draft(|_| true);
            }
            Edit::Paint(tool, cell) => self.change_draft(|it| it.paint(tool, cell)),
            Edit::Drag(cell) => self.change_draft(|it| it.drag(cell)),
            Edit::Change(sheet) => self.change_draft(|it| _ = it.change(*sheet)),
            Edit::Undo => self.change_draft(Editor::undo),
            Edit::Redo => self.change_draft(Editor::redo),
            Edit::Test => {
                let sheet = &self.editor.as_ref()?.sheet;
                let challenge = Challenge::new(sheet.drawing.clone()).ok()?;
                let attempt = Attempt::new(challenge, Origin::Editor, &sheet.title);
                return Some(self.start(Mode::Attempt(attempt)));
            }
        }
        None
    }

    pub(super) fn change_draft(&mut self, change: impl FnOnce(&mut Editor)) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let before = editor.sheet.clone();
        change(Arc::make_mut(editor));
        if editor.sheet != before {
            self.save_draft();
        }
    }

    pub(super) fn refresh_drafts(&mut self) {
        if self.editor.is_some() {
            self.drafts = Arc::new(self.store.drafts());
        }
    }

    fn open_editor(&mut self, sheet: Option<Sheet>) -> State {
        self.leave();
        match sheet {
            Some(sheet) => self.begin_draft(sheet),
            None => self.load_draft(|_| true),
        }
        self.refresh_drafts();
        State::Menu
    }

    /// It is stored from its first change on.
    fn begin_draft(&mut self, sheet: Sheet) {
        self.editor = Some(Arc::new(Editor::new(self.new_id(), sheet)));
    }

    /// The latest such draft, or else a new one.
    fn load_draft(&mut self, is_wanted: impl Fn(&Draft) -> bool) {
        self.drafts = Arc::new(self.store.drafts());
        let open = |draft: &Draft| {
            let mut editor = Editor::new(draft.id, draft.sheet()?);
            editor.stored_text = Some(draft.text().into());
            Some(editor)
        };
        match self
            .drafts
            .iter()
            .filter(|draft| is_wanted(draft))
            .find_map(open)
        {
            Some(editor) => self.editor = Some(Arc::new(editor)),
            None => self.begin_draft(Editor::first_sheet()),
        }
    }

    /// If another tab has changed this draft meanwhile, this one goes on as a copy.
    fn save_draft(&mut self) {
        let (drafts, spare_id) = (self.store.drafts(), self.new_id());
        let Some(editor) = self.editor.as_mut().map(Arc::make_mut) else {
            return;
        };
        let stored = drafts.iter().find(|draft| draft.id == editor.id);
        if stored.is_some_and(|draft| Some(draft.text()) != editor.stored_text.as_deref()) {
            editor.id = spare_id;
        }
        let text = editor.sheet.to_string();
        editor.stored_text = Some(text.clone());
        self.store.save_draft(editor.id, text);
        self.refresh_drafts();
    }
}
