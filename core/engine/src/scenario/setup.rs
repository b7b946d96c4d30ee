//! A game's own part of a scenario.

use core::any::Any;
use core::ops::{Deref, DerefMut};

use once_cell::race::OnceBox;
use serde::de::DeserializeOwned;
use serde_json::Map;

use crate::prelude::*;
use crate::problem::read_all;

/// The type in which a game reads its set-up.
pub trait SetupType: DeserializeOwned + Clone + Send + Sync + 'static {}

impl<T: DeserializeOwned + Clone + Send + Sync + 'static> SetupType for T {}

/// The keys as they were written. Copies of a scenario share them, and what the game has read from
/// them, so a tweak to the catalogue neither copies the map nor reads it again.
#[derive(Clone)]
pub struct Setup(Arc<Contents>);

struct Contents {
    /// Always an object.
    json: Value,
    typed: OnceBox<Box<dyn Any + Send + Sync>>,
}

/// A copy is made only in order to change it.
impl Clone for Contents {
    fn clone(&self) -> Self {
        Self { json: self.json.clone(), typed: OnceBox::new() }
    }
}

impl Setup {
    /// From the game's own type, which must be written as an object.
    pub fn of(typed: &impl Serialize) -> Self {
        match json!(typed) {
            Value::Object(keys) => keys.into(),
            _ => Map::new().into(),
        }
    }

    /// In the game's own type, or all that keeps it from being that.
    pub fn read<T: SetupType>(&self) -> Result<T> {
        if let Some(known) = self.0.typed.get().and_then(|typed| typed.downcast_ref::<T>()) {
            return Ok(known.clone());
        }
        let typed: T = read_all(&self.0.json)?;
        self.0.typed.get_or_init(|| Box::new(Box::new(typed.clone())));
        Ok(typed)
    }
}

impl From<Map<String, Value>> for Setup {
    fn from(keys: Map<String, Value>) -> Self {
        Self(Arc::new(Contents { json: Value::Object(keys), typed: OnceBox::new() }))
    }
}

impl Deref for Setup {
    type Target = Map<String, Value>;

    fn deref(&self) -> &Self::Target {
        self.0.json.as_object().expect("it was made from a map")
    }
}

impl DerefMut for Setup {
    fn deref_mut(&mut self) -> &mut Self::Target {
        let contents = Arc::make_mut(&mut self.0);
        contents.typed = OnceBox::new();
        contents.json.as_object_mut().expect("it was made from a map")
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.json == other.0.json
    }
}

impl core::fmt::Debug for Setup {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.json.fmt(f)
    }
}
