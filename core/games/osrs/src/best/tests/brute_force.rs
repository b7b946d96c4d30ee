//! The search against trying every set-up, on small catalogues that are drawn around each effect.

use hitsplat_engine::dice::{Dice, Generator, SeededDice};

use super::*;
use crate::catalogue::Slot;
use crate::today::{Effect, Item, Monster, Stage as EffectStage};

/// The most damage a second, and the least that it can be had for.
type Best = (f64, u64);

struct Case {
    data: Arc<GameData>,
    player: Player,
    monster: String,
    wishes: Wishes,
    /// All that exists.
    items: BTreeSet<String>,
}

fn one_of<T>(dice: &mut SeededDice, all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut all: Vec<_> = all.into_iter().collect();
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len() as u32) as usize))
}

fn usual_items(data: &GameData) -> impl Iterator<Item = &Arc<Item>> {
    let all = data.weapons.iter().chain(data.armour.iter());
    all.filter(|item| item.only_in.is_none() && item.unmodelled.is_none())
}

/// What the effect needs, rivals for the same slots, and something to fire.
fn draw_items<'a>(
    dice: &mut SeededDice,
    data: &'a GameData,
    effect: &Effect,
) -> Vec<&'a Arc<Item>> {
    let mut items: Vec<&Arc<Item>> = Vec::new();
    for clause in &effect.when.clauses {
        for _ in 0..if clause.any.intersects(effect.pieces()) { 3 } else { clause.count } {
            let is_new =
                |slot| items.iter().all(|it| it.slot != slot || !it.tags.intersects(clause.any));
            let pieces =
                usual_items(data).filter(|it| it.tags.intersects(clause.any) && is_new(it.slot));
            items.extend(one_of(dice, pieces));
        }
    }
    let rivals = (0..3).filter_map(|_| one_of(dice, &items).map(|item| item.slot));
    let mut slots: Vec<_> = rivals.collect();
    slots.extend([Slot::Weapon; 2]);
    while items.len() + slots.len() < 10 {
        slots.extend(one_of(dice, Slot::ALL));
    }
    for slot in slots {
        let wants_tags = dice.chance(30);
        let fits = |it: &&Arc<Item>| it.slot == slot && !(wants_tags && it.tags.is_empty());
        items.extend(one_of(dice, usual_items(data).filter(fits)));
    }
    for weapon in [items.clone(), items.clone()].concat() {
        let loads = usual_items(data).filter(|it| weapon.can_fire(it) || weapon.can_load(it));
        items.extend(one_of(dice, loads));
    }
    for ammo in items.clone().into_iter().filter(|item| item.ammo.is_some()).take(1) {
        items.extend(one_of(dice, usual_items(data).filter(|weapon| weapon.can_fire(ammo))));
    }
    items
}

/// Odd figures, such as armour that hinders and a set that lowers damage.
fn draw_tweaks(
    dice: &mut SeededDice,
    items: &[&Arc<Item>],
    effect: &Effect,
    monster: &Monster,
) -> Value {
    const BONUSES: [&str; 9] = [
        "strength",
        "ranged_strength",
        "magic_damage",
        "attack.stab",
        "attack.slash",
        "attack.crush",
        "attack.ranged",
        "attack.magic",
        "defence.stab",
    ];
    let mut tweaks = json!({});
    for item in items {
        for key in BONUSES.into_iter().filter(|_| dice.chance(25)).collect::<Vec<_>>() {
            let most = if key == "defence.stab" { 900 } else { 120 };
            let path = format!("{}.{}.{key}", item.slot.table().name, item.id);
            tweaks[path] = json!(dice.below(most) as i32 - 40);
        }
    }
    if dice.chance(50) {
        tweaks[format!("monsters.{}.flat_armour", monster.id)] = json!(dice.below(40) as i32 - 5);
    }
    let written: Value = serde_json::from_str(include_str!("../../../data/effects.json")).unwrap();
    let row = written["effects"].as_array().unwrap().iter().find(|it| it["id"] == *effect.id);
    for part in ["attack", "max_hit", "change"] {
        for key in ["times", "least", "limit"] {
            if let Some(usual) = row.unwrap()[part][key].as_u64() {
                let odd = dice.below(2 * usual as u32 + 1);
                tweaks[format!("effects.{}.{part}.{key}", effect.id)] = json!(odd);
            }
        }
    }
    tweaks
}

fn draw(plain: &Arc<GameData>, effect: &Effect, round: u32) -> Case {
    let dice = &mut SeededDice::new(Generator::SplitMix, &format!("{}-{round}", effect.id));
    let wanted = effect.when.wanted();
    let suits = plain.monsters.iter().filter(|monster| monster.tags.intersects(wanted));
    let traits: BTreeSet<_> = plain.monsters.iter().flat_map(|monster| &monster.traits).collect();
    let any_trait = one_of(dice, traits).unwrap();
    let any = plain.monsters.iter().filter(|monster| monster.traits.contains(any_trait));
    let monster = one_of(dice, suits).or_else(|| one_of(dice, any)).unwrap();
    let items = draw_items(dice, plain, effect);

    let is_odd = round % 2 == 1;
    let mut tweaks = if is_odd { draw_tweaks(dice, &items, effect, monster) } else { json!({}) };
    for spell in plain.spells.iter() {
        if !dice.chance(if spell.tags.intersects(wanted) { 25 } else { 6 }) {
            tweaks[format!("spells.{}.magic_level", spell.id)] = json!(200);
        }
    }
    let mut player = at_level(if dice.chance(80) { 99 } else { dice.between(40, 90) as i32 });
    player.hitpoints = dice.chance(50).then(|| dice.between(1, 40));
    player.prayers.extend(dice.chance(50).then(|| "piety".into()));
    player.boosts.extend(dice.chance(50).then(|| "super_combat".into()));
    let options = &mut player.options;
    for option in [
        &mut options.on_task,
        &mut options.wilderness,
        &mut options.forinthry_surge,
        &mut options.kandarin_diary,
        &mut options.charge,
        &mut options.mark_of_darkness,
        &mut options.sunfire_runes,
    ] {
        *option = dice.chance(70);
    }

    let mut wishes = Wishes::default();
    let share_owned = one_of(dice, [0, 40, 80, 100]).unwrap();
    wishes.bank =
        items.iter().filter(|_| dice.chance(share_owned)).map(|it| it.id.clone()).collect();
    let some_prices = items.iter().filter(|_| dice.chance(50)).filter_map(|item| item.price);
    wishes.budget = Some(some_prices.map(u64::from).sum()).filter(|_| dice.chance(50));
    if dice.chance(25) {
        let item = one_of(dice, &items).unwrap();
        wishes.locked.insert(item.slot);
        player.gear.extend(dice.chance(80).then(|| (item.slot, item.id.clone())));
    }
    let items = items.into_iter().map(|item| item.id.clone()).collect();
    let data = data_with(json!({ "tweaks": tweaks }));
    Case { data, player, monster: monster.id.clone(), wishes, items }
}

/// Each item that may be used, with what it costs.
type Costs<'a> = Vec<(&'a Arc<Item>, u64)>;

impl Case {
    fn costs(&self) -> Costs<'_> {
        let has_levels = |item: &Item| {
            let levels = json!(self.player.levels);
            item.requires
                .iter()
                .all(|(skill, it)| levels[skill].as_i64().is_none_or(|has| has >= (*it).into()))
        };
        let items = self.items.iter().map(|id| self.data.item(id).unwrap());
        let cost = |item: &Item| match self.wishes.budget {
            _ if self.wishes.bank.contains(&item.id) => Some(0),
            _ if self.wishes.locked.contains(&item.slot)
                && self.player.gear.values().any(|it| *it == item.id) =>
            {
                Some(0)
            }
            _ if item.is_spent() => None,
            Some(_) => item.price.map(u64::from),
            None => self.wishes.bank.is_empty().then_some(0),
        };
        items.filter(|item| has_levels(item)).filter_map(|item| Some((item, cost(item)?))).collect()
    }

    fn try_everything(&self, class: Class, costs: &Costs, budget: u64) -> Best {
        let opponent = Opponent::read(&self.data, &target(&self.monster)).unwrap();
        let player = prepared_for(&self.data, self.player.clone(), class);
        let mut dressed = vec![(Loadout::read(&self.data, &player).unwrap(), 0)];
        for slot in Slot::ALL.into_iter().filter(|slot| !self.wishes.locked.contains(slot)) {
            for (loadout, spent) in dressed.clone() {
                for (item, cost) in costs.iter().filter(|(item, _)| item.slot == slot) {
                    let mut loadout = loadout.clone();
                    loadout.gear[slot] = Some(Arc::clone(item));
                    dressed.push((loadout, spent + cost));
                }
            }
        }
        let known = self.data.spells.iter().filter(|it| it.magic_level <= player.levels.magic);
        let spells: Vec<_> = known.cloned().map(Some).collect();
        let mut best = (0.0, 0);
        for (mut loadout, spent) in dressed {
            let weapon = loadout.gear[Slot::Weapon].clone().unwrap_or(self.data.unarmed.clone());
            if weapon.two_handed && loadout.gear[Slot::Shield].is_some() {
                continue;
            }
            let darts = costs.iter().filter(|(dart, _)| weapon.can_load(dart));
            let darts: Vec<_> = darts.map(|(dart, cost)| (Some(Arc::clone(dart)), *cost)).collect();
            let buttons = weapon.category.styles.iter().map(|style| style.kind).enumerate();
            for (button, kind) in
                buttons.chain([(usize::MAX, Some(crate::today::DamageType::Magic))])
            {
                if kind.is_none_or(|kind| kind.class() != class) {
                    continue;
                }
                loadout.manual_cast = button == usize::MAX;
                loadout.style = button;
                let needs_dart = weapon.loads_darts.is_some() && !loadout.manual_cast;
                for (dart, cost) in if needs_dart { &darts[..] } else { &[(None, 0)] } {
                    for spell in if loadout.is_casting() { &spells[..] } else { &[None] } {
                        loadout.dart.clone_from(dart);
                        loadout.spell.clone_from(spell);
                        let dps = loadout.attack(&opponent).map_or(0.0, |attack| attack.dps());
                        let is_better = dps > best.0 || (dps == best.0 && spent + cost < best.1);
                        if spent + cost <= budget && is_better {
                            best = (dps, spent + cost);
                        }
                    }
                }
            }
        }
        best
    }

    fn answer(&self) -> Answer {
        let Self { data, player, monster, wishes, items } = self;
        let mut finder = Finder::new(data, player, &target(monster), wishes).unwrap();
        finder.shop.usable.retain(|item| items.contains(&item.id));
        finder.run()
    }

    fn dps_of(&self, player: &Player) -> f64 {
        let opponent = Opponent::read(&self.data, &target(&self.monster)).unwrap();
        Loadout::read(&self.data, player).unwrap().attack(&opponent).unwrap().dps()
    }

    /// No single item gains more for less than some listed upgrade does.
    fn check_upgrades(&self, style: &StyleAnswer, name: &str) {
        let worn = style.best.iter().flat_map(|best| &best.pieces);
        let mut owned = self.costs();
        owned.retain(|(item, cost)| *cost == 0 || worn.clone().any(|piece| piece.id == item.id));
        owned.iter_mut().for_each(|(_, cost)| *cost = 0);
        let with = |more: &[&str]| {
            let more = more.iter().map(|id| (self.data.item(id).unwrap(), 0));
            self.try_everything(style.style, &owned.iter().copied().chain(more).collect(), 0).0
        };
        for upgrade in &style.upgrades {
            let bought: Vec<_> = upgrade.buy.iter().map(|piece| &*piece.id).collect();
            assert!(upgrade.gain > 0.0 && !bought.is_empty(), "{name}");
            assert_eq!(self.dps_of(&upgrade.loadout), upgrade.dps, "{name}");
            assert!(upgrade.dps <= with(&bought), "{name}");
        }
        let everything = Case {
            wishes: Wishes::default(),
            items: self.items.clone(),
            data: self.data.clone(),
            player: self.player.clone(),
            monster: self.monster.clone(),
        };
        for (item, _) in
            everything.costs().iter().filter(|it| owned.iter().all(|own| own.0.id != it.0.id))
        {
            let dps = with(&[&item.id]);
            let is_no_dearer = |it: &Upgrade| {
                item.price.is_none_or(|price| it.price.is_some_and(|own| own <= price.into()))
            };
            let is_listed = style.upgrades.iter().any(|it| it.dps >= dps && is_no_dearer(it));
            assert!(dps <= style.dps() || is_listed, "{name}: {} is not offered", item.id);
        }
    }
}

#[test]
fn no_set_up_beats_the_answer_and_none_equals_it_for_less() {
    const ROUNDS: u32 = 2;
    let plain = data_with(json!({}));
    let effects = plain.effects.iter().filter(|effect| effect.stage != EffectStage::Defence);
    for (place, effect) in effects.enumerate() {
        let rounds = if effect.quirk().is_some() { 4 * ROUNDS } else { ROUNDS };
        for round in 0..rounds {
            let case = draw(&plain, effect, round);
            for style in case.answer().styles {
                let name = format!("{}, round {round}, {}", effect.id, style.style.name());
                let budget = case.wishes.budget;
                let (dps, cost) =
                    case.try_everything(style.style, &case.costs(), budget.unwrap_or(0));
                assert!((style.dps() - dps).abs() < 1e-12, "{name}: {} for {dps}", style.dps());
                if let Some(best) = &style.best {
                    assert_eq!(case.dps_of(&best.loadout), best.dps, "{name}");
                    assert!(
                        budget.is_none() || best.cost == cost,
                        "{name}: {} for {cost}",
                        best.cost
                    );
                }
                // Upgrades take a brute force for each item, so only some cases have them checked.
                if place % 4 == 0 && !case.wishes.is_unlimited() {
                    case.check_upgrades(&style, &name);
                }
            }
        }
    }
}
