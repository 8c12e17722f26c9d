//! The frame of version 2: named parts, each with its length, so that a reader can tell what it lacks.

use super::ReplayError;
use super::bytes::Reader;

/// Four letters. A reader may skip a section whose first is in lower case.
pub(crate) type Tag = [u8; 4];

pub(crate) fn write(bytes: &mut Vec<u8>, tag: Tag, content: &[u8]) {
    bytes.extend(tag);
    bytes.extend((content.len() as u32).to_le_bytes());
    bytes.extend(content);
}

/// The sections that have not been taken yet.
pub(crate) struct Sections<'a>(Vec<(Tag, &'a [u8])>);

impl<'a> Sections<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let (mut reader, mut sections) = (Reader(bytes), Vec::new());
        while !reader.0.is_empty() {
            sections.push((reader.array()?, reader.counted()?));
        }
        Ok(Self(sections))
    }

    pub fn take(&mut self, tag: Tag) -> Option<&'a [u8]> {
        let index = self.0.iter().position(|&(known, _)| known == tag)?;
        Some(self.0.remove(index).1)
    }

    /// The first of the rest that may not be skipped.
    pub fn needed(&self) -> Option<Tag> {
        let mut tags = self.0.iter().map(|&(tag, _)| tag);
        tags.find(|tag| !tag[0].is_ascii_lowercase())
    }
}
