//! A game as plain files.

use hitsplat_rulebook::GAME;
use hitsplat_rulebook_sheets::{Folder, SCENARIO_FILE, TextFile, export_folder};

use super::*;

pub fn folder(files: &[(&str, &str)]) -> Folder {
    let file = |ending: &str| {
        let (name, text) = files.iter().find(|(name, _)| name.ends_with(ending))?;
        Some(TextFile { name: name.to_string(), text: text.to_string() })
    };
    let sheets: Vec<_> = files.iter().copied().filter(|(name, _)| name.ends_with(".csv")).collect();
    Folder {
        rules: file(".rules").unwrap(),
        sources: import(&sheets).sources,
        scenario: file(SCENARIO_FILE),
    }
}

fn refusal(files: &[(&str, &str)]) -> String {
    folder(files).load().unwrap_err().to_string()
}

const RULES: (&str, &str) = ("g/a.rules", "on attack:\r\n  deal me.might\r\n");
const UNITS: (&str, &str) = ("g/units.csv", "Name,HP,Might\nOgre,30,1d6\nRat,4,1\n");

#[test]
fn an_exported_game_plays_as_it_did() {
    let mut import = import(&[("", "Name;Damage;Reach\nAxe;1d8;1\nBow;2,5;2-4\n")]);
    import.sources[0].answers.insert("ranges:Reach".into(), "second".into());
    let mut own = import.review(None).outcome.unwrap().scenario;
    own.set("weapons.Axe.damage.bonus", 2).unwrap();
    own.set("fighters.1.hp", 70).unwrap();
    for scenario in GAME.presets().chain([own]) {
        let files = export_folder(&scenario).unwrap();
        let files: Vec<_> = files.iter().map(|file| (&*file.name, &*file.text)).collect();
        let loaded = folder(&files).load().unwrap_or_else(|problem| panic!("{problem}")).0;
        let end = |scenario: &Scenario| {
            let mut fight = Sandbox::new(scenario).unwrap();
            fight.seek(6);
            fight.inspect()
        };
        assert_eq!(end(&loaded), end(&scenario), "{}", scenario.name);
    }
}

#[test]
fn without_a_scenario_the_first_two_units_fight() {
    assert_eq!(play(&folder(&[RULES, UNITS]).load().unwrap().0).0, "red");
}

#[test]
fn every_mistake_has_its_file_line_and_column() {
    let rules = ("g/a.rules", "on attack:\n  deal me.mihgt + me.luck");
    let units = ("g/units.csv", "Monsters\n\nName,HP,Might,Luck\nOgre,30,4,=me.nope\n");
    let refused = refusal(&[rules, units]);
    let mut places: Vec<_> = refused.lines().map(|line| line.split(": ").next().unwrap()).collect();
    places.sort();
    assert_eq!(places, ["g/a.rules:2:11", "g/units.csv:4:4"], "{refused}");

    let scenario = "{\n\"fighters\": [\n{ \"id\": 1, \"side\": \"a\", \"unit\": \"Orge\" }]}";
    let refused = refusal(&[RULES, UNITS, ("g/scenario.json", scenario)]);
    assert!(
        refused.starts_with("g/scenario.json:3, fighters[0]") && refused.contains("“Ogre”"),
        "{refused}"
    );
}

#[test]
fn what_could_mean_two_things_needs_a_reading() {
    let units = ("g/units.csv", "Name;HP;Might\nOgre;1.500;6\n");
    let refused = refusal(&[RULES, units]);
    assert!(
        refused.starts_with("g/units.csv:2:2: “1.500” in “HP” can be read in two ways."),
        "{refused}"
    );
    let scenario = r#"{ "readings": { "units": { "decimal-mark": "comma" } } }"#;
    let loaded = folder(&[RULES, units, ("g/scenario.json", scenario)]).load().unwrap().0;
    assert_eq!(setup(&loaded).tables[0].rows[0].1[0], 1500);
}

#[test]
fn a_failed_formula_is_refused_and_another_word_among_figures_is_remarked_on() {
    let refused = refusal(&[RULES, ("g/units.csv", &UNITS.1.replace("30", "#DIV/0!"))]);
    assert!(refused.starts_with("g/units.csv:2:2: “HP” has “#DIV/0!” among figures"), "{refused}");
    let (_, remarks) =
        folder(&[RULES, ("g/units.csv", &UNITS.1.replace("1d6", "Special"))]).load().unwrap();
    assert!(remarks[0].starts_with("g/units.csv:2:3: “Might” has “Special”"), "{remarks:?}");
}
