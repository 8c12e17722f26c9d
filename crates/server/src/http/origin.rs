//! Which web pages may use the relay.

use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use url::{Origin, Url};

use crate::Options;

/// Trunk's proxy rewrites `Host` and keeps the original in the second header. Believing it is safe:
/// this check only restrains web pages, and they cannot set headers on a WebSocket.
const HOST_HEADERS: [&str; 2] = ["host", "x-forwarded-host"];

pub struct OriginPolicy {
    allowed: Vec<Origin>,
}

impl OriginPolicy {
    pub fn new(options: &Options) -> Self {
        let allowed = options.allow_origin.iter().chain(&options.public_url);
        Self {
            allowed: allowed.map(Url::origin).collect(),
        }
    }

    pub fn admits(&self, headers: &HeaderMap) -> bool {
        // Browsers always send an origin, and other programs could send any they liked.
        let Some(origin) = headers.get(ORIGIN) else {
            return true;
        };
        let Some(page) = origin.to_str().ok().and_then(|text| Url::parse(text).ok()) else {
            return false;
        };
        let dialled = |name| {
            let host = headers.get(name)?.to_str().ok()?;
            Url::parse(&format!("{}://{host}", page.scheme())).ok()
        };
        self.allowed.contains(&page.origin())
            || HOST_HEADERS
                .into_iter()
                .filter_map(dialled)
                .any(|url| url.origin() == page.origin())
    }
}
