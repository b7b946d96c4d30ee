//! Reads JSON into a type, with a [`Problem`] in plain words for whatever does not fit.
//!
//! `serde_json`'s own reader gives only a message for programmers, with no place and no kind.

use core::fmt::Display;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, MapAccess, SeqAccess,
    Unexpected, Visitor,
};

use super::{Gathered, MAX_PROBLEMS, ProblemKind, Within, quotable};
use crate::prelude::*;

/// Stops at the first thing that does not fit.
pub fn read<T: DeserializeOwned>(json: &Value) -> Result<T> {
    T::deserialize(Reader(json))
}

/// For an object of keys and lists: says what does not fit in each key and each list's entry.
pub fn read_all<T: DeserializeOwned>(json: &Value) -> Result<T> {
    read(json).map_err(|first| with_others(first, json, |part| read::<T>(part).map(drop)))
}

/// Tries each part of the object alone, as reading cannot go on after a mistake.
fn with_others(first: Problem, json: &Value, attempt: fn(&Value) -> Result<()>) -> Problem {
    let mut problems = Gathered::default();
    for (key, value) in json.as_object().into_iter().flatten() {
        let alone = |part: Value| attempt(&json!({ key: part })).err();
        let entries = value.as_array().filter(|_| alone(json!([])).is_none());
        let Some(entries) = entries else {
            // Alone, it lacks the other keys, which is no fault of its own.
            problems.extend(alone(value.clone()).filter(|problem| !problem.path.is_empty()));
            continue;
        };
        let faults = entries.iter().enumerate().filter_map(|(index, entry)| {
            let mut problem = alone(json!([entry]))?;
            problem.path = problem.path.replacen("[0]", &format!("[{index}]"), 1);
            Some(problem)
        });
        problems.extend(faults.take(MAX_PROBLEMS));
    }
    first.and(problems.finish().err())
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl Reader<'_> {
    fn mismatch(self, expected: &dyn Expected) -> Problem {
        let found = match self.0 {
            Value::Null => Unexpected::Other("null"),
            Value::Bool(value) => Unexpected::Bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => Unexpected::Unsigned(whole),
                (_, Some(whole)) => Unexpected::Signed(whole),
                _ => Unexpected::Float(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Array(list) = self.0 else { return Err(self.mismatch(&visitor)) };
        let mut entries = List { list, read: 0 };
        let value = visitor.visit_seq(&mut entries)?;
        entries.finish().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match Object::of(self.0, fields) {
            Some(object) => visitor.visit_map(object),
            None => Err(self.mismatch(&"an object in braces")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match Object::of_variant(self.0) {
            Some(object) => visitor.visit_enum(MapAccessDeserializer::new(object)),
            None => Err(self.mismatch(&"a word, or an object with one key")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct tuple_struct identifier ignored_any
    }
}

struct List<'a> {
    list: &'a [Value],
    read: usize,
}

impl List<'_> {
    fn finish(&self) -> Result<()> {
        match self.list.len() {
            length if length > self.read => {
                Err(de::Error::invalid_length(length, &&*self.read.to_string()))
            }
            _ => Ok(()),
        }
    }
}

impl<'de> SeqAccess<'de> for List<'de> {
    type Error = Problem;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let index = self.read;
        let Some(entry) = self.list.get(index) else { return Ok(None) };
        self.read += 1;
        seed.deserialize(Reader(entry)).map(Some).within(format_args!("[{index}]"))
    }
}

struct Object<'a> {
    entries: Box<dyn Iterator<Item = (&'a str, &'a Value)> + 'a>,
    entry: (&'a str, &'a Value),
    /// A variant's name is a value, though it stands as a key.
    is_variant: bool,
}

impl<'a> Object<'a> {
    /// A list will do for a struct, with its values in the order of the fields.
    fn of(json: &'a Value, fields: &'static [&'static str]) -> Option<Self> {
        let entries: Box<dyn Iterator<Item = _>> = match json {
            Value::Object(map) => Box::new(map.iter().map(|(key, value)| (&**key, value))),
            Value::Array(list) if !fields.is_empty() && list.len() <= fields.len() => {
                Box::new(fields.iter().map(|field| &**field).zip(list))
            }
            _ => return None,
        };
        Some(Self { entries, entry: ("", &Value::Null), is_variant: false })
    }

    fn of_variant(json: &'a Value) -> Option<Self> {
        let entry = match json {
            Value::String(name) => (&**name, &Value::Null),
            Value::Object(map) if map.len() == 1 => {
                map.iter().next().map(|(key, it)| (&**key, it))?
            }
            _ => return None,
        };
        Some(Self { entries: Box::new([entry].into_iter()), entry, is_variant: true })
    }
}

impl<'de> MapAccess<'de> for Object<'de> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(entry) = self.entries.next() else { return Ok(None) };
        self.entry = entry;
        let place = if self.is_variant { "" } else { entry.0 };
        seed.deserialize(Key(entry.0)).map(Some).within(place)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(Reader(self.entry.1)).within(self.entry.0)
    }
}

/// An object's key. JSON has it in quotes even where it is a unit's id.
struct Key<'a>(&'a str);

impl<'de> Deserializer<'de> for Key<'de> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_borrowed_str(self.0)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0.parse() {
            Ok(id) => visitor.visit_u32(id),
            Err(_) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(StrDeserializer::new(self.0))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u64 u128 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl de::Error for Problem {
    fn custom<T: Display>(message: T) -> Self {
        Problem::new(format!("{}.", quotable(&message.to_string())))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Seq => "list".into(),
            Unexpected::Unit => "null".into(),
            other => other.to_string().replace('`', ""),
        };
        let expected = expected.to_string();
        let problem = Self::custom(format!("Found {found}, expected {}", in_words(&expected)));
        problem.of_kind(ProblemKind::WrongType)
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected).of_kind(ProblemKind::Invalid)
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        let problem = Self::custom(format!("Found a list of {length}, expected {expected}"));
        problem.of_kind(ProblemKind::WrongType)
    }

    fn unknown_variant(name: &str, choices: &'static [&'static str]) -> Self {
        let cause = format!("“{}” is not one of: {}.", quotable(name), choices.join(", "));
        Problem::new(cause).of_kind(ProblemKind::UnknownName)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Problem::unknown_key(key, known)
    }

    fn missing_field(key: &'static str) -> Self {
        Problem::new(format!("The key “{key}” is missing.")).of_kind(ProblemKind::MissingKey)
    }
}

/// Serde names what it expects by its type in Rust.
fn in_words(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65,535",
        "u32" => "a whole number from 0 to 4,294,967,295",
        "u64" | "usize" => "a whole number, 0 or more",
        "i32" => "a whole number between ±2,147,483,647",
        "i64" => "a whole number",
        "f64" => "a number",
        "a sequence" => "a list",
        other => other,
    }
}
