//! Reading the catalogue's file, and joining our own tables of effects to it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, each, ensure, read};
use hitsplat_engine::scenario::json;
use hitsplat_engine::values::{Catalogue, CatalogueFile, CatalogueReader, Table};
use serde_json::Map;

use super::data::{GameData, List, Row, Shared, titled};
use super::index::EffectIndex;
use super::items::Item;
use super::styles::{Category, Class};
use super::tables::{
    self, ARMOUR, BOOSTS, DRAINS, EFFECTS, FOODS, MONSTERS, PRAYERS, SPECIALS, SPELLS, WEAPONS,
};
use super::tags::{Condition, Vocabulary};
use crate::timing::Timing;
use crate::todays_code::TODAYS_CODE;

#[cfg(any(test, feature = "catalogues"))]
const COMPILED_IN: Option<(&str, CatalogueReader)> =
    Some((hitsplat_catalogues::OSRS_TODAY, read_catalogue));
#[cfg(not(any(test, feature = "catalogues")))]
const COMPILED_IN: Option<(&str, CatalogueReader)> = None;

pub static CATALOGUE_FILE: CatalogueFile = CatalogueFile::new(
    "osrs_today.json",
    "Today’s RuneScape catalogue",
    ("era", "today"),
    COMPILED_IN,
);

const RULESET: &str = "osrs_today";
const FORMAT: u32 = 1;
const OUR_TABLES: &str = include_str!("../../data/effects.json");

#[derive(Deserialize)]
struct Header {
    format: u32,
    as_of: String,
    #[serde(default)]
    credit: String,
    categories: Vec<Category>,
    #[serde(default)]
    ignored_ids: Vec<u32>,
}

pub(crate) fn read_catalogue(text: &str) -> Result<Catalogue> {
    let mut file = json::parse(text)?;
    ensure!(
        file["ruleset"] == RULESET,
        "ruleset",
        "This is not a catalogue of today’s RuneScape, whose “ruleset” is “{RULESET}”."
    );
    // A file may bring its own effects and special attacks, for items newer than this release.
    for (key, ours) in read::<Map<String, Value>>(&json::parse(OUR_TABLES)?)? {
        if file[&key].is_null() || key == "rules" {
            file[key] = ours;
        }
    }
    let mut data = without_rows(&file)?;
    let mut rows = json!({ "rules": file["rules"].take(), "timing": Timing::USUAL });
    for table in tables::lists() {
        let list = file[&*table.name].take();
        rows[&*table.name] = read_list(&mut data, table, list)?.into();
    }
    data.index = EffectIndex::new(data.effects.iter().as_slice())?.into();
    let revision = data.as_of.clone();
    let tables = tables::all().into_iter().cloned().collect();
    Ok(Catalogue::new(&revision, tables, rows).with_typed(Arc::new(data)))
}

fn without_rows(file: &Value) -> Result<GameData> {
    let header: Header = read(file)?;
    ensure!(
        header.format == FORMAT,
        "format",
        "This is format {}, and this release reads format {FORMAT}.",
        header.format
    );
    let shared = shared(file, header.categories)?;
    let hands = json!({ "plain_name": "Unarmed", "category": "unarmed", "speed": 4 });
    Ok(GameData {
        as_of: header.as_of,
        credit: header.credit,
        weapons: List::new(&WEAPONS),
        armour: List::new(&ARMOUR),
        spells: List::new(&SPELLS),
        prayers: List::new(&PRAYERS),
        boosts: List::new(&BOOSTS),
        foods: List::new(&FOODS),
        monsters: List::new(&MONSTERS),
        specials: List::new(&SPECIALS),
        effects: List::new(&EFFECTS),
        drains: List::new(&DRAINS),
        ignored_ids: header.ignored_ids.into(),
        unarmed: Item::read(&hands, &shared).map_err(|it| Problem::at("categories", it.cause))?,
        index: Arc::default(),
        shared: shared.into(),
        code: &TODAYS_CODE,
    })
}

fn shared(file: &Value, categories: Vec<Category>) -> Result<Shared> {
    let categories = each("categories", categories, |category| {
        ensure!(!category.styles.is_empty(), "styles", "A category needs a style.");
        Ok(Arc::new(category))
    })?;
    let mut vocabulary = Vocabulary::new();
    let conditions = each("effects", file["effects"].as_array().into_iter().flatten(), |effect| {
        if let Some(set) = effect["pieces"]["of"].as_str() {
            vocabulary.learn(set).within("pieces.of")?;
        }
        let condition = Condition::parse(text(effect, "when"), &mut vocabulary).within("when")?;
        Ok((text(effect, "id").into(), condition))
    })?;
    Ok(Shared { vocabulary, conditions: conditions.into_iter().collect(), categories })
}

fn text<'a>(row: &'a Value, key: &str) -> &'a str {
    row[key].as_str().unwrap_or_default()
}

/// Adds a list's rows to `data`, and gives them by id, as a catalogue keeps them.
fn read_list(data: &mut GameData, table: &Table, list: Value) -> Result<Map<String, Value>> {
    let Value::Array(list) = list else {
        return Err(Problem::at(&*table.name, "The catalogue needs this list."));
    };
    let mut rows = Map::new();
    each(&table.name, list, |mut row| {
        let id = String::from(text(&row, "id"));
        ensure!(!id.is_empty(), "id", "Each {} needs an id.", table.noun);
        ensure!(!text(&row, "name").is_empty(), "name", "“{id}” needs a name.");
        let is_armour = *table == *ARMOUR;
        let is_taken = rows.contains_key(&id) || (is_armour && data.weapons.get(&id).is_some());
        ensure!(!is_taken, "id", "The id “{id}” is used twice.");
        let is_worn = !["", "weapon"].contains(&text(&row, "slot"));
        ensure!(is_worn == is_armour, "slot", "Armour needs a slot, and nothing else has one.");
        table.check(&row)?;
        complete(table, &mut row);
        data.put(&table.name, &id, &row)?;
        rows.insert(id, row);
        Ok(())
    })?;
    Ok(rows)
}

/// Lists show a row's `name`, which must tell versions apart. And a bonus that is absent can be
/// tweaked only if the object that would hold it is there.
fn complete(table: &Table, row: &mut Value) {
    let (objects, version): (&[&str], _) = if *table == *MONSTERS {
        (&["levels", "defence"], row["version"].as_str())
    } else if *table == *WEAPONS || *table == *ARMOUR {
        (&["attack", "defence"], row["version"].as_str())
    } else if *table == *EFFECTS {
        (&[], Class::ALL.map(Class::name).into_iter().find(|class| row["stage"] == *class))
    } else {
        return;
    };
    let title = titled(text(row, "name"), version);
    row["plain_name"] = core::mem::replace(&mut row["name"], title.into());
    for key in objects {
        if row[key].is_null() {
            row[key] = json!({});
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(edit: impl FnOnce(&mut Value)) -> String {
        let mut file = json!({
            "ruleset": "osrs_today", "format": 1, "as_of": "2030-01-01",
            "categories": [{ "id": "unarmed", "styles": [{ "name": "Punch", "stance": "accurate" }] }],
            "weapons": [{ "id": "glove", "name": "Glove", "category": "unarmed", "speed": 4 }],
            "armour": [{ "id": "hat", "name": "Hat", "slot": "head" }],
            "monsters": [{ "id": "rat", "name": "Rat", "hitpoints": 2 }],
            "spells": [], "prayers": [], "boosts": [], "foods": [],
        });
        assert_eq!(read_catalogue(&file.to_string()).unwrap().revision(), "2030-01-01");
        edit(&mut file);
        read_catalogue(&file.to_string()).unwrap_err().to_string()
    }

    #[test]
    fn a_bad_file_is_refused_with_the_place() {
        let effect =
            |more: Value| json!([{ "id": "a", "name": "A", "stage": "melee", "attack": more }]);
        let faults = [
            ("/ruleset", json!("osrs"), "ruleset: This is not a catalogue"),
            ("/format", json!(2), "format: This is format 2"),
            ("/categories/0/styles", json!([]), "categories[0].styles: A category needs"),
            ("/weapons/0/speed", json!("fast"), "weapons[0].speed: Speed must be"),
            ("/weapons/0/category", json!("unarmd"), "weapons[0].category: There is no category"),
            ("/weapons/0", json!(7), "weapons[0].id: Each weapon needs an id."),
            ("/armour/0/id", json!("glove"), "armour[0].id: The id “glove” is used twice."),
            ("/armour/0/slot", json!("tail"), "armour[0].slot: "),
            ("/monsters/0/hitpoints", json!(0), "monsters[0].hitpoints: Hitpoints must be"),
            ("/spells", json!({}), "spells: The catalogue needs this list."),
            ("", json!([]), "ruleset: This is not a catalogue"),
        ];
        for (place, value, start) in faults {
            let refusal = refusal(|file| *file.pointer_mut(place).unwrap() = value);
            assert!(refusal.starts_with(start), "{refusal}");
        }
        for (change, start) in [
            (json!({ "over": 0 }), "effects[0].attack.over: "),
            (json!({ "how": "echo" }), "effects[0].attack.how: "),
        ] {
            let refusal = refusal(|file| file["effects"] = effect(change));
            assert!(refusal.starts_with(start), "{refusal}");
        }
    }
}
