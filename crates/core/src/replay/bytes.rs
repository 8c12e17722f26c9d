use super::ReplayError;

/// Reads fields off the front of a slice.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn slice(&mut self, len: usize) -> Result<&'a [u8], ReplayError> {
        self.0.split_off(..len).ok_or(ReplayError::Damaged)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayError> {
        self.slice(N)?.try_into().map_err(|_| ReplayError::Damaged)
    }

    /// Bytes that follow their count.
    pub fn counted(&mut self) -> Result<&'a [u8], ReplayError> {
        let len = self.u32()? as usize;
        self.slice(len)
    }

    pub fn u32(&mut self) -> Result<u32, ReplayError> {
        self.array().map(u32::from_le_bytes)
    }
}
