//! Tells when two headings, or two names, are the same thing written differently.

use hitsplat_engine::prelude::*;

/// Each line's words mean its first. Plurals need no entry.
const SYNONYMS: &[&[&str]] = &[
    &["min", "minimum", "least", "low", "lowest"],
    &["max", "maximum", "most", "high", "highest"],
    &["damage", "dmg", "dam"],
    &["armour", "armor"],
    &["hp", "hitpoints", "hits", "health", "life"],
    &["attack", "atk", "att"],
    &["defence", "defense", "def"],
    &["strength", "str"],
    &["dexterity", "dex"],
    &["intelligence", "int"],
    &["level", "lvl", "lv"],
    &["speed", "spd"],
    &["range", "rng"],
    &["area", "aoe", "splash"],
    &["regen", "regeneration"],
    &["resistance", "resist", "res"],
    &["physical", "phys"],
    &["durability", "dur"],
    &["required", "requirement", "req"],
    &["price", "cost"],
    &["behaviour", "behavior"],
    &["percent", "pct"],
    &["vs", "versus", "against"],
    &["s", "sec", "second"],
    &["degree", "deg"],
    &["tile", "cell", "square", "hex", "hexes"],
    &["two", "2"],
    &["sword", "swordsmanship"],
    &["bow", "archery"],
    &["head", "helm", "helmet"],
    &["body", "chest", "torso"],
    &["neck", "amulet", "necklace"],
    &["cape", "cloak"],
    &["feet", "boot"],
    &["hand", "handed", "glove"],
];
const FILLERS: [&str; 7] = ["a", "the", "of", "base", "point", "pts", "fighting"];

/// What a text says, whatever its order, case and abbreviations: `DmgMin` is `Minimum damage`.
pub fn words(text: &str) -> BTreeSet<String> {
    let spaced = spaced(text).to_lowercase().replace("hit point", "hitpoint");
    let words = spaced.split(|letter: char| !letter.is_alphanumeric()).flat_map(unjoined);
    let words =
        words.filter(|word| !word.is_empty()).map(|word| synonym(word).unwrap_or(singular(word)));
    words.filter(|word| !FILLERS.contains(word)).map(String::from).collect()
}

/// With a space at each hump of `camelCase`, and the percent sign as a word.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for letter in text.replace("AoE", "aoe").replace('%', " percent ").chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
}

/// Parts `mindmg` and `dmgmax`, but not `mining`.
fn unjoined(word: &str) -> [&str; 2] {
    let split = |end: &'static str| {
        let rest = word.strip_prefix(end).or_else(|| word.strip_suffix(end))?;
        synonym(rest).map(|rest| [end, rest])
    };
    split("min").or_else(|| split("max")).unwrap_or([word, ""])
}

fn synonym(word: &str) -> Option<&'static str> {
    let line = SYNONYMS.iter().find(|line| line.contains(&word) || line.contains(&singular(word)));
    line.map(|line| line[0])
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word)
}

/// A name without what varies from one typist to the next. `Katana+` and `Gun 1.5` stay apart
/// from `Katana` and `Gun 15`.
pub fn spelling(name: &str) -> String {
    let varies = |letter: char| letter.is_whitespace() || "'’‘`´-–_()".contains(letter);
    name.to_lowercase().replace(varies, "").replace("armor", "armour")
}

/// Whether two spellings differ by one letter, or by two that have changed places.
pub fn is_slip(one: &str, other: &str) -> bool {
    const SHORTEST: usize = 4;
    if one.len().min(other.len()) < SHORTEST || one.len().abs_diff(other.len()) > 1 {
        return false;
    }
    let [one, other] = [one, other].map(str::as_bytes);
    let start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let [one, other] = [&one[start..], &other[start..]];
    let end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let [one, other] = [one, other].map(|rest| &rest[..rest.len() - end]);
    let is_swap = one.len() == 2 && one.iter().eq(other.iter().rev());
    // "Gun 2" is no slip for "Gun 1".
    let is_letters = one.iter().chain(other).all(u8::is_ascii_alphabetic);
    is_letters && (one.len().max(other.len()) == 1 || is_swap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_is_its_words() {
        for heading in
            ["Min dmg", "DMG_MIN", "minDamage", "mindmg", "Damage, least", "Damage (min.)"]
        {
            assert_eq!(words(heading), words("Minimum damage"), "{heading}");
        }
        assert_eq!(words("Hit points"), words("HP"));
        assert_ne!(words("Shield %"), words("Shield"));
        assert_ne!(words("Max hit"), words("Max hits"));
    }

    #[test]
    fn a_slip_is_one_letter() {
        assert!(is_slip("katanna", "katana") && is_slip("vikingswrod", "vikingsword"));
        assert!(!is_slip("tinmace", "runemace") && !is_slip("rifle2", "rifle1"));
    }
}
