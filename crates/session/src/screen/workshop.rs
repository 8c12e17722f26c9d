//! The editor's screen: its drafts, which are saved with every change, and the tests of them.

use std::sync::Arc;

use snake_core::{Challenge, Sheet};

use super::{Local, Screen};
use crate::editor::{Edit, Editor};
use crate::intent::Intent;
use crate::kind::Attempt;
use crate::shared::Shared;
use crate::store::Draft;

pub struct Workshop {
    pub editor: Arc<Editor>,
    /// The latest first.
    pub drafts: Arc<Vec<Draft>>,
}

impl Workshop {
    /// With a `new` draft, or else with the latest.
    pub fn open(new: Option<Sheet>, shared: &mut Shared) -> Self {
        match new {
            Some(sheet) => Self::begin(sheet, shared).saved(shared),
            None => Self::load(|_| true, shared),
        }
    }

    pub fn handle(mut self, intent: Intent, shared: &mut Shared) -> Screen {
        match intent {
            Intent::Close | Intent::Exit => return Screen::default(),
            Intent::Edit(Edit::Test) => return self.test(shared),
            Intent::Edit(edit) => self = self.edit(edit, shared),
            Intent::StorageChanged => self.drafts = Arc::new(shared.store.drafts()),
            _ => {}
        }
        Screen::Editor(self)
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Editor), shared: &mut Shared) {
        let before = self.editor.sheet.clone();
        change(Arc::make_mut(&mut self.editor));
        if self.editor.sheet != before {
            self.save(shared);
        }
    }

    fn edit(mut self, edit: Edit, shared: &mut Shared) -> Self {
        match edit {
            Edit::New => return Self::begin(Editor::first_sheet(), shared),
            Edit::Load(id) => return Self::load(|draft| draft.id == id, shared),
            Edit::Adopt(sheet) => return Self::open(Some(*sheet), shared),
            Edit::Delete => {
                shared.store.delete_draft(self.editor.id);
                return Self::open(None, shared);
            }
            Edit::Paint(tool, cell) => self.change(|it| it.paint(tool, cell), shared),
            Edit::Drag(cell) => self.change(|it| it.drag(cell), shared),
            Edit::Change(sheet) => self.change(|it| _ = it.change(*sheet), shared),
            Edit::Undo => self.change(Editor::undo, shared),
            Edit::Redo => self.change(Editor::redo, shared),
            Edit::Remix(_) | Edit::Test => {}
        }
        self
    }

    fn test(self, shared: &mut Shared) -> Screen {
        let sheet = self.editor.sheet.clone();
        let Ok(challenge) = Challenge::new(sheet.drawing.clone()) else {
            return Screen::Editor(self);
        };
        let attempt = Attempt::test(&challenge, &sheet.title);
        Local::start(Box::new(attempt), Screen::Editor(self), shared)
    }

    fn begin(sheet: Sheet, shared: &mut Shared) -> Self {
        Self {
            editor: Arc::new(Editor::new(shared.new_id(), sheet)),
            drafts: Arc::new(shared.store.drafts()),
        }
    }

    /// The latest such draft, or else a new one.
    fn load(is_wanted: impl Fn(&Draft) -> bool, shared: &mut Shared) -> Self {
        let mut workshop = Self::begin(Editor::first_sheet(), shared);
        let mut wanted = workshop.drafts.iter().filter(|it| is_wanted(it));
        if let Some((sheet, draft)) = wanted.find_map(|it| Some((it.sheet()?, it))) {
            let mut editor = Editor::new(draft.id, sheet);
            editor.stored_text = Some(draft.text().into());
            workshop.editor = Arc::new(editor);
        }
        workshop
    }

    fn saved(mut self, shared: &mut Shared) -> Self {
        self.save(shared);
        self
    }

    /// If another tab has changed this draft meanwhile, this one goes on as a copy.
    fn save(&mut self, shared: &mut Shared) {
        let editor = Arc::make_mut(&mut self.editor);
        let stored = shared
            .store
            .drafts()
            .into_iter()
            .find(|it| it.id == editor.id);
        if stored.is_some_and(|draft| Some(draft.text()) != editor.stored_text.as_deref()) {
            editor.id = shared.new_id();
        }
        let text = editor.sheet.to_string();
        editor.stored_text = Some(text.clone());
        shared.store.save_draft(editor.id, text);
        self.drafts = Arc::new(shared.store.drafts());
    }
}
