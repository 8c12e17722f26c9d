//! What the player hears, feels and is told: sounds, vibration and notices.
//!
//! May use: `input`, `settings`.

mod cue;
mod guide;
mod notice;
mod sound;

pub use cue::{Burst, Cue, EatenKind, LatestEvents, Particles, sound_of_move};
pub use guide::SoundGuide;
pub use notice::Notice;
pub(crate) use notice::Notices;
pub use sound::{SAMPLE_RATE, Sound};
