//! Finds the line of a path in JSON text, by reading up to it and stopping there with an error.

use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::prelude::*;

/// Gives a problem the line of its path, unless it has a line of its own, in text that the JSON holds.
pub fn in_text(text: &str, problem: Problem) -> Problem {
    Problem { line: problem.line.or_else(|| line(text, &problem.path)), ..problem }
}

/// The line of `path`, or of the nearest thing around it that the text has.
fn line(text: &str, mut path: &str) -> Option<usize> {
    while !path.is_empty() {
        if let Err(stop) = Seek(path).deserialize(&mut serde_json::Deserializer::from_str(text)) {
            return Some(stop.line());
        }
        path = &path[..path.rfind(['.', '[']).unwrap_or(0)];
    }
    None
}

/// The rest of the path. A value that has nothing inside it fails to visit, which also stops.
struct Seek<'a>(&'a str);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if self.0.is_empty() {
            return Err(A::Error::custom("here"));
        }
        while let Some(key) = map.next_key::<String>()? {
            match self.after(&key) {
                Some(rest) => map.next_value_seed(rest)?,
                None => map.next_value::<IgnoredAny>().map(drop)?,
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if self.0.is_empty() {
            return Err(A::Error::custom("here"));
        }
        for index in 0.. {
            let element = match self.after(&format!("[{index}]")) {
                Some(rest) => list.next_element_seed(rest)?,
                None => list.next_element::<IgnoredAny>()?.map(drop),
            };
            if element.is_none() {
                break;
            }
        }
        Ok(())
    }
}

impl Seek<'_> {
    fn after(&self, segment: &str) -> Option<Seek<'_>> {
        let rest = self.0.strip_prefix(segment)?;
        (rest.is_empty() || rest.starts_with(['.', '[']))
            .then(|| Seek(rest.trim_start_matches('.')))
    }
}
