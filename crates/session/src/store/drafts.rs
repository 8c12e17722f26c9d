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
    pub(crate) text: String,
    /// What was typed in place of the text, while that has a mistake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) typed: Option<String>,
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

    /// The same text, or the same challenge however it is written.
    fn is_like(&self, other: &Self) -> bool {
        let is_same_sheet = || self.sheet().is_some_and(|it| Some(it) == other.sheet());
        self.typed == other.typed
            && (self.text == other.text || self.id == other.id && is_same_sheet())
    }
}

impl Store {
    pub fn drafts(&mut self) -> Vec<Draft> {
        self.all_drafts().known
    }

    /// Answers whether storage has taken it. If not, it lasts until the page is closed.
    pub fn save_draft(&mut self, id: RunId, text: String, typed: Option<String>) -> bool {
        self.settle_newcomer();
        let mut drafts = self.all_drafts();
        let earlier = drafts.known.extract_if(.., |it| it.id == id).next();
        let draft = Draft {
            id,
            text,
            typed,
            unknown: earlier.map(|it| it.unknown).unwrap_or_default(),
        };
        self.unsaved.drafts.retain(|it| it.id != id);
        self.unsaved.drafts.insert(0, draft.clone());
        drafts.known.insert(0, draft);
        self.save_drafts(&drafts)
    }

    pub fn is_unsaved(&self, id: RunId) -> bool {
        self.unsaved.drafts.iter().any(|it| it.id == id)
    }

    pub fn delete_draft(&mut self, id: RunId) {
        self.unsaved.drafts.retain(|it| it.id != id);
        // Alone, so that it succeeds while others do not fit.
        let mut drafts = self.stored_drafts();
        drafts.known.retain(|it| it.id != id);
        self.save_making_room(DRAFTS, &drafts);
    }

    /// Where a draft has changed on both sides, both are kept. Gives those that were new, if they are
    /// saved.
    pub(super) fn merge_drafts(&mut self, theirs: Drafts) -> Option<Vec<Draft>> {
        let mut ours = self.all_drafts();
        let had = ours.known.len();
        for mut draft in ours.merge_unknown(theirs) {
            if !ours.known.iter().any(|it| it.is_like(&draft)) {
                while ours.known.iter().any(|it| it.id == draft.id) {
                    draft.id = draft.id.next();
                }
                ours.known.push(draft);
            }
        }
        self.save_drafts(&ours).then(|| ours.known.split_off(had))
    }

    /// With those that storage would not take.
    pub(super) fn all_drafts(&mut self) -> Drafts {
        let mut drafts = self.stored_drafts();
        drafts.known.retain(|it| !self.is_unsaved(it.id));
        drafts.known.splice(..0, self.unsaved.drafts.clone());
        drafts
    }

    fn stored_drafts(&mut self) -> Drafts {
        match (&self.seen_drafts, self.storage.get(DRAFTS.key)) {
            (Some((seen, drafts)), Ok(Some(text))) if *seen == text => drafts.clone(),
            _ => self.load(DRAFTS).unwrap_or_default(),
        }
    }

    fn save_drafts(&mut self, drafts: &Drafts) -> bool {
        let is_saved = self.save_making_room(DRAFTS, drafts);
        if let (true, Ok(Some(text))) = (is_saved, self.storage.get(DRAFTS.key)) {
            self.seen_drafts = Some((text, drafts.clone()));
        }
        self.unsaved.drafts.retain(|_| !is_saved);
        is_saved
    }
}
