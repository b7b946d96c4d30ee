//! The saved state of the OSRS Wiki's calculator: up to six loadouts and a monster.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{listed, signed};
use hitsplat_engine::problem::{self, Within, at_most, each};
use hitsplat_engine::values::folded;

use super::{Format, Import, Items, loadout_name};
use crate::catalogue::Slot;
use crate::combat::Levels;
use crate::setup::{Options, Player};
use crate::tables::MAX_LEVEL;
use crate::today::{Drains, GameData, Loadout, Monster, Opponent, Skill, Target};

const MOST_LOADOUTS: usize = 100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    loadouts: Vec<Saved>,
    #[serde(default)]
    selected_loadout: usize,
    monster: Option<SavedMonster>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Saved {
    name: Option<String>,
    skills: Skills,
    boosts: Skills,
    equipment: BTreeMap<String, Option<Piece>>,
    style: Option<Style>,
    spell: Option<Named>,
    prayers: Vec<u32>,
    buffs: Buffs,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Skills {
    atk: Option<i32>,
    str: Option<i32>,
    def: Option<i32>,
    ranged: Option<i32>,
    magic: Option<i32>,
    hp: Option<i32>,
    prayer: Option<i32>,
    herblore: Option<i32>,
}

#[derive(Deserialize)]
struct Piece {
    id: u32,
    #[serde(rename = "itemVars")]
    contents: Option<Contents>,
}

#[derive(Deserialize)]
struct Contents {
    #[serde(rename = "blowpipeDartId")]
    dart: Option<u32>,
}

#[derive(Deserialize)]
struct Style {
    name: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    stance: Option<String>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Buffs {
    potions: Vec<u32>,
    on_slayer_task: Option<bool>,
    in_wilderness: bool,
    forinthry_surge: bool,
    kandarin_diary: Option<bool>,
    charge_spell: bool,
    mark_of_darkness_spell: bool,
    using_sunfire_runes: bool,
    soulreaper_stacks: i32,
    chinchompa_distance: Option<u32>,
}

#[derive(Deserialize)]
struct SavedMonster {
    /// −1 for one that was typed in.
    id: i64,
    version: Option<String>,
    #[serde(default)]
    inputs: MonsterInputs,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct MonsterInputs {
    monster_current_hp: u32,
    defence_reductions: Reductions,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Reductions {
    accursed: bool,
    vulnerability: bool,
    elder_maul: u32,
    dwh: u32,
    arclight: u32,
    emberlight: u32,
    tonalztic: u32,
    seercull: u32,
    bgs: u32,
    ayak: u32,
}

/// The state and its path: a share link's copy has it under `data`.
pub(super) fn within(json: &Value) -> Option<(&'static str, &Value)> {
    [("", json), ("data", &json["data"])].into_iter().find(|(_, it)| it.get("loadouts").is_some())
}

pub(super) fn read(mut items: Items, json: &Value) -> Result<Import> {
    let state: State = problem::read(json)?;
    at_most(MOST_LOADOUTS, "loadouts", state.loadouts.len())?;
    let mut loadouts = each("loadouts", &state.loadouts, |saved| saved.loadout(&mut items))?;
    if let Some(first) = loadouts.get_mut(..=state.selected_loadout) {
        first.rotate_right(1);
    }
    let target = state.monster.as_ref().and_then(|monster| monster.target(items.data));
    if let Some(target) = &target {
        Opponent::read(items.data, target).within("monster.inputs")?;
    } else if state.monster.is_some() {
        items.notes.push("Its monster is a custom one, or newer than the catalogue.".into());
    }
    Ok(items.finish(Format::WikiCalculator, loadouts, target))
}

impl Saved {
    fn loadout(&self, items: &mut Items) -> Result<Player> {
        let data = items.data;
        let levels = self.skills.levels();
        let wounds = self.boosts.hp.filter(|change| *change != 0);
        let mut player = Player {
            name: loadout_name(self.name.as_deref()),
            levels,
            hitpoints: wounds.map(|it| levels.hitpoints.saturating_add(it).max(1).unsigned_abs()),
            options: self.buffs.options(self.skills.herblore.filter(|level| *level != MAX_LEVEL)),
            ..Player::default()
        };
        for slot in Slot::ALL {
            let Some(Some(piece)) = self.equipment.get(slot.name()) else { continue };
            items.wear(&mut player, slot, piece.id);
            let dart = piece.contents.as_ref().and_then(|it| items.take(it.dart?.into()));
            player.dart = dart.map(|dart| dart.id.clone()).or(player.dart);
        }
        for &number in &self.prayers {
            match data.prayers.iter().find(|prayer| prayer.import_number == Some(number)) {
                Some(prayer) => player.prayers.push(prayer.id.clone()),
                None => items.note(&player, format!("prayer {number} is not in the catalogue")),
            }
        }
        for &number in &self.buffs.potions {
            match data.boosts.iter().find(|boost| boost.import_number == Some(number)) {
                Some(boost) => player.boosts.push(boost.id.clone()),
                None => items.note(&player, format!("potion {number} is not in the catalogue")),
            }
        }
        if let Some(Named { name }) = &self.spell {
            let spell = data.spells.iter().find(|spell| spell.name.eq_ignore_ascii_case(name));
            player.spell = spell.map(|spell| spell.id.clone());
            if spell.is_none() {
                let name = loadout_name(Some(name)).unwrap_or_default();
                items.note(&player, format!("the spell “{name}” is not in the catalogue"));
            }
        }
        let loadout = Loadout::read(data, &player)?;
        if self.style.as_ref().is_some_and(|style| style.choose(&loadout, &mut player).is_none()) {
            items.note(&player, "the weapon has no such style, so its first is used".into());
        }
        let typed = self.boosts.beyond_potions(&loadout);
        if !typed.is_empty() {
            let typed = listed(typed);
            items.note(&player, format!("only potions boost, so these were dropped: {typed}"));
        }
        Ok(player)
    }
}

impl Skills {
    fn levels(&self) -> Levels {
        let level = |written: Option<i32>| written.unwrap_or(MAX_LEVEL);
        Levels {
            attack: level(self.atk),
            strength: level(self.str),
            defence: level(self.def),
            hitpoints: level(self.hp),
            prayer: level(self.prayer),
            ranged: level(self.ranged),
            magic: level(self.magic),
        }
    }

    /// As boosts: those that the loadout's potions do not account for, such as "+3 Attack".
    fn beyond_potions(&self, loadout: &Loadout) -> Vec<String> {
        let written = [
            (Skill::Attack, self.atk),
            (Skill::Strength, self.str),
            (Skill::Defence, self.def),
            (Skill::Ranged, self.ranged),
            (Skill::Magic, self.magic),
        ];
        let rest = |(skill, boost): (Skill, Option<i32>)| {
            let rest = boost?.saturating_sub(skill.of(&loadout.levels) - skill.of(&loadout.base));
            (rest != 0).then(|| format!("{} {}", signed(rest), skill.name()))
        };
        written.into_iter().filter_map(rest).collect()
    }
}

impl Style {
    /// Two buttons can share a name or a stance, so the one that agrees in most is taken.
    fn choose(&self, loadout: &Loadout, player: &mut Player) -> Option<()> {
        let stance = folded(self.stance.as_deref().unwrap_or("block"));
        if stance == "manualcast" {
            player.manual_cast = true;
            return Some(());
        }
        let buttons = (1..).zip(loadout.styles());
        let in_stance = buttons.filter(|(_, style)| folded(style.stance.name()) == stance);
        let differences = |(_, style): &(usize, &crate::today::Style)| {
            let kind = style.kind.map(|kind| kind.name());
            (kind != self.kind.as_deref(), Some(&style.name) != self.name.as_ref())
        };
        player.style = in_stance.min_by_key(differences)?.0;
        Some(())
    }
}

impl Buffs {
    fn options(&self, herblore: Option<i32>) -> Options {
        Options {
            on_task: self.on_slayer_task.unwrap_or(true),
            wilderness: self.in_wilderness,
            forinthry_surge: self.forinthry_surge,
            kandarin_diary: self.kandarin_diary.unwrap_or(true),
            charge: self.charge_spell,
            mark_of_darkness: self.mark_of_darkness_spell,
            sunfire_runes: self.using_sunfire_runes,
            soul_stacks: self.soulreaper_stacks,
            distance: self.chinchompa_distance,
            herblore,
        }
    }
}

impl SavedMonster {
    fn target(&self, data: &GameData) -> Option<Target> {
        let id = u32::try_from(self.id).ok()?;
        let version = self.version.as_deref().unwrap_or_default();
        let is_alias = |it: &Monster| it.aliases.values().flatten().any(|alias| *alias == id);
        let namesakes = data.monsters.iter().filter(|it| it.game_id == id || is_alias(it));
        let monster = namesakes.min_by_key(|it| {
            let is_version =
                it.version.as_deref() == Some(version) || it.aliases.contains_key(version);
            (!is_version, it.game_id != id)
        })?;
        let MonsterInputs { monster_current_hp: left, defence_reductions: it } = &self.inputs;
        Some(Target {
            monster: monster.id.clone(),
            hitpoints: Some(*left).filter(|left| (1..monster.hitpoints).contains(left)),
            drains: Drains {
                accursed_sceptre: it.accursed,
                vulnerability: it.vulnerability,
                elder_maul: it.elder_maul,
                dragon_warhammer: it.dwh,
                arclight: it.arclight,
                emberlight: it.emberlight,
                tonalztics: it.tonalztic,
                seercull: it.seercull,
                bandos_godsword: it.bgs,
                eye_of_ayak: it.ayak,
            },
        })
    }
}
