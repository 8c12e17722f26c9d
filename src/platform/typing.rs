/// What a person typed or pasted, with full-width characters made plain, in lower case and trimmed.
pub fn tidy(typed: &str) -> String {
    js_sys::JsString::from(typed)
        .normalize("NFKC")
        .to_lower_case()
        .trim()
        .into()
}
