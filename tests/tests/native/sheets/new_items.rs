//! Rows that are the user's own items, and what they are based on.

use super::*;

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
