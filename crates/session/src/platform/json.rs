//! Reads JSON into types. `serde_json`'s own reader would also compile, for every type, error messages
//! that the page never shows and a way to read a struct from a list.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::{Map, Value};

/// `None` unless `text` is JSON for a `T`.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    from_value(&serde_json::from_str(text).ok()?)
}

pub fn from_value<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(Reader(value)).ok()
}

struct Reader<'a>(&'a Value);

/// A key of an object, which may stand for a number.
struct KeyReader<'a>(&'a str);

#[derive(Debug)]
struct Mismatch;

type Read<T> = Result<T, Mismatch>;

fn fields(map: &Map<String, Value>) -> impl de::MapAccess<'_, Error = Mismatch> {
    MapDeserializer::new(
        map.iter()
            .map(|(key, value)| (KeyReader(key), Reader(value))),
    )
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().ok_or(Mismatch)?),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor)
            }
            Value::Object(map) => visitor.visit_map(fields(map)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(fields(self.0.as_object().ok_or(Mismatch)?))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Object(map) if map.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(fields(map)))
            }
            _ => Err(Mismatch),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct identifier ignored_any
    }
}

impl<'de> Deserializer<'de> for KeyReader<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.0)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.0.parse().map_err(|_| Mismatch)?)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for KeyReader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl std::error::Error for Mismatch {}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the JSON is not of this type")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use super::from_json;

    #[derive(Debug, PartialEq, Deserialize)]
    enum Sample {
        Unit,
        Newtype(Option<i8>),
        Tuple(bool, String),
        Struct { days: BTreeMap<u32, f32> },
    }

    #[test]
    fn it_reads_and_refuses_what_serde_json_does() {
        for text in [
            r#""Unit""#,
            r#""Newtype""#,
            r#"{"Newtype":null}"#,
            r#"{"Newtype":-128}"#,
            r#"{"Newtype":128}"#,
            r#"{"Newtype":1.5}"#,
            r#"{"Newtype":1,"Unit":null}"#,
            r#"{"Tuple":[true,"a"]}"#,
            r#"{"Tuple":[true,"a",3]}"#,
            r#"{"Struct":{"days":{"7":0.5},"newer":[{}]}}"#,
            r#"{"Struct":{"days":{"x":0.5}}}"#,
            r#"{"Struct":{}}"#,
            "{",
        ] {
            assert_eq!(
                from_json::<Sample>(text),
                serde_json::from_str(text).ok(),
                "{text}"
            );
        }
    }
}
