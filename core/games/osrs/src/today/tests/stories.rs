//! One rule at a time, with known figures.

use super::*;
use crate::catalogue::Slot;

fn max_hit(data: &Arc<GameData>, gear: &[&str], keys: Value, monster: &str) -> u32 {
    loadout(data, gear, keys).attack(&opponent(data, monster)).unwrap().damage.max_hit()
}

#[test]
fn the_catalogue_is_typed_once_and_a_tweak_replaces_one_row() {
    let plain = data();
    assert!(Arc::ptr_eq(&plain, &data()));
    let tweaked = data_with(json!({ "tweaks": { "weapons.abyssal_whip.attack.stab": 7 } }));
    let [before, after] = [&plain, &tweaked].map(|data| data.item("abyssal_whip").unwrap());
    assert_eq!((before.bonuses.attack.stab, after.bonuses.attack.stab), (0, 7));
    assert!(Arc::ptr_eq(
        plain.item("dragon_dagger").unwrap(),
        tweaked.item("dragon_dagger").unwrap()
    ));
}

#[test]
fn an_effect_a_special_and_a_drain_can_each_be_tweaked() {
    let tweaked = data_with(json!({ "tweaks": {
        "effects.melee_black_mask.max_hit.times": 12,
        "specials.dragon_warhammer.max_hit.times": 6,
        "drains.dragon_warhammer.times": 50,
    } }));
    let gear = ["dragon_warhammer", "black_mask"];
    let figures = |data: &Arc<GameData>| {
        let on_task = loadout(data, &gear, json!({ "options": { "on_task": true } }));
        let monster = opponent(data, "abyssal_demon");
        let special = loadout(data, &gear, json!({})).special_attack(&monster).unwrap();
        let drains = Drains { dragon_warhammer: 1, ..Drains::default() };
        let drained = Opponent::new(data, monster.monster.clone(), 1, drains);
        let usual = on_task.attack(&monster).unwrap();
        (usual.damage.max_hit(), special.damage.max_hit(), drained.levels.defence)
    };
    // The plain max hit is 25, and the demon's Defence 135.
    assert_eq!(figures(&data()), (29, 37, 95));
    assert_eq!(figures(&tweaked), (50, 75, 68));
}

#[test]
fn a_copy_keeps_its_effects_and_is_not_taken_for_the_games_item() {
    let data = data_with(json!({ "custom": [
        { "name": "My scythe", "from": "weapons.scythe_of_vitur" },
        { "name": "Big strike", "from": "spells.wind_strike", "changes": { "max_hit": 40 } },
    ] }));
    let copy = data.item("My scythe").unwrap();
    assert_eq!((copy.title(), copy.game_id), ("My scythe".into(), 0));
    let hit = |weapon| max_hit(&data, &[weapon], json!({}), "general_graardor");
    assert_eq!(hit("My scythe"), hit("scythe_of_vitur"));
    let cast = |spell| max_hit(&data, &[], json!({ "spell": spell, "manual_cast": true }), "man");
    assert_eq!([cast("Big strike"), cast("wind_strike")], [40, 8]);
}

#[test]
fn a_step_names_the_item_and_the_option_that_caused_it() {
    let data = data();
    let loadout = loadout(&data, &["slayer_helmet"], json!({ "options": { "on_task": true } }));
    let monster = opponent(&data, "abyssal_demon");
    let (_, explanation) = loadout.explain(&monster, false).unwrap();
    let last = explanation.max_hit.last().unwrap();
    assert_eq!(last.causes, ["Slayer helmet", "On a slayer task"]);
    assert_eq!(last.operation.to_string(), "×7/6");
    let at_work: Vec<_> = loadout.effects_at_work(&monster).iter().map(|it| &*it.id).collect();
    assert_eq!(at_work, ["melee_black_mask"]);
}

#[test]
fn an_attack_that_cannot_be_made_or_cannot_hurt_says_why() {
    let data = data();
    let attack = |gear: &[&str], keys, monster| {
        let attack = loadout(&data, gear, keys).attack(&opponent(&data, monster));
        attack.map(|attack| (attack.hindrance, attack.damage.max_hit()))
    };
    let cast = |spell| json!({ "spell": spell, "manual_cast": true });
    assert_eq!(attack(&["dinhs_bulwark"], json!({ "style": 2 }), "man"), Err(Refusal::Blocking));
    assert_eq!(attack(&[], cast("flames_of_zamorak"), "man"), Err(Refusal::NeedsWeapon));
    assert_eq!(attack(&[], cast("crumble_undead"), "man"), Err(Refusal::WrongTarget));
    assert_eq!(attack(&[], cast("confuse"), "man"), Ok((Some(Hindrance::NoSpell), 0)));
    let wrong_arrows = attack(&["shortbow", "dragon_arrow"], json!({}), "man");
    assert_eq!(wrong_arrows, Ok((Some(Hindrance::NoAmmunition), 0)));
    assert_eq!(attack(&[], json!({}), "kurask"), Ok((Some(Hindrance::Immune), 0)));
}

#[test]
fn what_is_not_modelled_is_named_only_where_it_bears() {
    let data = data();
    let caveats = |gear: &[&str], monster, is_special| {
        let caveats =
            loadout(&data, gear, json!({})).caveats(&opponent(&data, monster), is_special);
        caveats.iter().map(Caveat::to_string).collect::<Vec<_>>()
    };
    assert!(caveats(&["abyssal_whip"], "man", false).is_empty());
    assert_eq!(
        caveats(&["abyssal_whip"], "man", true),
        ["Abyssal whip: special attack not covered"]
    );
    assert_eq!(
        caveats(&["gadderhammer"], "man", false),
        ["Gadderhammer: deals extra damage to shades"]
    );
    let raider = data.monsters.iter().find(|monster| monster.raid.is_some()).unwrap();
    assert!(caveats(&[], &raider.id, false)[0].ends_with("raid scaling and room rules"));
    assert!(loadout(&data, &["abyssal_whip"], json!({})).special().is_none());
}

#[test]
fn every_special_attack_that_is_not_marked_has_a_row() {
    let data = data();
    let modelled = data.weapons.iter().filter(|weapon| weapon.unmodelled_special.is_none());
    let named: BTreeSet<_> = modelled.filter_map(|weapon| weapon.special.as_ref()).collect();
    assert_eq!(named, data.specials.iter().map(|special| &special.id).collect());
}

#[test]
fn a_protection_prayer_stops_only_its_own_class() {
    let data = data();
    let taken = |prayer| {
        let loadout = loadout(&data, &[], json!({ "prayers": [prayer] }));
        loadout.attacked_by(&opponent(&data, "abyssal_demon")).unwrap().damage.max_hit()
    };
    assert_eq!([taken("protect_from_melee"), taken("protect_from_magic")], [0, 8]);
}

#[test]
fn a_loadout_that_the_game_would_not_allow_is_refused_with_its_place() {
    let data = data();
    let refusal = |gear: &[&str], keys| {
        Loadout::read(&data, &player(&data, gear, keys)).err().unwrap().to_string()
    };
    assert_eq!(
        refusal(&["twisted_bow", "rune_kiteshield"], json!({})),
        "gear.shield: Twisted bow takes both hands, so no shield can be worn with it."
    );
    assert_eq!(
        refusal(&[], json!({ "prayers": ["burst_of_strength", "sharp_eye"] })),
        "prayers: Burst of Strength and Sharp Eye cannot be on together."
    );
    assert_eq!(refusal(&[], json!({ "dart": "rune_knife" })), "dart: Rune knife is not a dart.");
    assert!(refusal(&[], json!({ "options": { "soul_stacks": 6 } })).starts_with("options.soul"));
}

#[test]
fn equipping_frees_a_hand_and_picks_a_style_that_suits() {
    let data = data();
    let mut player = player(&data, &["abyssal_whip", "rune_kiteshield"], json!({ "style": 3 }));
    equip(&data, &mut player, Slot::Weapon, Some("rune_scimitar")).unwrap();
    assert_eq!((player.style, player.gear.len()), (4, 2), "defensive stays defensive");
    equip(&data, &mut player, Slot::Weapon, Some("twisted_bow")).unwrap();
    assert_eq!((player.style, player.gear.len()), (2, 1), "rapid");
    for prayer in ["piety", "protect_from_melee", "rigour", "protect_from_magic"] {
        toggle_prayer(&data, &mut player, prayer).unwrap();
    }
    assert_eq!(player.prayers, ["rigour", "protect_from_magic"]);
}
