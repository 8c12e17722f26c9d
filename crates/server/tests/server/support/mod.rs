mod client;
mod http;
mod process;

use std::time::Duration;

pub use client::{Client, Endpoint, PadClient, ScreenClient, UP, code, secret};
pub use process::{Server, command, terminate};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Fails the test rather than let it hang.
pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future)
        .await
        .expect("waited in vain")
}

/// Polls for a change that the server announces to nobody.
pub async fn eventually<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let mut pace = tokio::time::interval(Duration::from_millis(25));
    soon(async {
        loop {
            pace.tick().await;
            if let Some(found) = attempt().await {
                return found;
            }
        }
    })
    .await
}
