//! The challenges that the player is drawing.

use serde::{Deserialize, Serialize};
use snake_core::Sheet;

use super::Store;
use super::entry::RunId;
use super::slot::DRAFTS;
use super::unknown::{List, Unknown};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: RunId,
    text: String,
    #[serde(flatten)]
    unknown: Unknown,
}

/// The latest first.
pub(super) type Drafts = List<Draft>;

impl Draft {
    /// `None` for a text that a later release wrote.
    pub fn sheet(&self) -> Option<Sheet> {
        self.text.parse().ok()
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

impl Store {
    pub fn drafts(&mut self) -> Vec<Draft> {
        self.stored_drafts().known
    }

    pub fn save_draft(&mut self, id: RunId, text: String) {
        self.settle_newcomer();
        let mut drafts = self.stored_drafts();
        let earlier = drafts.known.extract_if(.., |it| it.id == id).next();
        let unknown = earlier.map(|it| it.unknown).unwrap_or_default();
        drafts.known.insert(0, Draft { id, text, unknown });
        self.save_making_room(DRAFTS, &drafts);
    }

    pub fn delete_draft(&mut self, id: RunId) {
        let mut drafts = self.stored_drafts();
        drafts.known.retain(|it| it.id != id);
        self.save_making_room(DRAFTS, &drafts);
    }

    /// Where a draft has changed on both sides, both are kept. Answers whether they are saved.
    pub(super) fn merge_drafts(&mut self, theirs: Drafts) -> bool {
        let mut ours = self.stored_drafts();
        for mut draft in ours.merge_unknown(theirs) {
            while ours.known.iter().any(|it| it.id == draft.id) {
                draft.id = draft.id.next();
            }
            if ours.known.iter().all(|it| it.text != draft.text) {
                ours.known.push(draft);
            }
        }
        self.save_making_room(DRAFTS, &ours)
    }

    fn stored_drafts(&mut self) -> Drafts {
        self.load(DRAFTS).unwrap_or_default()
    }
}
