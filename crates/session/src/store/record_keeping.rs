//! The records in storage. They can run to megabytes, so they are parsed only after another tab has
//! changed them, and written straight from their own types.

use std::sync::Arc;

use super::slot::{Envelope, Failure, RECORDS};
use super::{Finished, Records, Store, Unknown, versions};

#[derive(Default)]
pub struct Seen {
    text: Option<String>,
    /// What a later release put beside the data.
    unknown: Unknown,
}

impl Store {
    pub fn records(&self) -> &Arc<Records> {
        &self.records
    }

    pub fn record(&mut self, run: Finished) {
        self.settle_newcomer();
        self.read_records();
        Arc::make_mut(&mut self.records).add(run.clone());
        self.unsaved.push(run);
        let saved = self.save_records(self.records.clone());
        self.report(saved);
    }

    pub fn fall_behind(&mut self) {
        self.is_behind = true;
    }

    /// Reads what other tabs have written, if any has.
    pub fn catch_up(&mut self) {
        if self.is_behind {
            self.read_records();
        }
    }

    pub(super) fn read_records(&mut self) {
        self.is_behind = false;
        let text = self.storage.get(RECORDS.key).unwrap_or_default();
        if text.is_some() && self.seen.as_ref().is_ok_and(|seen| seen.text == text) {
            return;
        }
        let loaded = RECORDS.load_whole(&*self.storage);
        let (mut records, seen): (Records, _) = match loaded.map(Option::unwrap_or_default) {
            Ok((records, unknown)) => (records, Ok(Seen { text, unknown })),
            Err(failure) => {
                self.failures.push(failure);
                (Records::default(), Err(failure))
            }
        };
        self.unsaved.iter().for_each(|run| records.add(run.clone()));
        (self.records, self.seen) = (Arc::new(records), seen);
    }

    /// Saves the records with `other` merged in, and counts the runs that were new.
    pub(super) fn merge_records(&mut self, other: Records) -> Result<usize, Failure> {
        self.read_records();
        let mut records = self.records.clone();
        let new_runs = Arc::make_mut(&mut records).merge(other);
        self.save_records(records).map(|()| new_runs)
    }

    pub(super) fn recover_records(&mut self) {
        for (key, backup) in RECORDS.readable_backups(&*self.storage) {
            if self.merge_records(backup).is_ok() {
                self.storage.remove(&key);
            }
        }
    }

    /// Answers whether that made any room.
    pub(super) fn shed_stored_replays(&mut self) -> bool {
        self.read_records();
        let mut records = self.records.clone();
        Arc::make_mut(&mut records).shed_replays() && self.save_records(records).is_ok()
    }

    /// For records that have grown out of those just read.
    fn save_records(&mut self, mut records: Arc<Records>) -> Result<(), Failure> {
        let unknown = match &self.seen {
            Ok(seen) => seen.unknown.clone(),
            // It has been moved to a backup.
            Err(Failure::Unreadable) => Unknown::new(),
            Err(failure) => return Err(*failure),
        };
        let text = loop {
            let envelope = Envelope {
                version: versions::of_tables(records.tables()),
                data: &*records,
                unknown: unknown.clone(),
            };
            let text = serde_json::to_string(&envelope).unwrap_or_default();
            match self.storage.set(RECORDS.key, &text) {
                Ok(()) => break Some(text),
                Err(_) if Arc::make_mut(&mut records).shed_replays() => {}
                Err(refused) => return Err(refused.into()),
            }
        };
        self.unsaved.clear();
        (self.records, self.seen) = (records, Ok(Seen { text, unknown }));
        Ok(())
    }
}
