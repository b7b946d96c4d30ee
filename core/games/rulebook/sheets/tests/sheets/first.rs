//! A first game from sheets alone.

use hitsplat_rulebook_sheets::{Meaning, export_table, unused_columns};

use super::*;

/// Each has the difficulties of a sheet that a designer really keeps.
const AWKWARD: [(&str, &[&str], &[&str]); 4] = [
    (
        "name,distance,cost,rollstr,weight,properties\n\
         Cudgel,melee,3 sp,1d6,2 lb.,Light\n\
         Dirk,melee,4 gp,1d4,1/2 lb.,\"Quick, thrown (range 15/45)\"\n\
         Pipe,ranged,9 gp,1,1 lb.,\n",
        &["damage = weapon.rollstr", "if(weapon.distance = \"ranged\", missile_range, 1)"],
        &["cost", "properties"],
    ),
    (
        "Name,Mt,Hit,Crt,Range,Magic\nSabre,6,90,5,1,FALSE\n,,,,,\nGust,4,85,0,1-2,TRUE\n\
         Bite,N/A,N/A,N/A,N/A,FALSE\n",
        &["chance(weapon.hit / 100)", "= weapon.mt", "weapon.crt / 100", "weapon.range_max"],
        &["Range min", "Magic"],
    ),
    (
        "name,range,damage/second,damage/shot,chargedown,burst size,turn rate\n\
         Needler,400,,30,0.5,4,60\nLance,1000,500,,0.25,,\nStrut,,,,,,\nMortar,2500,,900,8,,5\n",
        &[
            "weapon.range / tile_size",
            "weapon.chargedown * turns_per_second",
            "repeat",
            "weapon.damage_second",
        ],
        &["turn rate"],
    ),
    (
        "Hook,melee,3,1D6+2,(2),0.5-1\nNet,melee,1/MR,Special,1,3\nBola,missile,S/MR,1D4,1,30\n",
        &["damage = weapon.damage", "weapon.column_b = \"missile\""],
        &[
            "Column C",
            "Column C text",
            "Damage text",
            "Column E",
            "Column E text",
            "Column F min",
            "Column F max",
        ],
    ),
];

fn assert_has(rules: &str, parts: &[&str]) {
    for part in parts {
        assert!(rules.contains(part), "no “{part}” in\n{rules}");
    }
}

#[test]
fn a_sheet_of_weapons_ends_in_a_fight_and_leaves_as_it_came() {
    for (text, parts, unused) in AWKWARD {
        let game = new_game(&[("", text)]);
        assert_has(&game.rules, parts);
        let unused = unused.iter().map(ToString::to_string).collect();
        assert_eq!(unused_columns(&game.scenario), [("weapons".to_string(), unused)]);
        assert!(play(&game.scenario).1 > 1, "{}", game.rules);
        assert_eq!(export_table(&game.scenario, "weapons").unwrap().text, text);
    }
}

#[test]
fn each_way_of_writing_a_figure_gets_its_own_rule() {
    for (headings, rows, line) in [
        ("Min dmg,Max dmg", ["2,5", "3,9"], "damage = between(weapon.min_dmg, weapon.max_dmg)"),
        ("Damage,Accuracy", ["4,0.9", "6,0.7"], "if not chance(weapon.accuracy): miss"),
        ("Damage,Accuracy", ["4,100%", "6,100%"], "if not chance(weapon.accuracy): miss"),
        ("Damage,To hit", ["4,+2", "6,-1"], "if d20 + weapon.to_hit < hit_on: miss"),
        ("Damage,To hit", ["4,3+", "6,5+"], "if d6 < weapon.to_hit: miss"),
        ("Damage,Crit", ["4,x2", "6,x3"], "damage *= max(1, weapon.crit)"),
        ("Damage,Crit,Crit damage", ["4,5,150", "6,9,200"], "max(1, weapon.crit_damage / 100)"),
        ("Damage,RPM", ["4,600", "6,120"], "delay: 60 / weapon.rpm * turns_per_second"),
        ("Damage,Cooldown (ms)", ["4,400", "6,900"], "delay: weapon.cooldown_ms / turn_length"),
        ("Damage,Pen", ["8,0", "6,2"], "blocked = max(0, target.armour - weapon.pen)"),
        ("Damage,Crit", ["4,19", "6,20"], "if d20 >= weapon.crit:"),
        ("Damage,Reload,Fire rate", ["4,3,2", "6,2,1"], "delay: 1 / weapon.fire_rate"),
        ("Damage,Tier", ["0.25,1", "0.5,2"], "chance(mod(damage, 1))"),
        ("Damage,Tier", ["=me.might - target.guard + d6,1", "4,2"], "damage = weapon.damage"),
        ("Damage,Range", ["4,1", "6,2-4"], "# if distance < weapon.range_min: stop"),
        ("D,Range", ["1,24", "d6,48"], "tile_size = 15"),
        ("HP,Attack,Defence", ["20,4,1", "20,5,1"], "deal max(1, damage - blocked)"),
        ("Colour,Tier", ["red,1", "blue,2"], "damage = d6"),
    ] {
        let game = new_game(&[("", &format!("Name,{headings}\nA,{}\nB,{}", rows[0], rows[1]))]);
        assert_has(&game.rules, &[line]);
        play(&game.scenario);
    }
}

#[test]
fn a_sheet_of_attacks_keeps_a_name_that_suits_a_table() {
    for (title, slot) in
        [("Moves.csv", "slot move: moves"), ("v2 final.csv", "slot weapon: weapons")]
    {
        let game = new_game(&[(title, "Name,Power\nRam,4\nNip,3")]);
        assert_has(&game.rules, &[slot]);
        play(&game.scenario);
    }
}

#[test]
fn the_user_can_say_which_column_is_which() {
    let mut import = import(&[("", "Waffe;Schaden;Treffer\nAxt;7;0,8\nDolch;4;0,95")]);
    import.columns.insert(Meaning::Damage, Some("Schaden".into()));
    import.columns.insert(Meaning::Hit, Some("Treffer".into()));
    let rules = import.review(None).outcome.unwrap().rules;
    assert_has(&rules, &["damage = weapon.schaden", "chance(weapon.treffer)"]);
}

#[test]
fn slots_and_charts_are_found_from_the_cells() {
    let heroes =
        "Name,Health,Str,Kin,Main hand,Body\nKnight,30,2,ice,Brand,Mail\nImp,20,1,fire,Claws,\n";
    let game = new_game(&[
        ("Book - Suits.csv", "Name,Def\nMail,2\nRobe,0"),
        ("Book - Heroes.csv", heroes),
        ("Book - Arms.csv", "Name,Damage,Element\nBrand,1d8,fire\nIcicle,1d6,ice"),
        ("Book - Chart.csv", ",fire,ice\nfire,0.5,2\nice,1,0.5"),
    ]);
    assert_has(
        &game.rules,
        &[
            "slot main_hand: arms\nslot body: suits",
            "damage = main_hand.damage + me.str",
            "max(0, target.body.def)",
        ],
    );
    assert_eq!(
        game.notes[0],
        "The units name “Claws”, which “arms” lacks. Each gets an empty row."
    );
    assert_eq!(play(&game.scenario).0, "red");
    assert_eq!(export_table(&game.scenario, "units").unwrap().text, heroes);

    let game = new_game(&[
        ("Sheet1", "Name,HP,Kin,Power,Element\nImp,20,fire,4,fire\nYeti,30,ice,5,ice"),
        ("chart", ",fire,ice\nfire,0.5,2\nice,1,0.5"),
    ]);
    assert_has(&game.rules, &["damage = me.power\n", "damage *= chart[me.kin][target.kin]"]);
}

#[test]
fn a_second_table_with_hit_points_is_kept_and_named() {
    let game = new_game(&[("Heroes", "Name,HP\nKnight,30"), ("Monsters", "Name,HP\nRat,4")]);
    let note = "“monsters” has hit points too, but only the rows of “units” fight.";
    assert!(game.notes.iter().any(|it| it == note), "{:?}", game.notes);
}

#[test]
fn every_sheet_that_cannot_be_read_is_named() {
    let sheets = [("a.csv", "Name,HP\n"), ("b.csv", "Name,Damage\nEp\u{fffd}e,4")];
    assert_eq!(
        import(&sheets).review(None).outcome.err().unwrap().to_string(),
        "a.csv: There are no rows under the headings.\n\
         b.csv, Row 2, column A: A letter here cannot be read. Save the sheet as “CSV UTF-8”, or paste its cells."
    );
}
