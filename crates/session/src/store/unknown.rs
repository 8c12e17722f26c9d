//! Three ways to carry along, untouched, what a later release stored and this one cannot read.

use std::collections::HashSet;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

/// The fields that a struct does not know, for `#[serde(flatten)]`.
pub type Unknown = Map<String, Value>;

/// Adds the fields of `theirs` that `ours` lacks.
pub fn merge_fields(ours: &mut Unknown, theirs: Unknown) {
    for (name, value) in theirs {
        ours.entry(name).or_insert(value);
    }
}

/// A list, with the items that cannot be read set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T> {
    pub known: Vec<T>,
    unknown: Vec<Value>,
}

impl<T> List<T> {
    /// Adds the unknown items of `other` that this list lacks, and hands back its known ones.
    pub fn merge_unknown(&mut self, other: Self) -> Vec<T> {
        let mut seen: HashSet<Value> = self.unknown.iter().cloned().collect();
        let new = other.unknown.into_iter();
        self.unknown
            .extend(new.filter(|it| seen.insert(it.clone())));
        other.known
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self {
            known: Vec::new(),
            unknown: Vec::new(),
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self::default();
        for item in Vec::<Value>::deserialize(deserializer)? {
            match T::deserialize(&item) {
                Ok(known) => list.known.push(known),
                Err(_) => list.unknown.push(item),
            }
        }
        Ok(list)
    }
}

impl<T: Serialize> Serialize for List<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for item in &self.known {
            list.serialize_element(item)?;
        }
        for item in &self.unknown {
            list.serialize_element(item)?;
        }
        list.end()
    }
}

/// A `T` as it is stored. A field or a value that `T` does not know reads as the default, and stays
/// as it is until that very field is changed.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stored<T> {
    fields: Unknown,
    #[serde(skip)]
    of: PhantomData<T>,
}

impl<T: Default + Serialize + DeserializeOwned> Stored<T> {
    pub fn of(value: &T) -> Self {
        serde_json::from_value(json!(value)).unwrap_or_default()
    }

    pub fn read(&self) -> T {
        let (stored, mut usable) = (json!(self.fields), json!(T::default()));
        for path in leaf_paths(&usable) {
            let mut trial = usable.clone();
            if let (Some(leaf), Some(value)) = (trial.pointer_mut(&path), stored.pointer(&path)) {
                *leaf = value.clone();
            }
            if T::deserialize(&trial).is_ok() {
                usable = trial;
            }
        }
        T::deserialize(&usable).unwrap_or_default()
    }

    pub fn change(&mut self, change: &dyn Fn(&mut T)) {
        let mut value = self.read();
        change(&mut value);
        self.follow(&self.read(), &value);
    }

    /// Takes every field in which `after` differs from `before`.
    pub fn follow(&mut self, before: &T, after: &T) {
        write_changes(
            &mut self.fields,
            &Self::of(before).fields,
            &Self::of(after).fields,
        );
    }

    /// Takes every field in which `other` differs from the default.
    pub fn overlay(&mut self, other: &Self) {
        let default = Self::of(&T::default());
        write_changes(&mut self.fields, &default.fields, &other.fields);
    }
}

/// The JSON pointers of everything in `value` that is not an object.
fn leaf_paths(value: &Value) -> Vec<String> {
    let Some(fields) = value.as_object() else {
        return vec![String::new()];
    };
    let below = |(name, field)| {
        let paths = leaf_paths(field).into_iter();
        paths.map(move |path| format!("/{name}{path}"))
    };
    fields.iter().flat_map(below).collect()
}

/// Writes to `target` the fields of `after` that differ from `before`, and those that it lacks.
fn write_changes(target: &mut Unknown, before: &Unknown, after: &Unknown) {
    for (name, new) in after {
        match (target.get_mut(name), before.get(name), new) {
            (Some(Value::Object(target)), Some(Value::Object(before)), Value::Object(after)) => {
                write_changes(target, before, after);
            }
            (Some(_), Some(old), _) if old == new => {}
            _ => _ = target.insert(name.clone(), new.clone()),
        }
    }
}
