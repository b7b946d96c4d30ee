//! Every word of a rulebook and its tables, numbered once so that play compares numbers.

use hashbrown::HashMap;
use hitsplat_engine::prelude::*;

use hitsplat_engine::scenario::names::cleaned;

use crate::names::folded;

fn shown(spelling: &str) -> Rc<str> {
    cleaned(spelling).into()
}

/// Word 0 is the empty one.
pub(crate) struct Words {
    spellings: Vec<Rc<str>>,
    numbers: HashMap<String, u32>,
    /// The items of each word that is a list with commas, sorted.
    lists: HashMap<u32, Vec<u32>>,
    /// The words that spell a number, such as the row `3`, by that number's bits.
    numerals: HashMap<u64, u32>,
}

impl Default for Words {
    fn default() -> Self {
        let mut words = Self {
            spellings: Vec::new(),
            numbers: HashMap::new(),
            lists: HashMap::new(),
            numerals: HashMap::new(),
        };
        words.add("");
        words
    }
}

impl Words {
    pub fn add(&mut self, spelling: &str) -> u32 {
        let key = folded(spelling);
        if let Some(word) = self.numbers.get(&key) {
            return *word;
        }
        let word = self.spellings.len() as u32;
        self.spellings.push(shown(spelling));
        if let Ok(number) = key.parse::<f64>() {
            self.numerals.entry(number.to_bits()).or_insert(word);
        }
        self.numbers.insert(key, word);
        if spelling.contains(',') {
            let mut items: Vec<u32> = spelling.split(',').map(|item| self.add(item)).collect();
            items.sort_unstable();
            self.lists.insert(word, items);
        }
        word
    }

    /// Adds a word that is shown as it is written here, however a table has it.
    pub fn add_spelled(&mut self, spelling: &str) -> u32 {
        let word = self.add(spelling);
        self.spellings[word as usize] = shown(spelling);
        word
    }

    pub fn spelling(&self, word: f64) -> &Rc<str> {
        self.spellings.get(word as usize).unwrap_or(&self.spellings[0])
    }

    pub fn numeral(&self, number: f64) -> Option<u32> {
        self.numerals.get(&(number + 0.0).to_bits()).copied()
    }

    #[inline]
    pub fn has(&self, list: u32, word: u32) -> bool {
        if list == 0 || word == 0 {
            return false;
        }
        self.lists.get(&list).map_or(list == word, |items| items.binary_search(&word).is_ok())
    }
}
