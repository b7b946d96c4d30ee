//! What Best gear answers. Its JSON is a public contract.

use core::cmp::Ordering;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, listed};

use super::scene::Scene;
use super::shop::Shop;
use crate::TICK_SECONDS;
use crate::catalogue::Slot;
use crate::setup::Player;
use crate::today::{Class, GameData, Item, Loadout, Opponent};

#[derive(Clone, PartialEq, Serialize)]
pub struct Answer {
    /// In a sentence, once every class is known.
    pub verdict: String,
    pub monster: String,
    pub monster_name: String,
    /// The date of the prices.
    pub as_of: String,
    /// Melee, ranged and magic.
    pub styles: Vec<StyleAnswer>,
    /// What was left out.
    pub notes: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct StyleAnswer {
    pub style: Class,
    /// `None` if nothing that may be chosen harms the monster in this class.
    pub best: Option<SetUp>,
    pub upgrades: Vec<Upgrade>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct SetUp {
    /// As the calculator and a fight take it.
    pub loadout: Player,
    pub pieces: Vec<Piece>,
    /// Its button or its spell, then its prayers and boosts, by name.
    pub uses: Vec<String>,
    pub dps: f64,
    pub max_hit: u32,
    pub accuracy: f64,
    pub seconds_an_attack: f64,
    /// On average, as the calculator counts it. `None` if it never kills.
    pub seconds_to_kill: Option<f64>,
    /// Of the pieces that are not owned and have a price.
    pub cost: u64,
    /// Why its figures may be wrong.
    pub caveats: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Piece {
    pub id: String,
    pub name: String,
    /// A blowpipe's darts are a weapon too.
    pub slot: Slot,
    pub price: Option<u32>,
    pub owned: bool,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Upgrade {
    pub buy: Vec<Piece>,
    /// `None` if a piece has no price.
    pub price: Option<u64>,
    /// Of the best set-up once they are owned.
    pub dps: f64,
    pub gain: f64,
    pub gain_a_million: Option<f64>,
    /// The name of an owned weapon that it makes the best, in place of the present one.
    pub switches_to: Option<String>,
    pub loadout: Player,
}

/// What it wears, and its darts.
pub(super) fn pieces(loadout: &Loadout) -> impl Iterator<Item = &Item> {
    loadout.gear.iter().map(|item| &**item).chain(loadout.loaded_dart())
}

fn dressed(player: &Player, loadout: &Loadout) -> Player {
    Player {
        gear: loadout.gear.iter().map(|item| (item.slot, item.id.clone())).collect(),
        style: loadout.style + 1,
        manual_cast: loadout.manual_cast,
        spell: loadout.spell.as_ref().map(|spell| spell.id.clone()),
        dart: loadout.loaded_dart().map(|dart| dart.id.clone()),
        ..player.clone()
    }
}

impl Piece {
    fn new(item: &Item, owned: bool) -> Self {
        Self { id: item.id.clone(), name: item.title(), slot: item.slot, price: item.price, owned }
    }
}

impl StyleAnswer {
    pub(super) fn new(scene: &Scene, best: Option<SetUp>) -> Self {
        Self { style: scene.class, best, upgrades: Vec::new() }
    }

    pub fn title(&self) -> String {
        capitalised(self.style.name())
    }

    pub fn dps(&self) -> f64 {
        self.best.as_ref().map_or(0.0, |best| best.dps)
    }
}

impl SetUp {
    /// `None` if it makes no attack.
    pub(super) fn new(
        scene: &Scene,
        shop: &Shop,
        player: &Player,
        loadout: &Loadout,
    ) -> Option<Self> {
        let attack = loadout.attack(&scene.opponent).ok()?;
        let pieces: Vec<_> = pieces(loadout).map(|it| Piece::new(it, shop.is_owned(it))).collect();
        let button = loadout.chosen_style();
        let manner = match &loadout.spell {
            Some(spell) if loadout.manual_cast => format!("{}, cast by hand", spell.name),
            Some(spell) => format!("{}, autocast", spell.name),
            None => format!("{} ({})", button.name, button.describe()),
        };
        let prayers = loadout.prayers.iter().map(|prayer| prayer.name.clone());
        let boosts = player.boosts.iter().filter_map(|id| loadout.data.boosts.get(id));
        let caveats = loadout.caveats(&scene.opponent, false).into_iter();
        let seconds_an_attack = attack.period * TICK_SECONDS;
        let attacks_to_kill = loadout.kill(&scene.opponent).ok().and_then(|it| it.mean_attacks());
        Some(Self {
            loadout: dressed(player, loadout),
            uses: [manner]
                .into_iter()
                .chain(prayers)
                .chain(boosts.map(|it| it.name.clone()))
                .collect(),
            dps: attack.dps(),
            max_hit: attack.damage.max_hit(),
            accuracy: attack.accuracy,
            seconds_an_attack,
            seconds_to_kill: attacks_to_kill.map(|attacks| attacks * seconds_an_attack),
            cost: pieces
                .iter()
                .filter(|it| !it.owned)
                .filter_map(|it| it.price)
                .map(u64::from)
                .sum(),
            pieces,
            caveats: caveats.map(|caveat| caveat.to_string()).collect(),
        })
    }
}

impl Upgrade {
    /// `former` is the best set-up without it.
    pub(super) fn new(
        scene: &Scene,
        player: &Player,
        loadout: &Loadout,
        former: Option<&Loadout>,
        is_new: impl Fn(&Item) -> bool,
    ) -> Self {
        let buy = pieces(loadout).filter(|item| is_new(item));
        let buy: Vec<_> = buy.map(|item| Piece::new(item, false)).collect();
        let price: Option<u64> = buy.iter().map(|piece| piece.price.map(u64::from)).sum();
        let dps = scene.dps(loadout);
        let gain = dps - former.map_or(0.0, |former| scene.dps(former));
        let weapon = loadout.gear[Slot::Weapon].as_ref().filter(|weapon| {
            !is_new(weapon) && former.is_none_or(|former| former.weapon().id != weapon.id)
        });
        Self {
            buy,
            price,
            dps,
            gain,
            gain_a_million: price.map(|price| gain * 1e6 / price.max(1) as f64),
            switches_to: weapon.map(|weapon| weapon.title()),
            loadout: dressed(player, loadout),
        }
    }

    pub fn title(&self) -> String {
        listed(self.buy.iter().map(|piece| &piece.name))
    }

    /// What the gain adds to the damage before it. `None` where there was none.
    pub fn share(&self) -> Option<f64> {
        (self.dps > self.gain).then(|| self.gain / (self.dps - self.gain))
    }

    /// The better buy first.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        let worth = |it: &Self| it.gain_a_million.unwrap_or(-1.0);
        (worth(other).total_cmp(&worth(self)))
            .then(other.gain.total_cmp(&self.gain))
            .then(self.buy.len().cmp(&other.buy.len()))
    }

    /// Whether it gains as much as the other for no more money, and in no other slots. A price
    /// cannot be compared with none.
    pub(super) fn makes_needless(&self, other: &Self) -> bool {
        let is_rival = self.buy.iter().all(|own| other.buy.iter().any(|it| it.slot == own.slot));
        let is_part = self.buy.iter().all(|own| other.buy.contains(own));
        let is_no_dearer = self.price.zip(other.price).is_some_and(|(own, others)| own <= others);
        self.gain >= other.gain && (is_part || (is_rival && is_no_dearer))
    }
}

impl Answer {
    pub(super) fn new(data: &GameData, opponent: &Opponent, notes: Vec<String>) -> Self {
        Self {
            verdict: String::new(),
            monster: opponent.monster.id.clone(),
            monster_name: opponent.monster.title(),
            as_of: data.as_of.clone(),
            styles: Vec::new(),
            notes,
        }
    }

    /// The class that deals the most, if any deals damage.
    pub fn strongest(&self) -> Option<&StyleAnswer> {
        let able = self.styles.iter().filter(|style| style.best.is_some());
        able.rev().max_by(|one, other| one.dps().total_cmp(&other.dps()))
    }
}
