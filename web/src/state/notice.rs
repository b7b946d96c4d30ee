//! A message for the user.

use std::rc::Rc;

use hitsplat_engine::Problem;
use yew::Callback;

use super::Store;

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    /// A file to offer, so that nothing is lost: its name and its text.
    pub rescue: Option<(String, Rc<str>)>,
    /// Does again what has failed.
    pub retry: Option<Callback<Store>>,
}

impl Notice {
    pub fn news(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_error: false, rescue: None, retry: None }
    }

    pub fn error(text: impl Into<String>) -> Self {
        Self { is_error: true, ..Self::news(text) }
    }

    pub fn offering(self, name: impl Into<String>, text: impl Into<Rc<str>>) -> Self {
        Self { rescue: Some((name.into(), text.into())), ..self }
    }
}

impl From<Problem> for Notice {
    fn from(problem: Problem) -> Self {
        Self::error(problem.to_string())
    }
}
