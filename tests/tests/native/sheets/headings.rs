//! Telling what a sheet’s columns and rows are.

use super::*;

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
