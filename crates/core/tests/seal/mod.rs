//! Links that are altered and still pass their checksum.

use base64ct::{Base64UrlUnpadded, Encoding};

/// The link after `edit` has changed its content, with a checksum that fits again.
pub fn resealed(link: &str, edit: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = Base64UrlUnpadded::decode_vec(link).unwrap();
    bytes.truncate(bytes.len() - 5);
    edit(&mut bytes);
    bytes.extend(
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
            .checksum(&bytes)
            .to_le_bytes(),
    );
    bytes.push(0);
    Base64UrlUnpadded::encode_string(&bytes)
}
