//! JSON, parsed by the browser and handed to serde.
//!
//! Every JSON library brings its own parser, float tables and error messages, which together
//! would be an eighth of the download. The page needs none of them.

use std::fmt::{self, Display};

use js_sys::{Array, JSON, Number, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde::{Serialize, forward_to_deserialize_any};
use wasm_bindgen::{JsCast, JsValue};

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// `None` unless `text` is JSON of the shape of `T`. Its numbers must be whole and not negative.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    if cfg!(target_arch = "wasm32") {
        T::deserialize(Parsed(JSON::parse(text).ok()?)).ok()
    } else {
        // Unit tests run without a browser.
        serde_json::from_str(text).ok()
    }
}

struct Parsed(JsValue);

type Items = SeqDeserializer<std::vec::IntoIter<Parsed>, Mismatch>;
type Fields<'de> = MapDeserializer<'de, std::vec::IntoIter<(Parsed, Parsed)>, Mismatch>;

impl Parsed {
    fn number(self) -> Result<u64, Mismatch> {
        let whole = self
            .0
            .as_f64()
            .filter(|&it| it >= 0.0 && Number::is_safe_integer(&self.0));
        whole.map(|number| number as u64).ok_or(Mismatch)
    }

    fn items(self) -> Result<Items, Mismatch> {
        let array = self.0.dyn_ref::<Array>().ok_or(Mismatch)?;
        Ok(Items::new(
            array.iter().map(Self).collect::<Vec<_>>().into_iter(),
        ))
    }

    fn fields<'de>(self) -> Result<Fields<'de>, Mismatch> {
        let object = self
            .0
            .dyn_ref::<Object>()
            .filter(|it| !it.is_array())
            .ok_or(Mismatch)?;
        let field = |pair: JsValue| {
            [0, 1]
                .map(|at| Self(pair.unchecked_ref::<Array>().get(at)))
                .into()
        };
        Ok(Fields::new(
            Object::entries(object)
                .iter()
                .map(field)
                .collect::<Vec<_>>()
                .into_iter(),
        ))
    }
}

/// Answers each request for a kind of value with that kind alone, so that no other is compiled in.
macro_rules! answer {
    ($($($request:ident($($unused:ty),*))+ => |$value:ident, $visitor:ident| $answer:expr;)*) => {$($(
        fn $request<V: Visitor<'de>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value, Mismatch> {
            let $value = self;
            $answer
        }
    )+)*};
}

impl<'de> Deserializer<'de> for Parsed {
    type Error = Mismatch;

    answer! {
        deserialize_any() => |it, to| to.visit_str(&it.0.as_string().ok_or(Mismatch)?);
        deserialize_bool() => |it, to| to.visit_bool(it.0.as_bool().ok_or(Mismatch)?);
        deserialize_u8() deserialize_u32() deserialize_u64() => |it, to| to.visit_u64(it.number()?);
        deserialize_option() => |it, to| if it.0.is_null() { to.visit_none() } else { to.visit_some(it) };
        deserialize_seq() deserialize_tuple(usize) => |it, to| to.visit_seq(it.items()?);
        deserialize_map() deserialize_struct(&str, &[&str]) => |it, to| to.visit_map(it.fields()?);
        deserialize_newtype_struct(&str) => |it, to| to.visit_newtype_struct(it);
        deserialize_unit() deserialize_ignored_any() => |_it, to| to.visit_unit();
        deserialize_enum(&str, &[&str]) => |it, to| {
            // `"start"` is short for `{"start": null}`.
            let bare = || Fields::new(vec![(Self(it.0.clone()), Self(JsValue::NULL))].into_iter());
            to.visit_enum(MapAccessDeserializer::new(if it.0.is_string() { bare() } else { it.fields()? }))
        };
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 f32 f64 char str string bytes byte_buf unit_struct tuple_struct identifier
    }
}

impl IntoDeserializer<'_, Mismatch> for Parsed {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

#[derive(Debug)]
struct Mismatch;

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unexpected JSON")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}
