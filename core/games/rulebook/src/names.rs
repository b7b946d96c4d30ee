//! When two names are the same.

use hitsplat_engine::prelude::*;

/// How the rules and paths spell a table or a column.
///
/// ```
/// # use hitsplat_rulebook::name_in_rules;
/// assert_eq!(name_in_rules("Crit chance"), "crit_chance");
/// assert_eq!(name_in_rules("Weight (lb.)"), "weight_lb");
/// ```
pub fn name_in_rules(name: &str) -> String {
    let parts = name.split(|letter| !is_in_name(letter)).filter(|part| !part.is_empty());
    match parts.collect::<Vec<_>>().join("_") {
        joined if joined.is_empty() => name.trim().into(),
        joined => joined.to_lowercase(),
    }
}

/// A word or a row's name, in the form in which two are compared.
pub(crate) fn folded(word: &str) -> String {
    word.trim().to_lowercase()
}

pub(crate) fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The entry of a list that the rules mean by a name.
pub(crate) fn position_in<'a>(
    names: impl IntoIterator<Item = &'a String>,
    name: &str,
) -> Option<usize> {
    let wanted = name_in_rules(name);
    names.into_iter().position(|known| name_in_rules(known) == wanted)
}
