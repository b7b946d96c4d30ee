//! Finding items by what a user types, with the one that they mean first.

use crate::prelude::*;

/// How well an item matches, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// To the very capitals, which alone may tell a user's item from the game's.
    Verbatim,
    Name,
    Id,
    /// "sword" in "Rune sword", ahead of "Rune longsword".
    WholeWords,
    WordBeginnings,
    WithinName,
    /// In its id or its figures.
    Elsewhere,
}

/// What somebody typed into a search field.
pub struct Search<'a> {
    typed: &'a str,
    words: Vec<String>,
}

fn words_of(text: &str) -> Vec<String> {
    text.split_whitespace().map(|word| word.to_lowercase().replace('’', "'")).collect()
}

impl<'a> Search<'a> {
    pub fn new(typed: &'a str) -> Self {
        Self { typed: typed.trim(), words: words_of(typed) }
    }

    /// `None` unless every word typed is found in the name, the id or the detail.
    pub fn closeness(&self, name: &str, id: &str, detail: &str) -> Option<Closeness> {
        if self.words.is_empty() {
            return Some(Closeness::Elsewhere);
        }
        let [name_words, id_words, detail_words] = [name, id, detail].map(words_of);
        let all_found = |among: &[String], test: fn(&str, &str) -> bool| {
            self.words.iter().all(|typed| among.iter().any(|word| test(word, typed)))
        };
        let contains = |word: &str, typed: &str| word.contains(typed);
        Some(if name == self.typed {
            Closeness::Verbatim
        } else if name_words == self.words {
            Closeness::Name
        } else if id_words == self.words {
            Closeness::Id
        } else if all_found(&name_words, |word, typed| word == typed) {
            Closeness::WholeWords
        } else if all_found(&name_words, |word, typed| word.starts_with(typed)) {
            Closeness::WordBeginnings
        } else if all_found(&name_words, contains) {
            Closeness::WithinName
        } else if all_found(&[name_words, id_words, detail_words].concat(), contains) {
            Closeness::Elsewhere
        } else {
            return None;
        })
    }

    /// The entries that match, the closest first and equals in the order given. `texts` gives an
    /// entry's name, id and detail.
    pub fn among<'e, T>(&self, all: &'e [T], texts: impl Fn(&T) -> [&str; 3]) -> Vec<&'e T> {
        let rated = |entry| {
            let [name, id, detail] = texts(entry);
            Some((self.closeness(name, id, detail)?, entry))
        };
        let mut found: Vec<_> = all.iter().filter_map(rated).collect();
        tiny_sort::stable::sort_by(&mut found, |a, b| a.0.cmp(&b.0));
        found.into_iter().map(|(_, entry)| entry).collect()
    }
}
