//! Spreadsheets and scenario files as people save them.

use std::fs;

use hitsplat_core::GAMES;
use hitsplat_core::files::{self, Opened};
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Preview;
use hitsplat_engine::link::{Link, Shared};
use hitsplat_engine::values::Notation;
use hitsplat_lab::{Matchups, Question, Rank};
use hitsplat_sheets::{Role, Sheet};
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

fn blank(game: &str) -> Scenario {
    Scenario::blank(Game::among(GAMES, game).unwrap())
}

fn read(text: &str) -> Sheet {
    let Ok(Opened::Sheet(sheet)) = files::open(text) else { panic!("not a sheet: {text}") };
    sheet
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// As the command does.
fn import(scenario: &Scenario, text: &str) -> Result<Preview, Vec<String>> {
    import_from(None, scenario, text)
}

fn import_from(
    base: Option<&str>,
    scenario: &Scenario,
    text: &str,
) -> Result<Preview, Vec<String>> {
    let sheet = read(text);
    sheet
        .import(scenario, &sheet.guess_with_base(scenario, base))
        .map_err(|all| all.iter().map(|it| it.to_string()).collect())
}

/// As the page's dialog does when nothing in it is touched.
fn paste(scenario: &Scenario, text: &str) -> Preview {
    let sheet = read(text);
    let mapping = sheet.guess(scenario);
    let suggestion = sheet.questions(scenario, &mapping).suggested_base;
    sheet.import(scenario, &mapping.with_suggestion(suggestion)).unwrap()
}

fn tweaks(game: &str, text: &str) -> Value {
    json!(import(&blank(game), text).unwrap().scenario.tweaks)
}

fn refusal(game: &str, text: &str) -> String {
    import(&blank(game), text).unwrap_err().join("\n")
}

fn bases(scenario: &Scenario) -> Vec<&str> {
    scenario.custom.iter().map(|custom| custom.source().1).collect()
}

fn twenty_guns() -> String {
    let rows = (1..=20).map(|n| format!("Gun {n}\t{n}\t{}\t{}\n", 4 * n, 4 + n % 4));
    format!("Name\tMin damage\tMax damage\tRange\n{}", rows.collect::<String>())
}

#[test]
fn every_table_comes_back_unchanged_and_is_recognised() {
    for game in GAMES {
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
fn percentages_and_decimal_commas_are_read_by_the_fields_unit() {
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
    let scenario = blank("ultima");
    let sheet = read("Blade,Lo,Hi,Cost\nMoonfang,4,44,900\n");
    let mut mapping = sheet.mapping(&scenario, scenario.catalogue.table("weapons").unwrap());
    for (column, role) in [(1, "damage.min"), (2, "Damage, most")] {
        mapping.assign(column, Some(Role::named(&mapping.table, role).unwrap()));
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
    assert!(matches!(files::open(&saved), Ok(Opened::Scenario(opened)) if opened == scenario));
}

#[test]
fn a_value_means_the_same_typed_or_in_a_sheet() {
    for (game, path, text, expected) in [
        ("ultima", "settings.global_attack_speed", "50%", Some(json!(0.5))),
        ("ultima", "settings.global_attack_speed", "2x", Some(json!(2.0))),
        ("ultima", "settings.special_moves", "Yes", Some(json!(true))),
        ("ultima", "creatures.orc.behaviour", "none", Some(json!("none"))),
        ("ultima", "weapons.mace.kind", "Pole arm", Some(json!("pole_arm"))),
        ("taurion", "fitments.lf gun.attack.damage.shield_percent", "150%", Some(json!(150))),
        ("taurion", "fitments.lf gun.attack.range", "1 tile", Some(json!(1))),
        ("taurion", "fitments.lf missile.attack.area", "none", Some(Value::Null)),
        ("taurion", "fitments.lf gun.attack.damage.max", "1,200", Some(json!(1200))),
        ("taurion", "fitments.lf gun.attack.damage.max", "150%", None),
        ("taurion", "fitments.lf gun.attack.damage.max", "12.000", None),
        ("taurion", "fitments.lf gun.attack.damage.max", "7.500", None),
        ("taurion", "fitments.lf gun.attack.damage.max", "5 33", None),
        ("ultima", "settings.archery_stand_still_seconds", "50%", None),
    ] {
        let knob = blank(game).knob(path).unwrap();
        let sheet = match knob.item.as_str() {
            "" => format!("Id,Value\n{},\"{text}\"\n", knob.field.key),
            item => format!("Id,{}\n{item},\"{text}\"\n", knob.field.key),
        };
        let imported = import(&blank(game), &sheet).map(|it| it.scenario.knob(path).unwrap().value);
        assert_eq!(
            [knob.field.parse(text).ok(), imported.ok()],
            [expected.clone(), expected],
            "{text}"
        );
    }
}

#[test]
fn three_digits_after_a_mark_are_refused_until_the_decimal_mark_is_known() {
    let twelve = fixture("faults/twelve.csv");
    assert!(refusal("taurion", &twelve).contains("“12.000” could be 12 or 12000"));
    assert_eq!(
        import(&blank("taurion"), &fixture("faults/three-decimals.csv")).unwrap_err().len(),
        2
    );
    assert!(refusal("taurion", "Id;Max damage\nlf gun;12,000\n").contains("12000 or 12"));

    let max = "fitments.lf gun.attack.damage.max";
    assert_eq!(tweaks("taurion", "Id,Max damage,Range\nlf gun,12.000,5.0\n")[max], 12);
    assert_eq!(tweaks("taurion", "Id;Max damage;Mass\nlf gun;12.000;2,5\n")[max], 12_000);

    let scenario = blank("taurion");
    let sheet = read(&twelve);
    let mut mapping = sheet.guess(&scenario);
    assert!(sheet.questions(&scenario, &mapping).needs_a_decimal_mark);
    mapping.notation = Some(Notation::DecimalPoint);
    assert_eq!(sheet.import(&scenario, &mapping).unwrap().scenario.tweaks[max], 12);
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
fn a_kind_column_says_what_a_new_row_is() {
    let Preview { scenario, report } =
        import(&blank("osrs"), &fixture("faults/armour-slot.csv")).unwrap();
    assert_eq!(bases(&scenario), ["leather_body"; 2]);
    assert_eq!(
        report.inheritances[0].to_string(),
        "Oak cuirass and Silk robe take from Leather body: Slot body, Strength 0, Stab attack 0, Slash attack 0, Crush attack 0."
    );
    let exported =
        hitsplat_sheets::export(&scenario, scenario.catalogue.table("armour").unwrap()).unwrap();
    assert!(exported.contains(",Slot\nOak cuirass,") && exported.contains(",32,body\n"));

    for (game, text, expected) in [
        ("osrs", "Name,Type,Str\nA,Helmet,1\nB,boots,2\n", ["bronze_full_helm", "leather_boots"]),
        (
            "osrs",
            "Name,Type,Spd\nA,battleaxe,6\nB,2h sword,7\n",
            ["steel_battleaxe", "bronze_2h_sword"],
        ),
        ("ultima", "Name,Slot,AR\nA,body,30\nB,Neck,20\n", ["leather_tunic", "leather_gorget"]),
        (
            "taurion",
            "Name,Kind,Damage\nA,beam,3-9\nB,Heavy rail gun,30-90\n",
            ["lf beam", "hf gun"],
        ),
        ("ultima", "Name,Type,Spd\nA,Archery,30\nB,Mace fighting,20\n", ["bow", "mace"]),
        ("arena", "Name,Type,HP\nA,ranger,3\nB,Core,9\n", ["RANGER", "CORE"]),
    ] {
        assert_eq!(bases(&import(&blank(game), text).unwrap().scenario), expected, "{text}");
    }
    assert!(refusal("osrs", "Name,Slot,Strength\nQuiver,ammo,1\n").contains("one of body, cape"));
    assert!(
        refusal("osrs", "Name,Slot,Strength\nFire cape,head,1\n").contains("is cape, and cannot")
    );
}

#[test]
fn without_a_kind_a_new_row_needs_a_base() {
    for (game, file, base) in [
        ("osrs", "wrong-kind-osrs", "steel_battleaxe"),
        ("taurion", "wrong-kind-taurion", "lf gun"),
        ("osrs", "base-refuses-row-osrs", "goblin"),
    ] {
        let text = fixture(&format!("faults/{file}.csv"));
        let asked = import(&blank(game), &text).unwrap_err();
        assert!(asked.len() == 1 && asked[0].contains("new, and nothing says what"), "{asked:?}");
        assert_eq!(bases(&import_from(Some(base), &blank(game), &text).unwrap().scenario)[0], base);
    }
    let rifle = fixture("faults/wrong-kind-taurion.csv");
    let unknown = import_from(Some("lf gum"), &blank("taurion"), &rifle).unwrap_err();
    assert_eq!(unknown, ["There is no fitment “lf gum”. Did you mean “lf gun”?"]);
}

#[test]
fn a_suggested_base_can_take_the_rows() {
    for (game, text, base) in [
        ("osrs", &*fixture("faults/base-refuses-row-osrs.csv"), "man"),
        ("ultima", &fixture("faults/base-refuses-row-ultima.csv"), "butcher_knife"),
        ("taurion", "Name,Dmg,AoE\nPop,2-4,2\n", "lf bomb"),
        ("taurion", "Name,Shield bonus\nBubble,25%\n", "lf shield"),
        ("arena", "Unit,HP,Damage,Range\nSniper,1,2,6\n", "RANGER"),
    ] {
        assert_eq!(bases(&paste(&blank(game), text).scenario), [base]);
    }
    let taurion = blank("taurion");
    for text in ["Name,Max damage\nPea rifle,4\n", "Name,Min damage\nCannon,24\n"] {
        let questions = read(text).questions(&taurion, &read(text).guess(&taurion));
        assert_eq!(
            questions.suggested_base.unwrap().id,
            "lf gun",
            "numbers choose no kind or tier"
        );
    }
    for game in GAMES {
        for table in Scenario::blank(game).catalogue.item_tables() {
            for base in table.hints.usual_bases {
                assert!(Scenario::blank(game).knobs(table, base).is_ok(), "{base}");
            }
        }
    }
}

#[test]
fn a_row_that_its_base_cannot_take_is_told_where_the_other_figure_comes_from() {
    let twig = fixture("faults/base-refuses-row-ultima.csv");
    assert_eq!(
        import_from(Some("Longsword"), &blank("ultima"), &twig).unwrap_err(),
        [
            "Row 2, column B “Damage, most”: Min damage, 5, is more than Max damage, 4. A copy of Longsword keeps its Min damage, as the file gives none. Give both."
        ]
    );
    let useless = import_from(Some("lf gun"), &blank("taurion"), "Name,Max,Range\nDud,9,\n");
    assert_eq!(useless.unwrap_err(), ["Row 2: Dud: An attack needs a range or an area."]);
}

#[test]
fn twenty_pasted_guns_are_all_ranked_and_matched() {
    let first_screen = Game::among(GAMES, "taurion").unwrap().presets().next().unwrap();
    for start in [first_screen, preset("Beam against gun")] {
        let scenario = paste(&start, &twenty_guns()).scenario;
        assert_eq!(bases(&scenario), ["lf gun"; 20]);
        let setup = Question::default();
        let ranked = Rank::plan(&scenario, &setup).unwrap().report().candidates;
        let matched = Matchups::plan(&scenario, &setup).unwrap().report().entrants;
        for gun in &scenario.custom {
            assert!(ranked.iter().any(|it| it.name == gun.name), "{} is not ranked", gun.name);
            assert!(matched.iter().any(|it| it.name == gun.name), "{} is not matched", gun.name);
        }
    }
}

#[test]
fn pasting_again_with_another_base_changes_the_items_and_keeps_their_tweaks() {
    let mut guns = paste(&blank("taurion"), &twenty_guns()).scenario;
    guns.set("fitments.Gun 3.attack.damage.weapon_size", 11).unwrap();
    assert!(paste(&guns, &twenty_guns()).report.changes.is_empty());

    let Preview { scenario, report } = import_from(Some("lf beam"), &guns, &twenty_guns()).unwrap();
    assert_eq!(report.summary(), "20 changed.");
    assert_eq!(bases(&scenario), ["lf beam"; 20]);
    let value = |key| scenario.knob(&format!("fitments.Gun 3.attack.damage.{key}")).unwrap().value;
    assert_eq!(["shield_percent", "max", "weapon_size"].map(value), [140, 12, 11]);

    // A suggestion is for new rows only.
    let more = paste(&scenario, &(twenty_guns() + "Gun 21\t1\t2\t3\n")).scenario;
    assert_eq!(bases(&more)[19..], ["lf beam", "lf gun"]);
}

#[test]
fn names_are_known_as_people_type_them() {
    assert_eq!(
        tweaks("osrs", &fixture("faults/numeric-id.csv")),
        json!({ "weapons.abyssal_whip.strength": 90 })
    );
    assert_eq!(
        tweaks("ultima", &fixture("faults/near-name.csv")),
        json!({ "weapons.smiths_hammer.speed": 41, "weapons.war_hammer.speed": 21 })
    );
    assert!(refusal("osrs", "Id,Strength\n4151,90\n").contains("No weapon has the id 4151"));
    let slip = "Name,Speed\nKatanna,50\nKatana+,60\n";
    let doubt = "Row 2: “Katanna” is new. Did you mean “Katana”?";
    assert!(refusal("ultima", slip).contains(doubt));
    let Preview { scenario, report } = paste(&blank("ultima"), slip);
    assert_eq!(report.notes, [doubt]);
    assert!(scenario.custom.len() == 2 && scenario.tweaks.is_empty());

    let copied = import(&blank("ultima"), "Id,Name,Based on,Speed\nfang,Dagger,,70\n").unwrap();
    assert_eq!(json!(copied.scenario.custom)[0]["from"], "weapons.dagger");
}

#[test]
fn headings_are_known_as_people_write_them() {
    for (game, headings, row, table, keys) in [
        (
            "taurion",
            "Weapon,Min dmg,Max dmg,Range,Shield %,Armor %",
            "X,1,2,3,4,5",
            "fitments",
            "attack.damage.min attack.damage.max attack.range attack.damage.shield_percent attack.damage.armour_percent",
        ),
        (
            "taurion",
            "Hull,Shield HP,Armor,Spd",
            "X,1,2,3",
            "vehicles",
            "regen_data.max_hp.shield regen_data.max_hp.armour speed",
        ),
        (
            "osrs",
            "Monster,HP,Atk,Str,Defense,Max dmg,Level",
            "X,1,2,3,4,5,6",
            "monsters",
            "hitpoints levels.attack levels.strength levels.defence max_hit combat_level",
        ),
        (
            "ultima",
            "Name,MinDamage,Damage (max),Str req,2H",
            "X,1,2,3,yes",
            "weapons",
            "damage.min damage.max strength_required two_handed",
        ),
        ("ultima", "Armor,Armor rating,Fire %", "X,1,2", "armor", "rating resistances.fire"),
        (
            "darker",
            "Name,Dmg,Speed,Energy cost",
            "X,1,2,3",
            "weapons",
            "strength cruise_speed energy_cost",
        ),
        ("arena", "Unit,Health,Dmg,Range,Cost", "X,1,2,3,4", "types", "hp damage max_range price"),
    ] {
        let mapping = read(&format!("{headings}\n{row}\n")).guess(&blank(game));
        let key = |role: &Option<Role>| match role {
            Some(Role::Field(field)) => field.key.clone(),
            _ => "?".into(),
        };
        let found: Vec<_> = mapping.roles[1..].iter().map(key).collect();
        assert_eq!([&*mapping.table.name, &found.join(" ")], [table, keys], "{headings}");
    }
    let viking = tweaks("ultima", &fixture("faults/min-max-headings.csv"));
    assert_eq!(
        viking,
        json!({ "weapons.viking_sword.damage.min": 10, "weapons.viking_sword.damage.max": 60 })
    );
}

#[test]
fn a_table_is_told_by_its_columns_as_well_as_its_names() {
    for (game, text, table) in [
        ("taurion", "Name,Min damage,Max damage,Range\nLaser,3,9,5\n", "fitments"),
        ("taurion", "Name,Range,Effect\nIron sword,1,none\n", "fitments"),
        ("taurion", "Name,Damage\nlaser,120%\n", "families"),
        ("osrs", "Name,Strength,Speed\nFire cape,9,0\n", "armour"),
        ("osrs", "Name,Slot,Strength,Speed\nOak cuirass,body,9,0\n", "armour"),
        ("osrs", "Name,Slot,Stab,Slash,Crush,Str\nOak cuirass,body,1,2,3,0\n", "armour"),
        ("osrs", "Name,Slot,Strength,Speed\nOak club,weapon,9,5\n", "weapons"),
        ("taurion", "Family,Damage\ngun,120\n", "families"),
    ] {
        assert_eq!(read(text).guess(&blank(game)).table.name, table, "{text}");
    }
}

#[test]
fn a_sheet_that_was_not_understood_is_an_error() {
    let unread = "Name,Weakest blow,Speed\nViking sword,10,30\n";
    assert!(refusal("ultima", unread).contains("the figures in B “Weakest blow” were not read"));
    let sheet = read(unread);
    let mut mapping = sheet.guess(&blank("ultima"));
    mapping.assign(1, None);
    assert!(sheet.import(&blank("ultima"), &mapping).is_ok());
    assert!(refusal("taurion", "Id,Area,Notes\nlf gun,,good\n").starts_with("No value was read"));
}

#[test]
fn a_range_or_one_die_gives_a_minimum_and_a_maximum() {
    let text = fixture("faults/dice-and-ranges.csv");
    let refused = import_from(Some("dagger"), &blank("ultima"), &text).unwrap_err();
    assert!(
        refused.len() == 1 && refused[0].contains("rolls evenly") && refused[0].contains("3-13")
    );
    let scenario = paste(&blank("ultima"), &text.replace("2d6", "d6")).scenario;
    let ends = |item| {
        ["min", "max"]
            .map(|end| scenario.knob(&format!("weapons.{item}.damage.{end}")).unwrap().value)
    };
    assert_eq!(["Reed knife", "Ash pike", "Slate axe"].map(ends), [[1, 4], [2, 7], [5, 33]]);
    assert_eq!(
        tweaks("ultima", "Name,HP\nOrc,40 to 60\n"),
        json!({ "creatures.orc.hits.min": 40, "creatures.orc.hits.max": 60 })
    );
    assert!(refusal("arena", "Name,Damage\nRanger,1d4\n").contains("is one number"));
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

#[test]
fn a_column_in_another_unit_is_not_read_as_ours() {
    for (game, text) in [
        ("taurion", "Id,Speed (tiles/block)\nrv st,4"),
        ("taurion", "Id,Vs shield (x)\nlf gun,2"),
        ("darker", "Weapon,Lifetime (s)\nBrent Ground,3"),
        ("osrs", "Name,Speed (seconds)\nAbyssal whip,3"),
        ("osrs", "Name,Strength (required)\nRune scimitar,40"),
        ("ultima", "Name,Speed (seconds)\nAxe,3"),
    ] {
        assert!(import(&blank(game), text).is_err(), "{text}");
    }
    assert_eq!(
        tweaks("taurion", "Id,Range (hexes),Max dmg (HP)\nlf gun,9,40"),
        json!({ "fitments.lf gun.attack.range": 9, "fitments.lf gun.attack.damage.max": 40 })
    );
}

#[test]
fn a_note_or_a_version_does_not_show_the_decimal_mark() {
    for text in
        ["Id,Max damage,Notes\nlf gun,12.000,\"1,5\"", "Id;Max damage;Version\nlf gun;12.000;1.2"]
    {
        assert!(refusal("taurion", text).contains("could be 12 or 12000"), "{text}");
    }
}
