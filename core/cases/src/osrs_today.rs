//! RuneScape today: one attack by the player, or one by the monster.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;
use hitsplat_osrs::GAME;
use hitsplat_osrs::setup::Player;
use hitsplat_osrs::today::{Drains, Explanation, GameData, Loadout, Opponent, Step, Target};
use serde_json::Map;

use crate::compare::Comparison;
use crate::{Checked, Explained, input, inputs};

const KINDS: [&str; 7] =
    ["melee", "ranged", "magic", "drains", "specials", "popular", "monster_vs_player"];
const COMPARISON: Comparison = Comparison { extra_keys: true, tolerance: 1e-9 };
const SKILLS: [&str; 7] =
    ["attack", "strength", "defence", "hitpoints", "prayer", "ranged", "magic"];

inputs! {
    Input { player: CasePlayer, monster: CaseMonster, special: Option<bool> }
    CasePlayer {
        levels: Option<Map<String, Value>>,
        hitpoints: Option<u32>,
        gear: Option<Vec<String>>,
        boosts: Option<Vec<String>>,
        prayers: Option<Vec<String>>,
        style: Option<Value>,
        spell: Option<String>,
        dart: Option<String>,
        options: Option<Map<String, Value>>,
    }
    CaseMonster { id: String, hitpoints: Option<u32>, drains: Option<Drains> }
}

pub fn check(kind: &str, case: &Value) -> Checked {
    if !KINDS.contains(&kind) {
        return Err(crate::unknown_kind(kind, &KINDS));
    }
    let (loadout, opponent, is_special) = set_up(case)?;
    let (got, explanation) = match kind {
        "monster_vs_player" => monsters_attack(&loadout, &opponent)?,
        _ => players_attack(&loadout, &opponent, is_special, &case["expected"])?,
    };
    COMPARISON.check("expected", &case["expected"], &got).explained(|| lines(&explanation))
}

/// A case's player and monster, and whether it asks for the special attack.
pub fn set_up(case: &Value) -> Checked<(Loadout, Opponent, bool)> {
    let Input { player, monster, special } = input(case)?;
    let scenario = Scenario::unchecked(&[&GAME], json!({ "ruleset": "osrs", "era": "today" }))?;
    let data = GameData::of(&Inputs::new(&scenario)?)?;
    let loadout = player.saved(&data).and_then(|player| Loadout::read(&data, &player));
    let target = Target {
        monster: monster.id,
        hitpoints: monster.hitpoints,
        drains: monster.drains.unwrap_or_default(),
    };
    let opponent = Opponent::read(&data, &target).within("input.monster")?;
    Ok((loadout.within("input.player")?, opponent, special.unwrap_or(false)))
}

impl CasePlayer {
    fn saved(self, data: &GameData) -> Result<Player> {
        let mut levels: Map<_, _> = SKILLS.iter().map(|it| (it.to_string(), json!(99))).collect();
        levels.extend(self.levels.unwrap_or_default());
        let mut options = self.options.unwrap_or_default();
        options.extend(levels.remove_entry("herblore"));
        let mut gear = BTreeMap::new();
        for id in self.gear.unwrap_or_default() {
            let known = data.weapons.iter().chain(data.armour.iter()).map(|item| &item.id);
            let item = data.item(&id).ok_or_else(|| Problem::unknown("item", &id, known));
            let slot = item.within("gear")?.slot;
            let is_free = gear.insert(slot, id).is_none();
            ensure!(is_free, "gear", "Two items are in the {} slot.", slot.name());
        }
        let manual_cast = self.style == Some(json!("manual"));
        let style = self.style.filter(|_| !manual_cast).unwrap_or(json!(1));
        Ok(Player {
            levels: read(&levels.into()).within("levels")?,
            hitpoints: self.hitpoints,
            gear,
            boosts: self.boosts.unwrap_or_default(),
            prayers: self.prayers.unwrap_or_default(),
            style: read(&style).within("style")?,
            manual_cast,
            spell: self.spell,
            dart: self.dart,
            options: read(&options.into()).within("options")?,
            ..Player::default()
        })
    }
}

fn players_attack(
    loadout: &Loadout,
    opponent: &Opponent,
    is_special: bool,
    expected: &Value,
) -> Checked<(Value, Explanation)> {
    let (attack, explanation) =
        loadout.explain(opponent, is_special).map_err(|it| it.to_string())?;
    let mut got = json!({
        "attack_roll": attack.attack_roll,
        "defence_roll": attack.defence_roll,
        "accuracy": attack.accuracy,
        "max_hit": attack.damage.max_hit(),
        "speed": attack.speed,
        "mean_damage": attack.damage.mean(),
        "dps": attack.dps(),
        "burn": attack.burn,
        "prayer_ticks": loadout.prayer_ticks(),
        "distribution": attack.damage.distribution(),
    });
    if expected.get("hits_to_kill").is_some() {
        let kill = if is_special { loadout.special_kill(opponent) } else { loadout.kill(opponent) };
        got["hits_to_kill"] = json!(kill.ok().and_then(|kill| kill.mean_attacks()));
    }
    Ok((got, explanation))
}

fn monsters_attack(loadout: &Loadout, opponent: &Opponent) -> Checked<(Value, Explanation)> {
    let (attack, explanation) =
        loadout.explain_attacked_by(opponent).ok_or("This monster has no attack that is known.")?;
    let got = json!({
        "attack_roll": attack.attack_roll,
        "defence_roll": attack.defence_roll,
        "accuracy": attack.accuracy,
        "max_hit": attack.damage.max_hit(),
        "speed": attack.speed,
        "mean_damage": attack.damage.mean(),
        "dps": attack.dps(),
    });
    Ok((got, explanation))
}

fn lines(explanation: &Explanation) -> Vec<String> {
    let line = |Step { label, causes, operation, value }: &Step| match causes.join(", ") {
        causes if causes.is_empty() => format!("  {value}: {label}, {operation}"),
        causes => format!("  {value}: {label}, {operation} ({causes})"),
    };
    let Explanation { attack_roll, defence_roll, max_hit, notes } = explanation;
    [("Attack roll", attack_roll), ("Defence roll", defence_roll), ("Max hit", max_hit)]
        .into_iter()
        .flat_map(|(title, steps)| [title.into()].into_iter().chain(steps.iter().map(line)))
        .chain(notes.iter().map(|note| note.label.clone()))
        .collect()
}
