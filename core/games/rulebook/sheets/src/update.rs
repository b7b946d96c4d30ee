//! Brings later versions of its tables into a game, and keeps all else that still applies.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, some_of};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Path, Rows};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{Sheet, UNITS, assist, edit, tweaked_tables};

use crate::changes::{
    Change, Changes, columns_only_in, renamed_columns, renamed_rows, rows_only_in,
};
use crate::first::{self, Chosen};
use crate::import::{Import, Outcome};
use crate::{find, is_named, some_quoted, was_imported};

pub fn game(present: &Scenario, mut tables: Vec<Sheet>, import: &Import) -> Result<Outcome> {
    let mut scenario = present.clone();
    let mut changes = Changes::default();
    let mut notes = Vec::new();
    for table in &tables {
        follow_renames(&mut scenario, table, &mut changes)?;
    }
    let old: Setup = scenario.read_setup()?;
    let is_addition = |table: &Sheet| !find(&old.tables, &table.name).is_some_and(was_imported);
    let rewrites_rules =
        import.rules.is_none() && tables.iter().any(is_addition) && has_first_rules(&old);

    let mut setup = old.clone();
    if let Some(rules) =
        import.rules.as_deref().map(crate::rules_text).filter(|it| *it != old.rules.trim_end())
    {
        setup.rules = rules;
        changes.others.push("The rules are replaced.".into());
    }
    let unused = assist::unused_columns(&setup);
    let units =
        find(&tables, UNITS).or(find(&old.tables, UNITS)).filter(|it| was_imported(it)).cloned();
    for table in &mut tables {
        let Some(before) = find(&old.tables, &table.name) else {
            changes.others.push(format!("“{}” is a new table.", table.name));
            continue;
        };
        if was_imported(before) || !rewrites_rules {
            notes.extend(keep_used_columns(before, table, &unused));
        }
        notes.extend(keep_used_rows(before, table, units.as_ref(), &scenario));
        changes.compare(before, table);
    }

    let tweaks = scenario.tweaks.clone();
    // An exported clone comes back as a row like any other.
    scenario.custom.retain(|clone| {
        find(&tables, clone.source().0).and_then(|table| table.row(&clone.name)).is_none()
    });
    let brought = tables.clone();
    for table in tables {
        match setup.tables.iter_mut().find(|it| is_named(it, &table.name)) {
            Some(place) => *place = table,
            None => setup.tables.push(table),
        }
    }
    let mut choices = Vec::new();
    if rewrites_rules {
        let game = first::game(std::mem::take(&mut setup.tables), &import.columns);
        let units = find(&game.setup.tables, UNITS);
        let is_gone = |unit: &str| units.and_then(|units| units.row(unit)).is_none();
        if setup.fighters.len() <= 2 && setup.fighters.iter().all(|it| is_gone(&it.unit)) {
            setup.fighters = game.setup.fighters;
            setup.orders.clear();
        }
        setup.tables = game.setup.tables;
        setup.rules = game.setup.rules;
        scenario.limit = scenario.limit.max(game.turns);
        choices = game.choices;
        notes.push("You had not changed the first rules, so they are written again.".into());
        notes.extend(game.notes);
    }
    notes.extend(replace_what_has_gone(&old.tables, &mut setup));

    let rules = setup.rules.clone();
    edit::update(&mut scenario, |target| {
        *target = setup;
        Ok(())
    })?;
    let dropped = tweaks.iter().filter(|(path, _)| scenario.tweaks.get(&path.text()).is_none());
    let dropped: Vec<_> = dropped.map(|(path, _)| in_words(path)).collect();
    if !dropped.is_empty() {
        let dropped = some_of(dropped.iter().map(String::as_str));
        notes.push(format!("The sheet takes the place of your tweaks to {dropped}."));
    }
    let overruled = overruled(&brought, &scenario)?;
    if import.drops_tweaks && !overruled.is_empty() {
        scenario.tweaks.retain(|path| {
            find(&brought, &path.table.name).and_then(|table| table.row(&path.item)).is_none()
        });
        let cells = counted(overruled.len(), "tweaked cell goes", "tweaked cells go");
        changes.others.push(format!("{cells} back to what the sheet says."));
    }
    Ok(Outcome { scenario, rules, choices, changes: Some(changes), overruled, notes })
}

/// As in "Sling’s To hit".
fn in_words(Path { table, item, field }: &Path) -> String {
    match table.rows {
        Rows::Settings => field.label.to_string(),
        Rows::Units => format!("{} {item}’s {}", table.noun, field.label),
        Rows::Items | Rows::Groups => format!("{item}’s {}", field.label),
    }
}

/// The cells of these tables that the game plays with other values.
fn overruled(tables: &[Sheet], scenario: &Scenario) -> Result<Vec<Change>> {
    let mut changes = Changes::default();
    for played in tweaked_tables(scenario)? {
        if let Some(table) = find(tables, &played.name) {
            changes.compare(table, &played);
        }
    }
    Ok(changes.cells)
}

/// A row or a column with another name and the same cells has been renamed in the spreadsheet.
fn follow_renames(scenario: &mut Scenario, new: &Sheet, changes: &mut Changes) -> Result<()> {
    type Find = fn(&Sheet, &Sheet) -> Vec<[String; 2]>;
    type Rename = fn(&mut Scenario, &str, &str, &str) -> Result<()>;
    let steps: [(Find, Rename); 2] =
        [(renamed_columns, edit::rename_column), (renamed_rows, edit::rename_row)];
    for (renamed, rename) in steps {
        let Setup { tables, .. } = scenario.read_setup()?;
        let Some(old) = find(&tables, &new.name) else { break };
        for [was, is] in renamed(old, new) {
            // A name that cannot follow, such as that of the hit points, is a column lost and one gained.
            if rename(scenario, &old.name, &was, &is).is_ok() {
                changes
                    .others
                    .push(format!("In “{}”, “{was}” is now “{is}”, in the rules too.", old.name));
            }
        }
    }
    Ok(())
}

fn has_first_rules(setup: &Setup) -> bool {
    setup.tables.iter().any(was_imported)
        && first::game(setup.tables.clone(), &Chosen::new()).setup.rules == setup.rules
}

/// A new row gets the cell that all the old ones had, if they had one.
fn keep_used_columns(old: &Sheet, new: &mut Sheet, unused: &[(String, String)]) -> Option<String> {
    let is_unused = |column: &String| {
        unused.iter().any(|it| is_named(old, &it.0) && old.column(&it.1) == old.column(column))
    };
    let mut kept = columns_only_in(old, new);
    kept.retain(|column| !is_unused(column));
    for (heading, place) in kept.iter().filter_map(|it| Some((*it, old.column(it)?))) {
        let mut cells = old.rows.iter().map(|(_, cells)| &cells[place]);
        let usual = cells.next().filter(|first| cells.all(|cell| cell == *first));
        new.columns.push(heading.clone());
        for (name, cells) in &mut new.rows {
            let cell = old.row(name).map(|row| &old.rows[row].1[place]).or(usual);
            cells.push(cell.cloned().unwrap_or_default());
        }
    }
    (!kept.is_empty()).then(|| {
        format!(
            "“{}” keeps {}, which the sheet lacks and the rules use.",
            old.name,
            some_quoted(kept)
        )
    })
}

/// Those that a clone copies, or that the user's own sheet of units still names.
fn keep_used_rows(
    old: &Sheet,
    new: &mut Sheet,
    units: Option<&Sheet>,
    scenario: &Scenario,
) -> Option<String> {
    let cells = units
        .iter()
        .filter(|_| !is_named(old, UNITS))
        .flat_map(|units| &units.rows)
        .flat_map(|row| &row.1);
    let clones = scenario.custom.iter().filter(|clone| new.row(&clone.name).is_none());
    let bases = clones.map(|clone| clone.source()).filter(|(table, _)| is_named(old, table));
    let named = cells.filter_map(Value::as_str).chain(bases.map(|(_, row)| row));
    let used: BTreeSet<_> =
        named.collect::<BTreeSet<_>>().into_iter().filter_map(|name| old.row(name)).collect();
    let mut kept = Vec::new();
    for (name, cells) in used.into_iter().map(|row| &old.rows[row]) {
        if new.row(name).is_none() {
            let cell =
                |column: &String| old.column(column).map_or(Value::Null, |it| cells[it].clone());
            new.rows.push((name.clone(), new.columns.iter().map(cell).collect()));
            kept.push(name);
        }
    }
    (!kept.is_empty()).then(|| {
        format!(
            "“{}” keeps {}, which the sheet lacks and the game uses.",
            old.name,
            some_quoted(kept)
        )
    })
}

/// A fighter, or a unit that came from no sheet, takes another row in place of one that has gone.
fn replace_what_has_gone(old_tables: &[Sheet], setup: &mut Setup) -> Vec<String> {
    let mut notes = Vec::new();
    for old in old_tables {
        let Some(new) = find(&setup.tables, &old.name).cloned() else { continue };
        let mut stand_ins = new.rows.iter().map(|(name, _)| name).cycle();
        for gone in rows_only_in(old, &new) {
            let mut names = names_of_rows(old, setup);
            names.retain(|name| name.to_lowercase() == gone.to_lowercase());
            // Where all were the one plain fighter, each becomes another unit.
            let count = if old.rows.len() == 1 { names.len() } else { names.len().min(1) };
            let taken: Vec<_> = stand_ins.by_ref().take(count.min(new.rows.len())).collect();
            names
                .into_iter()
                .zip(taken.iter().cycle())
                .for_each(|(name, new)| name.clone_from(new));
            if !taken.is_empty() {
                notes.push(format!("“{gone}” has gone, and gives way to {}.", some_quoted(taken)));
            }
        }
        if is_named(old, UNITS) {
            for fighter in &mut setup.fighters {
                fighter.with.retain(|it, _| new.column(it).is_some() || old.column(it).is_none());
            }
        }
    }
    notes
}

/// The words that may name a row of this table, and are not the user's sheet's to say.
fn names_of_rows<'a>(table: &Sheet, setup: &'a mut Setup) -> Vec<&'a mut String> {
    if is_named(table, UNITS) {
        return setup.fighters.iter_mut().map(|fighter| &mut fighter.unit).collect();
    }
    let units = setup.tables.iter_mut().filter(|it| is_named(it, UNITS) && !was_imported(it));
    let cells = units.flat_map(|units| &mut units.rows).flat_map(|(_, cells)| cells);
    let own = setup.fighters.iter_mut().flat_map(|fighter| fighter.with.values_mut());
    let word = |cell: &'a mut Value| if let Value::String(word) = cell { Some(word) } else { None };
    cells.chain(own).filter_map(word).collect()
}
