//! Reading stored data so that one unreadable value costs only that value.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use crate::platform::from_value;

/// The items of a list that can be read, for `#[serde(deserialize_with = "readable_items")]`.
pub fn readable_items<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let items = Vec::<Value>::deserialize(deserializer)?;
    Ok(items.iter().filter_map(from_value).collect())
}

/// A `T` with each field of `stored` that can be read, and the default for any other.
pub fn readable_fields<T: Default + Serialize + DeserializeOwned>(stored: &Value) -> T {
    let mut usable = json!(T::default());
    for path in leaf_paths(&usable) {
        let mut category = usable.clone();
        if let (Some(leaf), Some(value)) = (category.pointer_mut(&path), stored.pointer(&path)) {
            *leaf = value.clone();
        }
        if from_value::<T>(&category).is_some() {
            usable = category;
        }
    }
    from_value(&usable).unwrap_or_default()
}

/// The JSON pointers of everything in `value` that is not an object.
pub fn leaf_paths(value: &Value) -> Vec<String> {
    let Some(fields) = value.as_object() else {
        return vec![String::new()];
    };
    let below = |(name, field)| {
        leaf_paths(field)
            .into_iter()
            .map(move |path| format!("/{name}{path}"))
    };
    fields.iter().flat_map(below).collect()
}
