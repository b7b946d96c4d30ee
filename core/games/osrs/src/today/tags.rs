//! The words that an effect's condition is made of, compiled to bits.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{ensure, limit};

use super::bits::Bits;

const MAX_WORDS: usize = Bits::CAPACITY;
/// The most pieces that a condition can ask for.
const MAX_SET: usize = 4;

/// A set of words: an item's tags, a monster's traits, a player's options.
pub type Tags = Bits;

impl Tags {
    pub(super) fn has(self, word: Word) -> bool {
        self.0[0] >> word as u32 & 1 == 1
    }

    pub(super) fn add_if(&mut self, holds: bool, word: Word) {
        self.0[0] |= u64::from(holds) << word as u32;
    }
}

macro_rules! words {
    ($($word:ident $text:literal),+ $(,)?) => {
        /// The words that the code itself states or asks about. They take the first bits.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Word { $($word),+ }

        const KNOWN_WORDS: &[&str] = &[$($text),+];
    };
}

words! {
    Melee "melee", Ranged "ranged", Magic "magic", Stab "stab", Slash "slash", Crush "crush",
    Casting "casting", Manual "manual", Blocking "blocking", Fired "fired",
    Protected "protected", NearDeath "under_10_hitpoints",
    Task "task", Wilderness "wilderness", ForinthrySurge "forinthry_surge",
    KandarinDiary "kandarin_diary", Charge "charge", MarkOfDarkness "mark_of_darkness",
    SunfireRunes "sunfire_runes",
    UsesStrength "uses_strength",
    Slayer "slayer", Demon "demon", BurnImmune "burn_immune",
    UndrainableDefence "undrainable_defence",
    MagicDefenceFromDefence "magic_defence_from_defence",
    FixedMaxHit "fixed_max_hit", NeverMisses "never_misses",
}

/// Each word's bit. A tag that no rule names has none, and so does nothing.
pub(super) struct Vocabulary(BTreeMap<String, Tags>);

impl Vocabulary {
    pub fn new() -> Self {
        let known = KNOWN_WORDS.iter().enumerate();
        Self(known.map(|(place, word)| (word.to_string(), Tags::only(place))).collect())
    }

    pub fn learn(&mut self, word: &str) -> Result<Tags> {
        if let Some(tags) = self.0.get(word) {
            return Ok(*tags);
        }
        ensure!(!word.is_empty(), "", "A word is missing.");
        limit!(self.0.len() < MAX_WORDS, "", "The rules may name {MAX_WORDS} tags at most.");
        let tags = Tags::only(self.0.len());
        self.0.insert(word.into(), tags);
        Ok(tags)
    }

    pub fn tag(&self, word: &str) -> Tags {
        self.0.get(word).copied().unwrap_or_default()
    }

    pub fn tags<S: AsRef<str>>(&self, words: impl IntoIterator<Item = S>) -> Tags {
        words.into_iter().fold(Tags::NONE, |tags, word| tags | self.tag(word.as_ref()))
    }
}

/// What holds in one attack. Entry `n` has the words that more than `n` things have.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts([Tags; MAX_SET]);

impl Facts {
    pub fn add_item(&mut self, tags: Tags) {
        if tags.is_empty() {
            return;
        }
        for count in (1..MAX_SET).rev() {
            self.0[count] |= self.0[count - 1] & tags;
        }
        self.0[0] |= tags;
    }

    pub fn add(&mut self, words: Tags) {
        self.0[0] |= words;
    }

    pub fn words(&self) -> Tags {
        self.0[0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    pub any: Tags,
    /// How many things must have one of the words. 0 means that none may.
    pub count: u8,
}

/// Written as clauses between spaces, which must all hold: `a/b` is either word, `!a` its absence
/// and `a*3` three worn items with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub clauses: Vec<Clause>,
}

impl Condition {
    pub(super) fn parse(text: &str, vocabulary: &mut Vocabulary) -> Result<Self> {
        let clauses = text.split_whitespace().map(|clause| Clause::parse(clause, vocabulary));
        Ok(Self { clauses: clauses.collect::<Result<_>>()? })
    }

    #[inline(always)]
    pub(super) fn holds(&self, facts: &Facts) -> bool {
        for clause in &self.clauses {
            let place = usize::from(clause.count.saturating_sub(1));
            if facts.0[place].intersects(clause.any) != (clause.count > 0) {
                return false;
            }
        }
        true
    }

    /// The words that it asks for, leaving out those that it rules out.
    pub fn wanted(&self) -> Tags {
        let wanted = self.clauses.iter().filter(|clause| clause.count > 0);
        wanted.fold(Tags::NONE, |tags, clause| tags | clause.any)
    }
}

impl Clause {
    fn parse(text: &str, vocabulary: &mut Vocabulary) -> Result<Self> {
        let (words, count) = match (text.strip_prefix('!'), text.split_once('*')) {
            (Some(words), _) => (words, 0),
            (None, Some((words, count))) => {
                let count = count.parse().unwrap_or(0);
                let is_a_set = (1..=MAX_SET).contains(&usize::from(count));
                ensure!(is_a_set, "", "In “{text}”, a set must have 1 to {MAX_SET} pieces.");
                (words, count)
            }
            (None, None) => (text, 1),
        };
        let mut any = Tags::NONE;
        for word in words.split('/') {
            any |= vocabulary.learn(word)?;
        }
        Ok(Self { any, count })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(condition: &str, items: &[&str]) -> bool {
        let mut vocabulary = Vocabulary::new();
        let condition = Condition::parse(condition, &mut vocabulary).unwrap();
        let mut facts = Facts::default();
        items.iter().for_each(|tags| facts.add_item(vocabulary.tags(tags.split(' '))));
        condition.holds(&facts)
    }

    #[test]
    fn a_condition_asks_for_either_word_for_a_set_or_for_an_absence() {
        assert!(holds("", &[]));
        assert!(holds("a/b c", &["b", "c"]));
        assert!(!holds("a/b c", &["a b"]));
        assert!(holds("a*3", &["a", "a b", "c", "a"]));
        assert!(!holds("a*3", &["a", "a b", "b"]));
        assert!(holds("a !b/c", &["a"]));
        assert!(!holds("a !b/c", &["a", "c"]));
    }

    #[test]
    fn a_set_of_five_is_refused() {
        let refusal = Condition::parse("a*5", &mut Vocabulary::new()).unwrap_err();
        assert_eq!(refusal.cause, "In “a*5”, a set must have 1 to 4 pieces.");
    }
}
