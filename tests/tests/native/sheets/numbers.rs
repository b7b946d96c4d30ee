//! Numbers, units and decimal marks in a sheet.

use super::*;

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
