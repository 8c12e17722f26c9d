use leptos::prelude::*;
use qrcodegen_no_heap::{QrCodeEcc, Version};

use crate::reactive::each;
use crate::text::tr;

/// The empty border, in modules, that the QR standard asks for.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrCode(link: Signal<String>) -> impl IntoView {
    each(move || {
        let (side, squares) = draw(&link.get())?;
        Some(view! {
            <svg
                class="qr"
                role="img"
                aria-label=tr(|t| t.qr_label)
                viewBox=format!("0 0 {side} {side}")
            >
                <path d=squares />
            </svg>
        })
    })
}

/// The side of the picture, and its dark modules as an SVG path.
fn draw(text: &str) -> Option<(i32, String)> {
    let (mut bytes, mut modules) = (text.as_bytes().to_vec(), vec![0; Version::MAX.buffer_len()]);
    bytes.resize(modules.len(), 0);
    let code = qrcodegen_no_heap::QrCode::encode_binary(
        &mut bytes,
        text.len(),
        &mut modules,
        QrCodeEcc::Medium,
        Version::MIN,
        Version::MAX,
        None,
        true,
    )
    .ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let all = (0..side * side).map(|index| (index % side, index / side));
    let dark = all.filter(|&(x, y)| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE));
    Some((
        side,
        dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect(),
    ))
}
