//! What a player would expect of an answer, beyond its damage.

use super::*;
use crate::catalogue::Slot;

fn owning(ids: &[&str]) -> Wishes {
    Wishes { bank: ids.iter().map(|id| id.to_string()).collect(), ..Wishes::default() }
}

fn answer(player: &Player, monster: &str, wishes: &Wishes) -> Answer {
    Finder::new(&data_with(json!({})), player, &target(monster), wishes).unwrap().run()
}

fn gear(style: &StyleAnswer) -> Vec<&str> {
    style.best.as_ref().unwrap().pieces.iter().map(|piece| &*piece.id).collect()
}

#[test]
fn the_whole_catalogue_gives_a_set_with_its_weapon_and_its_bolts() {
    let answer = answer(&at_level(99), "vorkath_post_quest", &Wishes::default());
    let ranged = gear(&answer.styles[1]);
    for id in ["dragon_hunter_crossbow", "salve_amulet_ei", "ruby_dragon_bolts_e"] {
        assert!(ranged.contains(&id), "{ranged:?}");
    }
    assert!(answer.styles.iter().all(|style| style.upgrades.is_empty()));
    assert!(answer.notes[0].starts_with("Left out: "));
}

#[test]
fn a_slot_that_adds_no_damage_holds_what_helps_and_nothing_is_bought_for_it() {
    let mut wishes = owning(&["abyssal_whip", "rune_platelegs", "monks_robe", "holy_blessing"]);
    let mut player = at_level(99);
    let melee =
        |player: &Player, wishes: &Wishes| answer(player, "fire_giant", wishes).styles.remove(0);
    assert_eq!(gear(&melee(&player, &wishes)), ["abyssal_whip", "rune_platelegs", "holy_blessing"]);
    player.prayers.push("piety".into());
    assert_eq!(gear(&melee(&player, &wishes)), ["abyssal_whip", "monks_robe", "holy_blessing"]);
    wishes.bank.remove("holy_blessing");
    wishes.budget = Some(200_000);
    assert!(!melee(&player, &wishes).best.unwrap().loadout.gear.contains_key(&Slot::Ammo));
}

#[test]
fn an_item_without_its_charges_is_chosen_only_from_the_bank() {
    let usable = |wishes: &Wishes| {
        let finder = Finder::new(&data_with(json!({})), &at_level(99), &target("goblin"), wishes);
        let spent = finder.unwrap().shop.usable.into_iter().filter(|item| item.is_spent());
        spent.map(|item| item.id.clone()).collect::<Vec<_>>()
    };
    assert!(usable(&Wishes::default()).is_empty());
    let wishes = owning(&["scythe_of_vitur_uncharged"]);
    assert_eq!(usable(&wishes), ["scythe_of_vitur_uncharged"]);
    let answer = answer(&at_level(99), "fire_giant", &wishes);
    assert_eq!(gear(&answer.styles[0]), ["scythe_of_vitur_uncharged"]);
    assert!(answer.notes[0].starts_with("Rated without charges"), "{:?}", answer.notes);
}

#[test]
fn ruby_bolts_that_deal_the_most_at_first_are_not_taken_for_the_quickest_kill() {
    let bank = ["armadyl_crossbow", "ruby_dragon_bolts_e", "dragon_hunter_lance", "salve_amulet_e"];
    let answer = answer(&at_level(99), "vorkath_post_quest", &owning(&bank));
    let verdict = &answer.verdict;
    assert!(verdict.starts_with("Ranged is best"), "{verdict}");
    assert!(verdict.contains("But melee kills sooner, in "), "{verdict}");
}

#[test]
fn what_cannot_be_used_is_named() {
    let wishes = owning(&["abyssal_whip", "rune_scimitar", "oak_shortbow", "gadderhammer", "gone"]);
    let answer = answer(&at_level(60), "fire_giant", &wishes);
    assert_eq!(gear(&answer.styles[0]), ["rune_scimitar"]);
    assert!(answer.styles[1].best.is_none());
    assert_eq!(
        answer.notes[..4],
        [
            "In your bank, but above your levels: Abyssal whip.",
            "In your bank, but of a minigame, removed or not modelled: Gadderhammer.",
            "In your bank, but with no ammunition or darts to fire: Oak shortbow.",
            "In your bank, but not in this catalogue: gone.",
        ]
    );
}

#[test]
fn a_budget_buys_an_item_with_no_price_only_once_it_has_one_or_counts_as_owned() {
    let cape = |tweaks: Value, unpriced_are_owned| {
        let wishes = Wishes { budget: Some(1_000), unpriced_are_owned, ..Wishes::default() };
        let data = data_with(json!({ "tweaks": tweaks }));
        let mut finder = Finder::new(&data, &at_level(99), &target("fire_giant"), &wishes).unwrap();
        finder.shop.usable.retain(|item| item.id == "fire_cape");
        finder.run().styles.remove(0).best.unwrap().pieces.len()
    };
    assert_eq!(cape(json!({}), false), 0);
    assert_eq!(cape(json!({}), true), 1);
    assert_eq!(cape(json!({ "armour.fire_cape.price": 1_000 }), false), 1);
    assert_eq!(cape(json!({ "armour.fire_cape.price": 1_001 }), false), 0);
}

#[test]
fn upgrades_come_by_gain_for_their_price_with_the_sets_and_the_darts_that_they_need() {
    let wishes = owning(&["dragon_scimitar", "dharoks_helm", "dharoks_platebody", "rune_knife"]);
    let player = Player { hitpoints: Some(1), ..at_level(99) };
    let answer = answer(&player, "fire_giant", &wishes);
    let buys = |style: &StyleAnswer, ids: &[&str]| {
        style.upgrades.iter().any(|it| it.buy.iter().map(|piece| &piece.id).eq(ids))
    };
    assert!(buys(&answer.styles[0], &["dharoks_greataxe", "dharoks_platelegs"]));
    assert!(buys(&answer.styles[1], &["toxic_blowpipe", "dragon_dart"]));
    assert!(!buys(&answer.styles[1], &["toxic_blowpipe"]));
    for style in &answer.styles {
        assert!(style.upgrades.is_sorted_by(|one, next| one.gain_a_million >= next.gain_a_million));
    }
}

#[test]
fn a_custom_item_is_tried_like_any_other() {
    let custom = json!([{ "name": "Mine", "from": "weapons.bronze_sword" }]);
    let data = data_with(json!({ "custom": custom, "tweaks": { "weapons.Mine.strength": 300 } }));
    let wishes = owning(&["abyssal_whip", "bronze_sword", "Mine"]);
    let answer = Finder::new(&data, &at_level(99), &target("fire_giant"), &wishes).unwrap().run();
    assert_eq!(gear(&answer.styles[0]), ["Mine"]);
}

#[test]
fn prayers_and_boosts_stay_in_their_own_class_and_become_the_best_in_another() {
    let data = data_with(json!({}));
    let prepared = |level, prayers: &[&str], boosts: &[&str], class| {
        let [prayers, boosts] =
            [prayers, boosts].map(|ids| ids.iter().map(|id| id.to_string()).collect());
        let player = prepared_for(&data, Player { prayers, boosts, ..at_level(level) }, class);
        [player.prayers, player.boosts].concat().join(" ")
    };
    assert_eq!(prepared(99, &[], &["super_defence"], Class::Magic), "super_defence");
    assert_eq!(prepared(99, &["eagle_eye"], &["overload"], Class::Ranged), "eagle_eye overload");
    assert_eq!(
        prepared(
            99,
            &["eagle_eye", "steel_skin", "protect_from_magic"],
            &["ranging_potion"],
            Class::Melee
        ),
        "piety protect_from_magic super_combat"
    );
    assert_eq!(
        prepared(45, &["eagle_eye", "steel_skin"], &[], Class::Melee),
        "ultimate_strength incredible_reflexes steel_skin"
    );
}

#[test]
fn coins_are_read_and_written_as_players_do() {
    for text in ["2500000", "2,500,000", "2.5m", "2,5m", " 2500K gp", "2,500k", "0.0025b coins"] {
        assert_eq!(parse_coins(text), Ok(2_500_000), "{text}");
    }
    for text in ["", "lots", "-5m", "2.500", "25%", "9000b", "NaN"] {
        assert!(parse_coins(text).is_err(), "{text}");
    }
    assert_eq!(
        [850, 9_999, 45_000, 1_250_000, 2_147_483_647].map(coins),
        ["850", "9,999", "45k", "1.25m", "2.15b"]
    );
}
