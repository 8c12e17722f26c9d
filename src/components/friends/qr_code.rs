use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The empty border, in modules, that the QR standard asks for.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrCode(link: Signal<String>, label: Signal<String>) -> impl IntoView {
    let picture = move || {
        let code = qrcodegen::QrCode::encode_text(&link.get(), QrCodeEcc::Medium).ok()?;
        let (size, side) = (code.size(), code.size() + 2 * QUIET_ZONE);
        let modules = (0..size * size).map(|index| (index % size, index / size));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let squares: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(view! {
            <svg viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
                <path d=squares />
            </svg>
        })
    };
    view! {
        <div class="qr" role="img" aria-label=label>
            {picture}
        </div>
    }
}
