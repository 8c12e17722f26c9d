//! The sizes and timings that both ends rely on.

/// Seats in a room: one for each snake.
pub const SEATS: usize = 4;

/// Characters kept of a pad's name.
pub const NAME_CHARS: usize = 16;

/// Bytes in a message to the relay. The longest, a `host` with four pads, takes about a third.
pub const MESSAGE_BYTES: usize = 2048;

/// Messages a second from one socket, with bursts of twice as many. A busy thumb sends about 20,
/// and a screen that updates four pads ten times a second about 50.
pub const MESSAGES_PER_SECOND: u32 = 200;

/// How often screens and pads send `ping`.
pub const PING_INTERVAL_MS: u32 = 1_000;

/// How long a client goes without hearing from the relay before it dials again.
pub const PONG_TIMEOUT_MS: u32 = 4_000;

/// How long the relay goes without hearing from a client before it closes the socket. Longer than
/// [`PONG_TIMEOUT_MS`], so that a client that can redial does so first.
pub const SILENCE_TIMEOUT_MS: u32 = 5_000;

/// The pause between one failed dial and the next.
pub const REDIAL_DELAY_MS: u32 = 1_000;

/// How often a pad sends `pulse` while a game is live.
pub const PULSE_INTERVAL_MS: u32 = 200;

/// How long a running game goes on without a `pulse` from a pad that has sent them before.
pub const PULSE_TIMEOUT_MS: u32 = 1_200;
