//! Whole files, out and back in, as people save them.

use super::*;

#[test]
fn every_table_comes_back_unchanged_and_is_recognised() {
    // A designer's own tables have a reader and tests of their own.
    for game in GAMES.iter().filter(|game| !game.catalogue.is_setup()) {
        let scenario = Scenario::blank(game);
        for table in scenario.catalogue.item_tables() {
            let text = hitsplat_sheets::export(&scenario, table).unwrap();
            assert!(
                read(&text).guess(&scenario).table == *table
                    && read(&text).game(GAMES, None) == Some(game),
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
    let table = &*hitsplat_taurion::tables::FITMENTS;
    tuned.set("fitments.lf gun.attack.damage.max", 99).unwrap();
    tuned.clone_item(table, "lf gun", "=Gun; \"Mk 2\"").unwrap();
    let text = hitsplat_sheets::export(&tuned, table).unwrap();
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
        "Id\tSpeed\tDurability\nkatana\t60.0\t1,000\nmace\t35\t80\n",
        "Weapons, third pass,,\n,,\nId,Speed,Durability\n\nkatana,60,\"1,000\"\n,,\nmace,35,80\nTotal,95,1080\n",
        " DURABILITY , name , speed \n 1000 , Katana , 60 \n 80 , MACE , 35.0 \n",
        "[Draft] Weapons\nWeapon,Spd,Dur.\nKatana,60,1000\nMace,35,80\n",
        "sep=;\nId;Speed;Durability;\rkatana;60;1 000;\rmace;35;80;\r",
    ] {
        assert_eq!(import(&scenario, saved).map(|it| it.scenario).as_ref(), Ok(&clean), "{saved}");
    }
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
fn a_scenario_saved_on_windows_opens_the_same() {
    let scenario = preset("A raid");
    let saved = format!("\u{feff}{}", scenario.to_text().replace('\n', "\r\n"));
    assert!(matches!(files::open(&saved), Ok(Opened::Scenario(opened)) if opened == scenario));
}

#[test]
fn sheets_that_the_first_release_exported_give_what_they_gave_then() {
    let expected: Value = serde_json::from_str(&fixture("exported/imported.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let text = fixture(&format!("exported/{name}"));
        let (_, without_headings) = text.split_once('\n').unwrap();
        for text in [&text, without_headings] {
            let start = Scenario::blank(read(text).game(GAMES, None).unwrap());
            let imported = import(&start, text).unwrap().scenario.to_json();
            for key in ["ruleset", "tweaks", "custom"] {
                assert_eq!(imported[key], expected[key], "{name}");
            }
        }
    }
}

#[test]
fn a_name_in_a_sheet_stays_text() {
    let text = "Name,Speed,\u{1b}[2J\n\u{202e}Fang\u{1b}[31m,40,x\nKatana,\u{1b}[5m,x\n";
    let problems = import_from(Some("dagger"), &blank("ultima"), text).unwrap_err().concat();
    assert!(
        problems.contains("U+202E") && !problems.contains(['\u{1b}', '\u{202e}']),
        "{problems}"
    );
    let old_export =
        import(&blank("ultima"), "Name,Based on,Speed,\u{1b}[2J\nFa\u{1b}ng,dagger,40,x\n")
            .unwrap();
    assert_eq!(old_export.scenario.custom[0].name, "Fang");
    assert_eq!(old_export.report.notes, ["Column D “[2J” is left out."]);
}

#[test]
fn what_is_refused_is_refused_for_what_it_is() {
    let cause = |text: &str| files::open(text).unwrap_err().to_string();
    assert!(cause(&fixture("faults/commented.json")).starts_with("Line 1: JSON has no comments"));
    assert!(cause(&"[".repeat(200)).contains("128"));
    assert!(cause(&["a,".repeat(500), "a\n".into()].concat().repeat(2)).contains("500 columns"));
    let guns: String = (0..1_500).map(|number| format!("Gun {number},9\n")).collect();
    assert_eq!(
        refusal("taurion", &format!("Name,Max\n{guns}")),
        "A file may add 1,000 items at most."
    );
}

#[test]
fn a_link_opens_with_the_punctuation_around_it() {
    let scenario = preset("Beam against gun");
    let link = Link {
        game: scenario.game,
        view: "fight".into(),
        shared: Some(Shared { scenario, step: 3 }),
    };
    let address = format!("https://example.org/{}", link.fragment().unwrap());
    for [before, after] in [["", "."], ["(", ")."], ["<", ">"], ["", "%3E"], ["“", "”,"]] {
        let opened = files::open(&format!("{before}{address}{after}"));
        assert!(matches!(opened, Ok(Opened::Link(opened)) if opened == link));
    }
    let cut_off = files::open(&format!("{}.", &address[..address.len() - 4]));
    assert!(cut_off.unwrap_err().cause.contains("cut off"));
}
