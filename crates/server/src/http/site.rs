//! The built page's files and their headers.

use std::path::{Path, PathBuf};
use std::{env, io};

use axum::Router;
use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderName, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use tower_http::services::ServeDir;

/// Cells are placed by inline styles, and WebAssembly counts as `eval`.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'self'; \
    form-action 'self'; frame-ancestors 'none'";

const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (CONTENT_SECURITY_POLICY, POLICY),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A gamepad's address holds its room code.
    (REFERRER_POLICY, "no-referrer"),
];

pub struct Site {
    folder: PathBuf,
}

impl Site {
    pub fn find(chosen: Option<&Path>) -> io::Result<Self> {
        let folder = match chosen {
            Some(folder) if folder.is_dir() => folder.to_owned(),
            Some(folder) => {
                let complaint = format!("--site {} is not a folder", folder.display());
                return Err(io::Error::new(io::ErrorKind::NotFound, complaint));
            }
            None => {
                // Through a symbolic link, the site is beside the real program.
                let beside = env::current_exe()?.canonicalize()?.with_file_name("site");
                if beside.is_dir() {
                    beside
                } else {
                    "dist".into()
                }
            }
        };
        Ok(Self { folder })
    }

    pub fn warn_if_empty(&self) {
        let folder = &self.folder;
        if !folder.join("index.html").is_file() {
            tracing::warn!(?folder, "no page to serve yet; the relay works without one");
        }
    }

    pub fn into_router(self) -> Router {
        let files = ServeDir::new(self.folder)
            .precompressed_br()
            .precompressed_gzip();
        Router::new()
            .fallback_service(files)
            .layer(middleware::from_fn(add_headers))
            .layer(middleware::from_fn(explain_to_frames))
    }
}

/// The policy forbids framing, and a browser would say only that the server "refused to connect".
async fn explain_to_frames(request: Request, next: Next) -> Response {
    let destination = request.headers().get("sec-fetch-dest");
    if destination.is_some_and(|it| it == "iframe" || it == "frame") {
        let page = Html(include_str!("framed.html"));
        return (StatusCode::FORBIDDEN, [(CACHE_CONTROL, "no-store")], page).into_response();
    }
    next.run(request).await
}

async fn add_headers(request: Request, next: Next) -> Response {
    let hashed = has_content_hash(request.uri().path());
    let response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if hashed && found {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    (SECURITY_HEADERS, [(CACHE_CONTROL, caching)], response).into_response()
}

/// Trunk writes `NAME-HASH.js`, `NAME-HASH.css` and `NAME-HASH_bg.wasm`. The hash is 64 bits in
/// hexadecimal, and may lack its leading zeros.
fn has_content_hash(path: &str) -> bool {
    [".js", ".css", "_bg.wasm"]
        .into_iter()
        .filter_map(|ending| path.strip_suffix(ending)?.rsplit_once('-'))
        .any(|(_, hash)| (12..=16).contains(&hash.len()) && u64::from_str_radix(hash, 16).is_ok())
}
