//! Spreadsheets and scenario files as people save them.
#![cfg(not(target_family = "wasm"))]

use hitsplat_core::Scenario;
use hitsplat_core::formats::files::sheet::{self, Role, Sheet};
use hitsplat_core::formats::files::{self, Opened, Preview};
use hitsplat_core::game::Game;
use hitsplat_core::rules::GAMES;
use hitsplat_tests::presets::preset;
use serde_json::json;

fn blank(game: &str) -> Scenario {
    Scenario::blank(Game::named(game).unwrap())
}

fn read(text: &str) -> Sheet {
    let Ok(Opened::Sheet(sheet)) = files::open(text) else { panic!("not a sheet: {text}") };
    sheet
}

fn import(scenario: &Scenario, text: &str) -> Result<Preview, Vec<String>> {
    let sheet = read(text);
    sheet
        .import(scenario, &sheet.guess(scenario))
        .map_err(|all| all.iter().map(|it| it.to_string()).collect())
}

#[test]
fn every_table_comes_back_unchanged_and_is_recognised() {
    for game in GAMES {
        let scenario = Scenario::blank(game);
        for table in game.catalogue_tables() {
            let text = sheet::export(&scenario, table).unwrap();
            assert!(
                read(&text).guess(&scenario).table == table && read(&text).game() == Some(game),
                "{}",
                table.name
            );
            let preview = import(&scenario, &text).unwrap();
            assert_eq!(
                (preview.scenario, preview.report.notes),
                (scenario.clone(), vec![]),
                "{}",
                table.name
            );
        }
    }
}

#[test]
fn tweaks_and_own_items_travel_through_a_sheet() {
    let mut tuned = blank("taurion");
    let table = tuned.game.table("fitments").unwrap();
    tuned.set("fitments.lf gun.attack.damage.max", 99).unwrap();
    tuned.clone_item(table, "lf gun", "=Gun; \"Mk 2\"").unwrap();
    let text = sheet::export(&tuned, table).unwrap();
    assert!(text.contains("\n\"'=Gun;"), "a formula is not left to run");
    assert_eq!(import(&blank("taurion"), &text).unwrap().scenario, tuned);
}

#[test]
fn files_as_people_save_them_give_the_same_result() {
    let scenario = blank("ultima");
    let clean =
        import(&scenario, "Id,Speed,Durability\nkatana,60,1000\nmace,35,80\n").unwrap().scenario;
    assert_eq!(json!(clean.tweaks)["weapons.katana.durability"], 1000);
    for saved in [
        "\u{feff}Id,Speed,Durability\r\nkatana,60,1000\r\nmace,35,80\r\n",
        "Id;Speed;Durability\nkatana;60,0;1.000\nmace;35;80",
        "Id\tSpeed\tDurability\nkatana\t60\t1,000\nmace\t35\t80\n",
        "Weapons, third pass,,\n,,\nId,Speed,Durability\n\nkatana,60,\"1,000\"\n,,\nmace,35,80\nTotal,95,1080\n",
        " DURABILITY , name , speed \n 1000 , Katana , 60 \n 80 , MACE , 35.0 \n",
        "sep=;\nId;Speed;Durability;\rkatana;60;1 000;\rmace;35;80;\r",
    ] {
        assert_eq!(import(&scenario, saved).map(|it| it.scenario).as_ref(), Ok(&clean), "{saved}");
    }
}

#[test]
fn percentages_and_decimal_commas_are_read_by_the_fields_unit() {
    let tweaks = |game, text| json!(import(&blank(game), text).unwrap().scenario.tweaks);
    assert_eq!(
        tweaks("osrs", "Id,Strength\npiety,140%\n"),
        json!({ "prayers.piety.percent.strength": 140 })
    );
    let expected =
        json!({ "settings.global_attack_speed": 1.4, "settings.npc_damage_rate": 1.125 });
    assert_eq!(
        tweaks("ultima", "Id;Value\nglobal_attack_speed;1,4\nnpc_damage_rate;1,125\n"),
        expected
    );
    assert_eq!(
        tweaks(
            "ultima",
            "Id,Value\nglobal_attack_speed,140%\nnpc_damage_rate,1.125\nmax_range,1.0\n"
        ),
        expected
    );
}

#[test]
fn all_problems_are_named_at_once_by_row_and_column() {
    let text = "Id,Speed,\"Damage, least\"\nkatana,fast,5\n\nmace,30,900\nclub,-1,2\nkatana,1,1\nÉp\u{fffd}e,1,1\n";
    let problems = import(&blank("ultima"), text).unwrap_err();
    let places: Vec<_> = problems.iter().map(|it| it.split(':').next().unwrap()).collect();
    assert_eq!(
        places,
        [
            "Row 2, column B “Speed”",
            "Row 4, column C “Damage, least”",
            "Row 5, column B “Speed”",
            "Row 6",
            "Row 7"
        ]
    );
    let ambiguous = import(&blank("ultima"), "Id;Value\nnpc_damage_rate;1,500\n").unwrap_err();
    assert!(
        ambiguous[0].starts_with("Row 2, column B") && ambiguous[0].contains("1,500"),
        "{ambiguous:?}"
    );
}

#[test]
fn another_games_weapons_are_mapped_by_hand() {
    let (scenario, sheet) = (blank("ultima"), read("Blade,Lo,Hi,Cost\nMoonfang,4,44,900\n"));
    let mut mapping = sheet.mapping(&scenario, scenario.game.table("weapons").unwrap());
    for (column, role) in [(1, "damage.min"), (2, "Damage, most")] {
        mapping.assign(column, Some(Role::named(mapping.table, role).unwrap()));
    }
    mapping.base = Some("katana".into());
    let Preview { scenario, report } = sheet.import(&scenario, &mapping).unwrap();
    let made = json!([{ "name": "Moonfang", "from": "weapons.katana", "changes": { "damage.min": 4, "damage.max": 44 } }]);
    assert_eq!(json!(scenario.custom), made);
    assert!(report.notes[0].starts_with("Column D “Cost” is left out"));
}

#[test]
fn a_scenario_saved_on_windows_opens_the_same() {
    let scenario = preset("A raid");
    let saved = format!("\u{feff}{}", scenario.to_text().replace('\n', "\r\n"));
    assert_eq!(files::open(&saved), Ok(Opened::Scenario(scenario)));
}
