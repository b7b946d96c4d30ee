//! Which table a sheet is: one that the game has, the units, the weapons, or one of its own name.

use hitsplat_engine::present::words::capitalised;
use hitsplat_rulebook::{Sheet, UNITS, name_in_rules};
use hitsplat_sheets::tables::Table;

use crate::{Meaning, find, is_named, to_sheet, was_imported};

pub const WEAPONS: &str = "weapons";

/// Words in a title or a first heading, by the table that they point to.
const NOUNS: [(&str, &str); 3] = [
    (WEAPONS, "weapon gun"),
    ("armours", "armour armor"),
    (UNITS, "unit fighter character hero heroe monster creature enemy enemie class classe troop"),
];
/// The scenario's paths have these for themselves.
const RESERVED: [&str; 2] = ["settings", "fighters"];
/// What a spreadsheet calls a sheet that nobody has named.
const UNNAMED: [&str; 6] = ["", "sheet", "book", "table", "tabelle", "feuil"];

/// A file's name without its folder and its extension.
pub fn stem(title: &str) -> &str {
    let name = title.rsplit(['/', '\\']).next().unwrap_or(title);
    let is_extension = |end: &str| {
        ["csv", "tsv", "txt", "xlsx", "ods", "rules"].iter().any(|it| it.eq_ignore_ascii_case(end))
    };
    name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem)
}

/// The heading for one row of a table: "Weapon" for `weapons`.
pub fn one_of(table: &str) -> String {
    let words = name_in_rules(table).replace('_', " ");
    capitalised(
        words.strip_suffix('s').filter(|it| !it.is_empty() && !it.ends_with('s')).unwrap_or(&words),
    )
}

/// The last noun counts, as in "Monster weapons".
fn by_noun(text: &str) -> Option<&'static str> {
    name_in_rules(text).rsplit('_').find_map(|word| {
        let word = word.strip_suffix('s').unwrap_or(word);
        let (table, _) = NOUNS.iter().find(|(_, nouns)| nouns.split(' ').any(|it| it == word))?;
        Some(*table)
    })
}

pub fn has_health(table: &Sheet) -> bool {
    Meaning::Health.column_in(table).is_some()
}

pub fn has_damage(table: &Sheet) -> bool {
    let meanings = [Meaning::Damage, Meaning::MaxDamage, Meaning::DamagePerSecond];
    meanings.iter().any(|meaning| meaning.column_in(table).is_some())
}

/// What a sheet is called in a game that does not have it yet. No name in `taken` is given.
pub fn new_name(title: &str, table: &Sheet, is_alone: bool, taken: &[String]) -> String {
    // Google Sheets saves a tab as "Workbook - Tab.csv".
    let own = name_in_rules(stem(title).rsplit(" - ").next().unwrap_or_default());
    let is_unnamed =
        UNNAMED.contains(&own.trim_end_matches(|it: char| it.is_ascii_digit() || it == '_'));
    let by_cells = if has_health(table) {
        Some(UNITS)
    } else {
        // "Spells" is a fine name for a table, and "balance v2" is not.
        let is_plural = own.ends_with('s') && own.chars().all(char::is_alphabetic);
        let keeps_name = is_plural && has_damage(table);
        (is_alone && !keeps_name || is_unnamed && has_damage(table)).then_some(WEAPONS)
    };
    let usual = by_noun(stem(title)).or(by_noun(&table.heading)).or(by_cells);
    let own = match own {
        _ if is_unnamed => "table".into(),
        own if RESERVED.contains(&&*own) || !own.starts_with(char::is_alphabetic) => {
            format!("my_{own}")
        }
        own => own,
    };
    let numbered = (2..).map(|number| format!("{own}_{number}"));
    let mut names = usual.map(String::from).into_iter().chain([own.clone()]).chain(numbered);
    names.find(|name| !taken.contains(name)).unwrap_or(own.clone())
}

/// The game's table of which a sheet is a later version, if there is one.
pub fn earlier_version<'a>(title: &str, new: &Sheet, tables: &'a [Sheet]) -> Option<&'a Sheet> {
    let share =
        |found: usize, one: usize, other: usize| found as f64 / one.min(other).max(1) as f64;
    let likeness = |old: &'a Sheet| {
        let rows = new.rows.iter().filter(|(name, _)| old.row(name).is_some()).count();
        let rows = share(rows, new.rows.len(), old.rows.len());
        let columns = new.columns.iter().filter(|name| old.column(name).is_some()).count();
        let columns = share(columns, new.columns.len(), old.columns.len());
        let has_its_name =
            is_named(old, stem(title)) || by_noun(stem(title)).is_some_and(|it| is_named(old, it));
        // Anybody's weapons have a damage and a sword, so a template's must be more alike than that.
        let is_alike = match was_imported(old) {
            true => rows >= 0.5 || has_its_name && columns >= 0.5,
            false => rows >= 0.6 && columns >= 0.75,
        };
        is_alike.then_some((old, rows + columns + f64::from(has_its_name)))
    };
    let best = tables.iter().filter_map(likeness).max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(old, _)| old)
}

/// The game's table that a sheet replaces when it is brought into that game.
pub fn replaced<'a>(title: &str, new: &Sheet, tables: &'a [Sheet]) -> Option<&'a Sheet> {
    earlier_version(title, new, tables).or_else(|| find(tables, stem(title)))
}

/// The rules know the units' hit points as `hp`, whatever the sheet calls them.
pub fn alias_health(table: &mut Table) {
    let sheet = to_sheet(UNITS, table.clone());
    if let (None, Some(column)) = (sheet.column("hp"), Meaning::Health.column_in(&sheet)) {
        table.alias_column(&sheet.columns[column], "HP");
    }
}
