//! Times, which read the same in every language.

/// A duration as `m:ss`.
pub fn clock_time(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// A duration as `m:ss.mmm`.
pub fn exact_time(ms: u32) -> String {
    format!("{}.{:03}", clock_time(ms), ms % 1000)
}

/// How far ahead or behind, in seconds.
pub fn time_gap(ms: i64) -> String {
    let sign = ["▲ −", "±", "▼ +"][(ms.signum() + 1) as usize];
    format!("{sign}{}.{:02}", ms.abs() / 1000, ms.abs() % 1000 / 10)
}
