use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::*;
use crate::today::{Loadout, Opponent};

fn data() -> Arc<GameData> {
    let json = json!({ "ruleset": "osrs", "era": "today" });
    GameData::of(&Inputs::new(&Scenario::from_json(&[&crate::GAME], json).unwrap()).unwrap())
        .unwrap()
}

fn pasted(text: &str) -> Result<Import> {
    let mut player = Player { prayers: vec!["piety".into()], ..Player::default() };
    player.levels.prayer = 50;
    read(&data(), text, &player)
}

fn gear(text: &str) -> Vec<String> {
    pasted(text).unwrap().gear.into_iter().collect()
}

fn refusal(text: &str) -> String {
    pasted(text).err().unwrap().to_string()
}

const BANK: &str = "Item id\tItem name\tItem quantity\n4587\tDragon scimitar\t1\n379\tLobster\t40\n\
                    1706\tAmulet of glory(1)\t3\n1333\tRune scimitar\t0\n1511\tLogs, normal\t2500\n";

#[test]
fn a_bank_gives_its_gear_by_id_or_alias_and_names_the_rest() {
    assert_eq!(gear(BANK), ["amulet_of_glory", "dragon_scimitar"]);
    assert_eq!(
        pasted(BANK).unwrap().summary(),
        [
            "Read 2 pieces of gear from Bank Memory.",
            "Passed over 1 item that is food or has no bonuses.",
            "Not gear, or newer than the catalogue: Logs, normal."
        ]
    );
}

#[test]
fn a_bank_reads_the_same_however_it_was_saved() {
    let spreadsheet =
        |delimiter: &str| BANK.replace("Logs, normal", "\"Logs, normal\"").replace('\t', delimiter);
    for text in [
        format!("\u{feff}{}\r\n \r\n", BANK.replace('\n', "\r\n")),
        BANK.replace('\n', "\r"),
        format!("My bank\n\n{BANK}\t\t\n{BANK}"),
        BANK.split_once('\n').unwrap().1.into(),
        format!("```\n{BANK}```"),
        spreadsheet(","),
        spreadsheet(";"),
        "Item quantity,ITEM ID\n1,4587\n1,1706".into(),
    ] {
        assert_eq!(gear(&text), gear(BANK), "{text:?}");
    }
}

#[test]
fn a_tag_gives_its_items_and_its_layout_but_not_its_icon() {
    let both = ["dragon_scimitar", "rune_scimitar"];
    assert_eq!(gear("banktags,1,melee,4151,-4587,layout,3,1333\r\n"), both);
    assert_eq!(gear("melee,4151,4587,1333,"), both);
    assert_eq!(gear("banktags,1,layout,4151,4587\n\nbanktags,1,more,4151,1333"), both);
}

fn set_up(name: &str, weapon: u32, ammo: Value, more: Value) -> Value {
    let mut worn = vec![Value::Null; 14];
    worn[3] = json!({ "id": weapon });
    worn[13] = ammo;
    let mut setup =
        json!({ "name": name, "eq": worn, "inv": [null, { "id": 4587 }, { "id": -1 }] });
    setup.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({ "setup": setup, "layout": [] })
}

#[test]
fn set_ups_become_loadouts_with_their_button_their_quiver_and_a_prayer_to_suit() {
    let bow =
        set_up("Bow", 861, Value::Null, json!({ "ao": "Rapid", "qv": [{ "id": 890, "q": 9 }] }));
    let odd = set_up("Odd\u{1b}", 1038, json!({ "id": 999_999 }), json!({ "ao": "Chop" }));
    let import = pasted(&json!([bow, odd]).to_string()).unwrap();
    let [bow, odd] = &import.loadouts[..] else { panic!() };
    assert_eq!(json!(bow.gear), json!({ "weapon": "magic_shortbow", "ammo": "adamant_arrow" }));
    assert_eq!((bow.style, &bow.prayers[..]), (2, &["eagle_eye".to_owned()][..]));
    assert!(odd.gear.is_empty() && import.gear.contains("dragon_scimitar"));
    assert_eq!(
        import.notes,
        [
            "In “Odd”, the weapon slot is left empty, as item 1038 is broken or has no bonuses.",
            "In “Odd”, the ammo slot is left empty, as the catalogue has no item 999999.",
            "In “Odd”, the weapon has no style “Chop”, so its first is used."
        ]
    );
}

fn wiki_state() -> Value {
    let staff = json!({
        "name": "Mage", "skills": { "magic": 80, "hp": 70 }, "boosts": { "magic": 7, "hp": -5 },
        "equipment": { "weapon": { "id": 1387 }, "head": null },
        "style": { "name": "Spell", "type": "magic", "stance": "Defensive Autocast" },
        "spell": { "name": "Fire Bolt" }, "buffs": { "potions": [4], "onSlayerTask": false },
    });
    let pipe = json!({
        "equipment": { "weapon": { "id": 12926, "itemVars": { "blowpipeDartId": 811 } } },
        "style": { "name": "Rapid", "type": "ranged", "stance": "Rapid" }, "prayers": [14],
    });
    let inputs = json!({ "monsterCurrentHp": 100, "defenceReductions": { "bgs": 30 } });
    let monster = json!({ "id": 2215, "version": "", "inputs": inputs });
    json!({ "loadouts": [staff, pipe], "selectedLoadout": 1, "monster": monster })
}

#[test]
fn the_wikis_state_gives_loadouts_and_a_drained_monster() {
    let import = pasted(&json!({ "data": wiki_state() }).to_string()).unwrap();
    let [pipe, staff] = &import.loadouts[..] else { panic!() };
    assert_eq!(
        (pipe.dart.as_deref(), pipe.style, &*pipe.prayers[0]),
        (Some("rune_dart"), 2, "rigour")
    );
    assert!(pipe.options.on_task && pipe.options.kandarin_diary && !staff.options.on_task);
    let staff = Loadout::read(&data(), staff).unwrap();
    assert_eq!(staff.chosen_style().describe(), "magic, defensive autocast");
    assert_eq!(
        (&*staff.spell.unwrap().id, staff.levels.magic, staff.hitpoints),
        ("fire_bolt", 84, 65)
    );
    assert_eq!(import.notes, ["In “Mage”, only potions boost, so these were dropped: +3 Magic."]);
    let graardor = Opponent::read(&data(), &import.target.unwrap()).unwrap();
    assert_eq!((&*graardor.monster.id, graardor.hitpoints), ("general_graardor", 100));
    assert_eq!(graardor.levels.defence, graardor.monster.levels.defence - 30);
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let mut state = wiki_state();
    state["loadouts"][1]["equipment"]["weapon"]["id"] = json!("pipe");
    let short = json!({ "setup": { "eq": [null] } });
    for (text, start) in [
        (" \n", "This is empty."),
        ("https://dps.osrs.wiki?id=x", "A link holds no gear"),
        ("whip and tentacle", "This is not a bank or a set-up."),
        ("{\"ruleset\": \"osrs\"}", "This is not a bank or a set-up."),
        ("{\n\"setup\": ", "Line 2: This is not valid JSON"),
        (
            &BANK.replace("379", "x"),
            "Line 3: An item's id is a whole number, such as 4151, and not “x”.",
        ),
        ("banktags,1,tab,4151,4587,whip", "Line 1, value 6: An item's id"),
        ("banktags,2,tab,4151", "Line 1: This bank tag is of version “2”."),
        ("banktags,1,tab,4151,layout,0", "Line 1: This bank tag's layout ends"),
        (&json!([short]).to_string(), "[0].setup.eq: This must have 14 places"),
        (&json!({ "data": state }).to_string(), "data.loadouts[1].equipment.weapon.id: "),
        (&"1".repeat(MAX_BYTES + 1), "A bank may have 4,000,000 bytes at most."),
    ] {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
}
