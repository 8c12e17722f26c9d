//! A replay as text for a link. `docs/formats.md` describes the layout.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::bytes::Reader;
use super::track::Track;
use super::{Replay, ReplayError};
use crate::Rules;

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const VERSION: u8 = 1;
/// Makes the text end in a letter: chat apps leave a final `-` or `_` out of a link.
const TERMINATOR: u8 = 0;

impl Replay {
    /// The replay as URL-safe text: about 60 characters, and four more for every three turns.
    pub fn encode(&self) -> String {
        let mut bytes = vec![VERSION];
        bytes.extend(self.rules.to_bytes());
        bytes.extend(self.seed.to_le_bytes());
        bytes.extend(self.steps.to_le_bytes());
        for track in self.tracks.iter().map(Track::to_bytes) {
            bytes.extend((track.len() as u32).to_le_bytes());
            bytes.extend(track);
        }
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        bytes.push(TERMINATOR);
        Base64UrlUnpadded::encode_string(&bytes)
    }

    /// Reads what [`Replay::encode`] wrote. Spaces, line breaks and punctuation added to it do no harm.
    pub fn decode(text: &str) -> Result<Self, ReplayError> {
        if text.len() > Self::MAX_TEXT_LEN {
            return Err(ReplayError::TooLong);
        }
        let is_digit = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        let digits: String = text.chars().filter(is_digit).collect();
        let bytes = Base64UrlUnpadded::decode_vec(&digits).map_err(|_| ReplayError::Damaged)?;
        let mut reader = Reader(verified(&bytes).ok_or(ReplayError::Damaged)?);
        match reader.array()? {
            [VERSION] => Self::read(reader),
            [0] => Err(ReplayError::Damaged),
            _ => Err(ReplayError::Newer),
        }
    }

    fn read(mut reader: Reader<'_>) -> Result<Self, ReplayError> {
        // The checksum holds, so rules that mean nothing here have a twist or classic of a later release.
        let rules = Rules::from_bytes(reader.array()?).ok_or(ReplayError::Newer)?;
        let mut replay = Self::new(rules, u64::from_le_bytes(reader.array()?));
        replay.steps = reader.u32()?;
        if replay.steps > Self::MAX_STEPS {
            return Err(ReplayError::TooLong);
        }
        for track in &mut replay.tracks {
            let len = reader.u32()? as usize;
            *track = Track::from_bytes(reader.slice(len)?, replay.steps)?;
        }
        if reader.0.is_empty() {
            Ok(replay)
        } else {
            Err(ReplayError::Damaged)
        }
    }
}

/// The bytes that the checksum vouches for.
fn verified(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.strip_suffix(&[TERMINATOR])?.split_last_chunk()?;
    (CRC.checksum(content) == u32::from_le_bytes(*checksum)).then_some(content)
}
