//! The records in storage. They can run to megabytes, so they are parsed only after another tab has
//! changed them, and written straight from their own types.

use std::sync::Arc;

use super::slot::{Envelope, Failure, RECORDS};
use super::{DAYS_OF_FRIENDS, Finished, Friend, Imported, Records, Store, Unknown, versions};
use crate::host::Storage;
use crate::notice::Notice;

const SLOW_TO_WRITE_BYTES: usize = 100_000;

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
        self.record_soon(run);
        self.write_waiting_records();
    }

    /// Among many records it waits to be written, so that the crash is drawn first.
    pub fn record_soon(&mut self, run: Finished) {
        self.settle_newcomer();
        Arc::make_mut(&mut self.records).add(run.clone());
        self.unsaved.runs.push(run);
        self.has_waiting_records = true;
        let text = self.seen.as_ref().ok().and_then(|it| it.text.as_ref());
        if text.is_none_or(|it| it.len() < SLOW_TO_WRITE_BYTES) {
            self.write_waiting_records();
        }
    }

    pub fn write_waiting_records(&mut self) {
        if std::mem::take(&mut self.has_waiting_records) {
            self.read_records();
            let saved = self.save_records(self.records.clone());
            self.report(saved);
        }
    }

    /// Puts a friend in the table of their run's day, or says why not.
    pub fn befriend(&mut self, friend: Friend, today: u32) -> Result<(), Notice> {
        self.read_records();
        if self.records.is_own(&friend, &self.settings.name) {
            return Ok(());
        }
        if friend.day + DAYS_OF_FRIENDS <= today {
            return Err(Notice::TableClosed);
        }
        if Arc::make_mut(&mut self.records).befriend(friend.clone())? {
            self.unsaved.friends.push(friend);
            self.settle_newcomer();
            let saved = self.save_records(self.records.clone());
            self.report(saved);
        }
        Ok(())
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
                self.report::<()>(Err(failure));
                (Records::default(), Err(failure))
            }
        };
        self.unsaved
            .runs
            .iter()
            .for_each(|run| records.add(run.clone()));
        for friend in &self.unsaved.friends {
            _ = records.befriend(friend.clone());
        }
        (self.records, self.seen) = (Arc::new(records), seen);
    }

    /// Saves the records with `other` merged in, and counts what was new.
    pub(super) fn merge_records(&mut self, other: Records) -> Result<Imported, Failure> {
        self.read_records();
        let mut records = self.records.clone();
        let news = Arc::make_mut(&mut records).merge(other);
        self.save_records(records).map(|()| news)
    }

    pub(super) fn recover_records(&mut self) {
        for (key, backup) in RECORDS.readable_backups(&*self.storage) {
            if self.merge_records(backup).is_ok() {
                self.storage.remove(&key);
            }
        }
    }

    /// Drops the oldest replays until `save` succeeds. If it never does, they all stay.
    pub(super) fn shed_until(
        &mut self,
        save: impl Fn(&dyn Storage) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.read_records();
        let (before, mut records) = (self.records.clone(), self.records.clone());
        while Arc::make_mut(&mut records).shed_replays()
            && self.save_records(records.clone()).is_ok()
        {
            if save(&*self.storage).is_ok() {
                self.complaints.push(Notice::ReplaysDropped);
                return Ok(());
            }
        }
        if self.records != before {
            self.save_records(before)?;
        }
        Err(Failure::Refused)
    }

    /// For records that have grown out of those just read.
    fn save_records(&mut self, mut records: Arc<Records>) -> Result<(), Failure> {
        let unknown = match &self.seen {
            Ok(seen) => seen.unknown.clone(),
            // It has been moved to a backup.
            Err(Failure::Unreadable) => Unknown::new(),
            Err(failure) => return Err(*failure),
        };
        let mut has_shed = false;
        let text = loop {
            let envelope = Envelope {
                version: versions::of_tables(records.tables()),
                data: &*records,
                unknown: unknown.clone(),
            };
            let text = serde_json::to_string(&envelope).unwrap_or_default();
            match self.storage.set(RECORDS.key, &text) {
                Ok(()) => break Some(text),
                Err(_) if self.may_shed && Arc::make_mut(&mut records).shed_replays() => {
                    has_shed = true
                }
                Err(refused) => return Err(refused.into()),
            }
        };
        self.complaints
            .extend(has_shed.then_some(Notice::ReplaysDropped));
        self.unsaved.runs.clear();
        self.unsaved.friends.clear();
        (self.records, self.seen) = (records, Ok(Seen { text, unknown }));
        Ok(())
    }
}
