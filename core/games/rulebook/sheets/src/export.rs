//! Tables as they came, with the tweaks worked in.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::{Scenario, laid_out};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{name_in_rules, tweaked_tables};
use hitsplat_sheets::tables;

use crate::folder::{READINGS, SCENARIO_FILE, TextFile};
use crate::{find, to_table};

/// One table as CSV.
pub fn export_table(scenario: &Scenario, name: &str) -> Result<TextFile> {
    let tables = tweaked_tables(scenario)?;
    let unknown = || Problem::unknown("table", name, tables.iter().map(|table| &table.name));
    let table = find(&tables, name).ok_or_else(unknown)?;
    Ok(TextFile { name: file_name(&table.name), text: to_table(table.clone()).to_csv() })
}

/// The files of a [`Folder`](crate::Folder) that plays as this scenario does.
pub fn export_folder(scenario: &Scenario) -> Result<Vec<TextFile>> {
    let Setup { rules, .. } = scenario.read_setup()?;
    let mut files =
        vec![TextFile { name: "game.rules".into(), text: format!("{}\n", rules.trim_end()) }];
    let mut rest = scenario.clone();
    rest.custom.clear();
    let mut readings = BTreeMap::new();
    for sheet in tweaked_tables(scenario)? {
        let name = name_in_rules(&sheet.name);
        rest.tweaks.retain(|path| path.table.name != name);
        let table = to_table(sheet);
        let text = table.to_csv();
        let answers = tables::answers_to_read_back(&table)?;
        readings.extend((!answers.is_empty()).then(|| (name.clone(), answers)));
        files.push(TextFile { name: file_name(&name), text });
    }
    let mut json = rest.to_json();
    if let Some(keys) = json.as_object_mut() {
        keys.retain(|key, _| {
            !["rulebook", "tables", "layout", "catalogue"].contains(&key.as_str())
        });
        keys.extend((!readings.is_empty()).then(|| (READINGS.into(), json!(readings))));
    }
    files.push(TextFile { name: SCENARIO_FILE.into(), text: laid_out(&json) });
    Ok(files)
}

fn file_name(table: &str) -> String {
    let name = name_in_rules(table).replace(|letter: char| !letter.is_alphanumeric(), "_");
    format!("{name}.csv")
}
