//! Attackers that all strike every tick, against a Core that spends its stock to last.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, counted, grouped, listed, with_article};
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::values::Inputs;

use crate::action::Defence;
use crate::catalogue::{Role, Rules, Type};
use crate::cell::{CELL_CAPACITY, Cell};
use crate::defence::{Defender, Pools, Turn};
use crate::tables::MAX_OBJECTS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Siege {
    pub vanguards: u32,
    pub rangers: u32,
    /// The ids of the three types, any of which may be a custom one.
    pub vanguard: String,
    pub ranger: String,
    pub core: String,
    /// At the start. Full if left out. One above its limit is cut, with a caution.
    pub hp: Option<u32>,
    pub shield: Option<u32>,
    pub stock: u32,
    pub beacon: bool,
    pub defence: Defence,
    /// In how many ticks the least force must win.
    pub deadline: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Force {
    pub vanguards: u32,
    pub rangers: u32,
}

/// A siege with the scenario's figures looked up.
pub struct Model {
    pub(super) siege: Siege,
    pub(super) rules: Rules,
    pub vanguard: Type,
    pub ranger: Type,
    pub core: Type,
    pub start: Pools,
    /// Where attackers can stand, each cell as often as it has room.
    pub(super) vanguard_posts: Vec<Cell>,
    pub(super) ranger_posts: Vec<Cell>,
}

impl Default for Siege {
    fn default() -> Self {
        Self {
            vanguards: 2,
            rangers: 1,
            vanguard: Role::Vanguard.id().into(),
            ranger: Role::Ranger.id().into(),
            core: Role::Core.id().into(),
            hp: None,
            shield: None,
            stock: 10,
            beacon: false,
            defence: Defence::Both,
            deadline: 3,
        }
    }
}

impl Siege {
    pub(crate) const MAX_STOCK: u32 = 500;

    pub fn force(&self) -> Force {
        Force { vanguards: self.vanguards, rangers: self.rangers }
    }

    pub fn model(&self, inputs: &Inputs) -> Result<Model> {
        let kind = |key: &str, id: &str, role: Role| {
            let kind = Type::read(inputs, id).within(key)?;
            ensure!(kind.role == role, key, "{} is not a kind of {}.", kind.name, capitalised(key));
            Ok(kind)
        };
        let most = Self::MAX_STOCK;
        ensure!(self.stock <= most, "stock", "The stock may be {most} at most.");
        ensure!(self.hp != Some(0), "hp", "A Core starts with at least 1 HP.");
        for (key, count) in [("vanguards", self.vanguards), ("rangers", self.rangers)] {
            ensure!(
                count <= MAX_OBJECTS,
                key,
                "There may be {MAX_OBJECTS} attackers of a kind at most."
            );
        }
        let vanguard = kind("vanguard", &self.vanguard, Role::Vanguard)?;
        let ranger = kind("ranger", &self.ranger, Role::Ranger)?;
        let core = kind("core", &self.core, Role::Core)?;
        let up_to = |figure: Option<u32>, limit: u32| figure.map_or(limit, |it| it.min(limit));
        let posts = |kind: &Type| kind.reach(Cell::default(), &|_| true).repeat(CELL_CAPACITY);
        Ok(Model {
            siege: self.clone(),
            rules: Rules::read(inputs)?,
            start: Pools {
                hp: up_to(self.hp, core.hp),
                shield: up_to(self.shield, core.shield_cap(self.beacon)),
                stock: self.stock,
            },
            vanguard_posts: posts(&vanguard),
            ranger_posts: posts(&ranger),
            vanguard,
            ranger,
            core,
        })
    }
}

impl Model {
    pub(super) fn shield_cap(&self) -> u32 {
        self.core.shield_cap(self.siege.beacon)
    }

    /// How many of each could strike at once, with none of the other.
    pub fn room(&self) -> Force {
        Force {
            vanguards: self.vanguard_posts.len() as u32,
            rangers: self.ranger_posts.len() as u32,
        }
    }

    /// The part of a force that finds room. Vanguards have the first claim to the Core's side.
    pub(crate) fn seat(&self, force: Force) -> Force {
        let room = self.room();
        let vanguards = force.vanguards.min(room.vanguards);
        let shared = if self.ranger.min_range == 1 { vanguards } else { 0 };
        Force { vanguards, rangers: force.rangers.min(room.rangers - shared) }
    }

    pub fn damage(&self, force: Force) -> u32 {
        let Force { vanguards, rangers } = self.seat(force);
        vanguards * self.vanguard.damage + rangers * self.ranger.damage
    }

    /// At base prices.
    pub fn price(&self, force: Force) -> u32 {
        force.vanguards * self.vanguard.price + force.rangers * self.ranger.price
    }

    /// Every tick up to the fall, or until the Core is back where it has been before.
    fn turns(&self, force: Force, is_endless: bool) -> impl Iterator<Item = Turn> {
        let defender = Defender {
            rules: &self.rules,
            defence: self.siege.defence,
            max_hp: self.core.hp,
            shield_cap: self.shield_cap(),
        };
        let damage = self.damage(force);
        let mut seen = BTreeSet::new();
        let mut pools = self.start;
        core::iter::from_fn(move || {
            pools.stock = if is_endless { u32::MAX } else { pools.stock };
            let is_news = pools.hp > 0 && seen.insert(pools);
            let turn = is_news.then(|| defender.take(damage, pools))?;
            pools = turn.after;
            Some(turn)
        })
    }

    pub(crate) fn course(&self, force: Force) -> Vec<Turn> {
        self.turns(force, false).collect()
    }

    /// The tick in which the Core falls, if it ever does.
    pub fn ticks(&self, force: Force) -> Option<u32> {
        self.turns(force, false).zip(1..).find(|(turn, _)| turn.after.hp == 0).map(|(_, tick)| tick)
    }

    pub fn least_within(&self, deadline: u32) -> Option<Force> {
        self.least(deadline as usize, false)
    }

    /// The least force that wins even if the Core's stock never runs out.
    pub(crate) fn least_against_any_stock(&self) -> Option<Force> {
        self.least(usize::MAX, true)
    }

    /// The fewest Units that win, and of those the cheapest.
    fn least(&self, deadline: usize, is_endless: bool) -> Option<Force> {
        let room = self.room();
        let mut verdicts = BTreeMap::new();
        let mut wins = |force: Force| {
            let mut turns = self.turns(force, is_endless).take(deadline);
            let falls = || turns.any(|turn| turn.after.hp == 0);
            self.seat(force) == force && *verdicts.entry(self.damage(force)).or_insert_with(falls)
        };
        (1..=room.vanguards + room.rangers).find_map(|units| {
            let vanguards = 0..=units.min(room.vanguards);
            let forces = vanguards.map(|vanguards| Force { vanguards, rangers: units - vanguards });
            forces.filter(|&force| wins(force)).min_by_key(|&force| self.price(force))
        })
    }

    /// As in "2 Vanguards and 1 Ranger".
    pub fn name(&self, force: Force) -> String {
        let groups = [(force.vanguards, &self.vanguard.name), (force.rangers, &self.ranger.name)];
        let groups = groups.into_iter().filter(|(count, _)| *count > 0);
        let name = listed(groups.map(|(count, name)| counted(count, name, &format!("{name}s"))));
        if name.is_empty() { "no attackers".into() } else { name }
    }

    /// As in "a Core that heals".
    pub(super) fn defender(&self) -> String {
        let deeds = ["only waits", "heals", "repairs", "heals and repairs"];
        format!("{} that {}", with_article(&self.core.name), deeds[self.siege.defence as usize])
    }

    /// Which of the question's attackers have no room, and so are left out.
    pub(crate) fn attacker_cautions(&self) -> Vec<String> {
        let asked = self.siege.force();
        let seated = self.seat(asked);
        let caution = |kind: &Type, asked: u32, seated: u32| {
            let name = &kind.name;
            (seated < asked)
                .then(|| format!("Only {seated} of the {asked} {name}s have room to strike."))
        };
        let vanguards = caution(&self.vanguard, asked.vanguards, seated.vanguards);
        let rangers = caution(&self.ranger, asked.rangers, seated.rangers);
        vanguards.into_iter().chain(rangers).collect()
    }

    /// Which of the Core's figures are overruled by its limits.
    pub(crate) fn core_cautions(&self) -> Vec<String> {
        let caution = |what: &str, asked: Option<u32>, start: u32| {
            let asked = grouped(asked.filter(|&asked| asked > start)?);
            let start = grouped(start);
            Some(format!(
                "The {} starts with {start} {what}, its limit, instead of {asked}.",
                self.core.name
            ))
        };
        let cautions = [
            caution("HP", self.siege.hp, self.start.hp),
            caution("shield", self.siege.shield, self.start.shield),
            self.core.overruled_beacon_cap().filter(|_| self.siege.beacon),
        ];
        cautions.into_iter().flatten().collect()
    }

    /// A figure, and the rest of its sentence, followed by any cautions.
    pub fn verdict(&self) -> (String, String) {
        let core = format!(
            "{}, with {} HP, {} shield and {},",
            self.defender(),
            grouped(self.start.hp),
            grouped(self.start.shield),
            counted(self.start.stock, "resource", "resources"),
        );
        let force = self.siege.force();
        let attackers = self.name(self.seat(force));
        let (figure, rest) = match self.ticks(force) {
            Some(ticks) => {
                (counted(ticks, "tick", "ticks"), format!("until {core} falls to {attackers}."))
            }
            None => ("Never".into(), format!("does {core} fall to {attackers}.")),
        };
        (figure, [vec![rest], self.attacker_cautions(), self.core_cautions()].concat().join(" "))
    }
}
