//! The browser's storage, which may be blocked or full.

use hitsplat_engine::Problem;
use hitsplat_engine::problem::Result;

use super::browser;

const PREFIX: &str = "hitsplat/";

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Lasting,
    /// Outlives a reload, but not the tab. It has room of its own.
    ThisTab,
}

pub enum Refusal {
    Blocked,
    Full,
}

impl Storage {
    pub fn read(self, key: &str) -> Option<String> {
        browser().read(self, &format!("{PREFIX}{key}"))
    }

    pub fn write(self, key: &str, text: &str) -> Result<()> {
        browser().write(self, &format!("{PREFIX}{key}"), text).map_err(|refusal| {
            Problem::new(match refusal {
                Refusal::Blocked => "This browser does not let the page save.",
                Refusal::Full => {
                    "The browser’s storage is full. Delete something from the library."
                }
            })
        })
    }

    pub fn remove(self, key: &str) {
        browser().remove(self, &format!("{PREFIX}{key}"));
    }

    /// Every key that starts with `folder`, with its text, in alphabetical order.
    pub fn entries(self, folder: &str) -> Vec<(String, String)> {
        let entry = |key: String| {
            let key = key.strip_prefix(PREFIX).filter(|key| key.starts_with(folder))?;
            Some((key.to_owned(), self.read(key)?))
        };
        let mut entries: Vec<_> = browser().keys(self).into_iter().filter_map(entry).collect();
        tiny_sort::stable::sort(&mut entries);
        entries
    }
}
