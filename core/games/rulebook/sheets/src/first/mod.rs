//! A first game from tables alone: whatever units and slots are missing, rules, and a duel.

mod meanings;
mod rules;
mod slots;
mod stats;

use hitsplat_engine::present::words::capitalised;
use hitsplat_rulebook::setup::{Fighter, Setup};
use hitsplat_rulebook::{Sheet, Tile, UNITS};
use serde_json::{Value, json};

pub(crate) use meanings::Chosen;
pub use meanings::Meaning;

use crate::{is_named, some_quoted};
use meanings::{figure_columns, median, round_number};
use rules::FirstRules;
use stats::Stats;

const PLAIN_FIGHTER: &str = "Fighter";
/// What the plain fighter has of whatever a formula asks for.
const PLAIN_STAT: f64 = 5.0;
const HITS_TO_FALL: f64 = 5.0;
const SIDES: [&str; 2] = ["red", "blue"];

pub(crate) struct FirstGame {
    pub setup: Setup,
    pub turns: u32,
    pub choices: Vec<ColumnChoice>,
    /// What had to be made up.
    pub notes: Vec<String>,
}

/// Which column the first rules take for one thing, and which others they could.
#[derive(Clone, Debug, PartialEq)]
pub struct ColumnChoice {
    pub meaning: Meaning,
    pub label: &'static str,
    pub columns: Vec<String>,
    /// A place in `columns`.
    pub chosen: Option<usize>,
}

pub(crate) fn game(mut tables: Vec<Sheet>, chosen: &Chosen) -> FirstGame {
    let mut notes = Vec::new();
    let given = tables.iter().position(|table| is_named(table, UNITS));
    let mut units = given.map_or_else(plain_units, |place| tables.remove(place));
    let mut slots = slots::find(&units, &tables);
    let added = slots::add_missing(&mut units, &tables, &mut slots);
    for slot in &slots {
        notes.extend(slots::add_unknown_rows(&units, slot, &mut tables[slot.table]));
    }
    if given.is_some() && !added.is_empty() {
        notes.push(format!(
            "The units get {} as a column, to say what each carries.",
            some_quoted(&added)
        ));
    }
    // The Lab opens on the first slot.
    slots.sort_by_key(|slot| Some(slot.table) != slots::weapons(&tables));

    let stats = Stats { units: &units, tables: &tables, slots: &slots, chosen };
    let damages = stats.damages();
    let damage = Some(median(&damages)).filter(|it| *it > 0.0).unwrap_or(3.5);
    let needs_armour =
        stats.attack(Meaning::Pierce).is_some() && stats.worn(Meaning::Armour).is_empty();
    if units.column("hp").is_none() {
        let hp = round_number(damage * HITS_TO_FALL);
        add_column(&mut units, "HP", hp);
        notes.push(match given {
            Some(_) => format!("The units have no hit points, so each gets {hp}."),
            None => format!("A plain fighter with {hp} HP carries them, until you bring units."),
        });
    }
    if given.is_none() {
        for name in mentioned_in_formulas(&tables) {
            if units.column(&name).is_none() {
                add_column(&mut units, &capitalised(&name), PLAIN_STAT);
            }
        }
    }
    if given.is_none() && needs_armour && units.column("armour").is_none() {
        add_column(&mut units, "Armour", round_number(damage / 4.0));
    }

    let stats = Stats { units: &units, tables: &tables, slots: &slots, chosen };
    let rules = FirstRules::of(&stats);
    notes.extend(note_on_damage(&stats, &damages));
    let mut fighters = duel(&units, rules.long_reach);
    if let Some(slot) = stats.weapon_slot().filter(|it| added.contains(&units.columns[it.column])) {
        let weapons = stats.attacks();
        for (fighter, row) in fighters.iter_mut().zip(middling_pair(&damages, &rules.delays)) {
            fighter.with.insert(units.columns[slot.column].clone(), json!(weapons.rows[row].0));
        }
    }
    let turns = enough_turns(&stats, damage, &rules.delays);
    let choices = choices(&stats);
    tables.insert(0, units);
    let setup = Setup { rules: rules.text(), tables, fighters, ..Setup::default() };
    FirstGame { setup, turns, choices, notes }
}

fn plain_units() -> Sheet {
    let rows = vec![(PLAIN_FIGHTER.into(), Vec::new())];
    Sheet { name: UNITS.into(), heading: "Name".into(), rows, ..Sheet::default() }
}

/// The fighters' columns that formula cells look up, as `might` in `=me.might * 2`.
fn mentioned_in_formulas(tables: &[Sheet]) -> Vec<String> {
    let cells = tables.iter().flat_map(|table| &table.rows).flat_map(|(_, cells)| cells);
    let formulas = cells.filter_map(|cell| cell.as_str()?.strip_prefix('='));
    let is_in_path = |letter: char| letter.is_alphanumeric() || "._".contains(letter);
    let paths = formulas.flat_map(|formula| formula.split(move |letter| !is_in_path(letter)));
    let column = |path: &str| {
        let path = path.to_lowercase();
        let (owner, name) = path.split_once('.')?;
        let is_column =
            !name.is_empty() && !name.contains('.') && !["max_hp", "wait"].contains(&name);
        (is_column && ["me", "target"].contains(&owner)).then(|| name.to_owned())
    };
    paths.filter_map(column).collect()
}

fn add_column(units: &mut Sheet, heading: &str, value: f64) {
    units.columns.push(heading.into());
    units.rows.iter_mut().for_each(|(_, cells)| cells.push(Value::from(value as i64)));
}

/// The first two units that have hit points, or the only one against itself.
pub(crate) fn duel(units: &Sheet, long_reach: Option<f64>) -> Vec<Fighter> {
    let hp = units.column("hp");
    let can_stand = |cells: &[Value]| {
        hp.is_some_and(|hp| cells[hp].is_string() || cells[hp].as_f64().is_some_and(|hp| hp > 0.0))
    };
    let rows = units.rows.iter().filter(|(_, cells)| can_stand(cells));
    let distance = long_reach.map(|reach| (reach.ceil() as i32).saturating_add(1).clamp(3, 10));
    let fighter = |(index, (side, (unit, _))): (usize, (&str, &(String, _)))| Fighter {
        position: distance.map(|distance| Tile(index as i32 * distance, 0)),
        ..Fighter::new(index as u32 + 1, side, unit)
    };
    SIDES.into_iter().zip(rows.cycle()).enumerate().map(fighter).collect()
}

/// The two rows in the middle by damage a turn, which should make a close fight.
fn middling_pair(damages: &[f64], delays: &[f64]) -> Vec<usize> {
    let rate = |row: &usize| damages[*row] / delays.get(*row).unwrap_or(&1.0);
    let mut rows: Vec<_> = (0..damages.len()).collect();
    if damages.iter().any(|damage| *damage > 0.0) {
        rows.retain(|row| damages[*row] > 0.0);
    }
    rows.sort_by(|one, other| rate(one).total_cmp(&rate(other)));
    rows.iter().copied().cycle().skip(rows.len().saturating_sub(1) / 2).take(2).collect()
}

/// Room for a duel with weapons far weaker than the usual one.
fn enough_turns(stats: &Stats, damage: f64, delays: &[f64]) -> u32 {
    let hp = stats.own(Meaning::Health).map_or(1.0, |hp| hp.greatest());
    let usual = hp / damage * median(delays).max(1.0);
    round_number((usual * 20.0).clamp(100.0, 10_000.0)) as u32
}

fn note_on_damage(stats: &Stats, damages: &[f64]) -> Option<String> {
    let table = stats.attacks();
    let sources = [Meaning::Damage, Meaning::MaxDamage, Meaning::DamagePerSecond];
    let columns: Vec<_> = sources.iter().filter_map(|it| stats.attack_column(*it)).collect();
    if columns.is_empty() {
        return Some("No column looks like damage, so every attack rolls a d6.".into());
    }
    let harmless = table.rows.iter().zip(damages).filter(|((_, cells), damage)| {
        **damage <= 0.0 && !columns.iter().any(|column| cells[*column].is_string())
    });
    let names: Vec<_> = harmless.map(|((name, _), _)| name).collect();
    (!names.is_empty()).then(|| format!("There is no damage for {}.", some_quoted(names)))
}

fn choices(stats: &Stats) -> Vec<ColumnChoice> {
    let table = stats.attacks();
    let places: Vec<_> = figure_columns(table).collect();
    let columns: Vec<_> = places.iter().map(|place| table.columns[*place].clone()).collect();
    let choice = |(meaning, label)| {
        let taken = stats.attack_column(meaning);
        let chosen = places.iter().position(|place| Some(*place) == taken);
        ColumnChoice { meaning, label, columns: columns.clone(), chosen }
    };
    Meaning::OFFERED.into_iter().map(choice).collect()
}
