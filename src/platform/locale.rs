//! Dates, numbers and lists as the player writes them, by the browser's `Intl`.

use js_sys::{Array, Date, Intl, JSON, Number, Object};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

const DAY_MS: f64 = 86_400_000.0;

/// A language together with the player's region, such as `en-GB` or `de-CH`.
#[derive(Clone)]
pub struct Locale(pub String);

#[derive(Clone, Copy)]
pub enum DateForm {
    Full,
    DayAndMonth,
    MonthAndYear,
    Weekday,
}

impl Locale {
    /// The region is that of the browser's first language, whichever language the game speaks.
    pub fn of_player(language_tag: &str) -> Self {
        let in_players_region = || {
            let browsers = Intl::Locale::new(&window().navigator().language()?).ok()?;
            let region = String::from(browsers.maximize().region()?);
            // The script is spelled out first, or zh-CN in Taiwan would turn Traditional.
            let language = Intl::Locale::new(language_tag).ok()?.maximize().base_name();
            let options = options(&format!(r#"{{"region":"{region}"}}"#));
            let locale = Intl::Locale::new_with_options(&String::from(language), &options).ok()?;
            Some(locale.minimize().base_name().into())
        };
        Self(in_players_region().unwrap_or_else(|| language_tag.into()))
    }

    pub fn number(&self, number: f64) -> String {
        Number::from(number).to_locale_string(&self.0).into()
    }

    /// The items as "A, B and C".
    pub fn list(&self, items: &[String]) -> String {
        let locales = Array::of1(&JsValue::from(&self.0));
        let items = Array::from_iter(items.iter().map(JsValue::from));
        Intl::ListFormat::new(&locales, &Object::new())
            .format(&items)
            .into()
    }

    /// A UTC day, counted from 1970. The dailies' months are Gregorian in every region.
    pub fn day(&self, day: u32, form: DateForm) -> String {
        let fields = match form {
            DateForm::Full => r#""dateStyle":"long""#,
            DateForm::DayAndMonth => r#""month":"long","day":"numeric""#,
            DateForm::MonthAndYear => r#""year":"numeric","month":"long""#,
            DateForm::Weekday => r#""weekday":"narrow""#,
        };
        let options = options(&format!(
            r#"{{"timeZone":"UTC","calendar":"gregory",{fields}}}"#
        ));
        let date = Date::new(&(f64::from(day) * DAY_MS).into());
        date.to_locale_date_string(&self.0, &options).into()
    }

    /// The date of a moment, in the player's time zone.
    pub fn date(&self, unix_ms: u64) -> String {
        let date = Date::new(&(unix_ms as f64).into());
        date.to_locale_date_string(&self.0, &JsValue::UNDEFINED)
            .into()
    }

    /// The weekday on which a week begins, from 0 for Monday. That is Monday where the browser does
    /// not say.
    pub fn first_weekday(&self) -> u32 {
        let week = Intl::Locale::new(&self.0).and_then(|locale| locale.get_week_info());
        week.map_or(0, |week| u32::from(week.first_day()).saturating_sub(1))
    }
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().into()
}
