//! Seeded set-ups, each built to bring about one row of the effects.

use hitsplat_engine::dice::{Dice, Generator, SeededDice};

use super::*;
use crate::catalogue::Slot;
use crate::setup::Options;

struct SetUp {
    loadout: Loadout,
    opponent: Opponent,
    is_special: bool,
}

impl SetUp {
    fn attack(&self) -> Option<Attack> {
        let attack = if self.is_special { Loadout::special_attack } else { Loadout::attack };
        attack(&self.loadout, &self.opponent).ok()
    }
}

/// One that has any of the wanted words, or else any at all.
fn pick<'a, T>(
    dice: &mut SeededDice,
    all: impl Iterator<Item = &'a Arc<T>>,
    is_wanted: impl Fn(&T) -> bool,
) -> Option<Arc<T>>
where
    T: 'a,
{
    let (wanted, others): (Vec<_>, Vec<_>) = all.partition(|row| is_wanted(row));
    let rows = if wanted.is_empty() { others } else { wanted };
    (!rows.is_empty()).then(|| rows[dice.below(rows.len() as u32) as usize].clone())
}

fn set_up(data: &Arc<GameData>, wanted: Tags, dice: &mut SeededDice) -> SetUp {
    let has = |tags: Tags| tags.intersects(wanted);
    let mut loadout = loadout(data, &[], json!({ "boosts": ["super_combat"] }));
    let special = |item: &Item| data.specials.get(item.special.as_deref()?);
    let is_wanted = |it: &Item| has(it.tags) || special(it).is_some_and(|it| has(it.tags));
    let weapon = pick(dice, data.weapons.iter(), is_wanted).unwrap();
    for slot in Slot::ALL.into_iter().filter(|slot| *slot != Slot::Shield || !weapon.two_handed) {
        let fits = |item: &&Arc<Item>| {
            item.slot == slot
                && (slot != Slot::Ammo || weapon.fires.is_empty() || weapon.can_fire(item))
        };
        loadout.gear[slot] = pick(dice, data.armour.iter().filter(fits), |item| has(item.tags));
    }
    loadout.gear[Slot::Weapon] = Some(weapon);
    loadout.style = dice.below(5) as usize;
    loadout.manual_cast = dice.chance(20);
    loadout.spell = pick(dice, data.spells.iter(), |spell| has(spell.tags));
    loadout.hitpoints = dice.between(1, 99);
    loadout.prayers = Prayers::of(&[pick(dice, data.prayers.iter(), |_| true).unwrap()]);
    loadout.options = Options {
        on_task: dice.chance(70),
        wilderness: dice.chance(70),
        forinthry_surge: dice.chance(50),
        kandarin_diary: dice.chance(50),
        charge: dice.chance(70),
        mark_of_darkness: dice.chance(70),
        sunfire_runes: dice.chance(70),
        soul_stacks: dice.below(6) as i32,
        distance: Some(dice.below(10)),
        herblore: None,
    };
    let monster = pick(dice, data.monsters.iter(), |monster| has(monster.tags)).unwrap();
    let mut drains = Drains::default();
    drains.set(Drain::ALL[dice.below(10) as usize], dice.below(4));
    let hitpoints = dice.between(1, monster.hitpoints.min(300));
    let is_special = loadout.special().is_some() && dice.chance(70);
    SetUp { opponent: Opponent::new(data, monster, hitpoints, drains), loadout, is_special }
}

/// So many for each effect and each special attack.
fn set_ups(each: usize) -> Vec<SetUp> {
    let data = data();
    let mut dice = SeededDice::new(Generator::SplitMix, "set-ups");
    let effects = data.effects.iter().map(|effect| effect.when.wanted());
    let specials = data.specials.iter().map(|special| special.tags);
    let aims = effects.chain(specials).flat_map(|wanted| core::iter::repeat_n(wanted, each));
    aims.map(|wanted| set_up(&data, wanted, &mut dice)).collect()
}

fn damages(each: usize) -> Vec<Damage> {
    let both = |it: SetUp| {
        let taken = it.loadout.attacked_by(&it.opponent).map(|attack| attack.damage);
        it.attack().map(|attack| attack.damage).into_iter().chain(taken)
    };
    set_ups(each).into_iter().flat_map(both).collect()
}

fn mean(chances: &[f64]) -> f64 {
    chances.iter().enumerate().map(|(amount, chance)| amount as f64 * chance).sum()
}

#[test]
fn a_distribution_sums_to_one_and_has_the_quick_mean_and_the_max_hit() {
    let damages = damages(6);
    assert!(damages.iter().filter(|damage| damage.hit_distributions().len() > 1).count() > 30);
    for damage in damages {
        let chances = damage.distribution();
        assert_close(chances.iter().sum(), 1.0, 1e-12);
        assert_close(mean(&chances), damage.mean(), 1e-12);
        assert_eq!(chances.len() as u32, damage.max_hit() + 1, "{damage:?}");
        let splats = damage.hit_distributions();
        assert_close(splats.iter().map(|splat| mean(splat)).sum(), damage.mean(), 1e-12);
    }
}

#[test]
fn rolled_damage_follows_the_exact_distribution() {
    const ROLLS: u32 = 4_000;
    let mut dice = SeededDice::new(Generator::SplitMix, "rolls");
    for damage in damages(2) {
        let chances = damage.distribution();
        let mut counts = vec![0; chances.len()];
        (0..ROLLS).for_each(|_| counts[damage.roll(&mut dice).total() as usize] += 1);
        // Kolmogorov–Smirnov: a right rule strays this far once in ten million.
        let mut gap = 0.0;
        for (count, chance) in counts.into_iter().zip(chances) {
            assert!(count == 0 || chance > 0.0, "{damage:?}");
            gap += f64::from(count) / f64::from(ROLLS) - chance;
            assert!(gap * gap * f64::from(ROLLS) < 8.4, "{damage:?}");
        }
    }
}

#[test]
fn an_explained_roll_is_the_same_roll_and_ends_at_each_hit() {
    let mut dice = SeededDice::new(Generator::SplitMix, "rolls");
    for damage in damages(3) {
        let (hits, steps) = damage.roll_explained(&mut dice.clone());
        assert_eq!(hits, damage.roll(&mut dice));
        let ends = steps.iter().map(|steps| steps.last().unwrap().value as u32);
        assert!(ends.eq(hits.iter().map(|hit| hit.damage)), "{damage:?}");
    }
}

fn assert_adds_up(explanation: &Explanation, rolls: [i32; 2], damage: &Damage) {
    let columns = [&explanation.attack_roll, &explanation.defence_roll, &explanation.max_hit];
    for (steps, figure) in columns.into_iter().zip([rolls[0], rolls[1], damage.max_hit() as i32]) {
        let mut value = 0;
        let mut pooled = 0;
        for step in steps {
            value = step.operation.on(value);
            assert_eq!(step.value, value, "{steps:?}");
            match step.operation {
                Operation::Pool(thousandths) => pooled += thousandths,
                Operation::Spend(thousandths) => assert_eq!(thousandths, pooled, "{steps:?}"),
                _ => {}
            }
        }
        assert_eq!(value, figure, "{steps:?}");
    }
}

#[test]
fn explanations_add_up_and_change_nothing() {
    for set_up in set_ups(6) {
        let SetUp { loadout, opponent, is_special } = &set_up;
        if let Ok((attack, explanation)) = loadout.explain(opponent, *is_special) {
            assert_adds_up(&explanation, [attack.attack_roll, attack.defence_roll], &attack.damage);
            assert_eq!(Some(attack), set_up.attack());
        }
        if let Some((attack, explanation)) = loadout.explain_attacked_by(opponent) {
            assert_adds_up(&explanation, [attack.attack_roll, attack.defence_roll], &attack.damage);
            assert_eq!(Some(attack), loadout.attacked_by(opponent));
        }
    }
}

#[test]
fn the_distribution_of_a_kill_has_its_mean() {
    let mut compared = 0;
    for SetUp { loadout, opponent, .. } in set_ups(2) {
        let Ok(kill) = loadout.kill(&opponent) else { continue };
        match kill.mean_attacks() {
            Some(mean) if mean < 300.0 => {
                assert_close(kill.time().mean().unwrap(), mean, 1e-5);
                compared += 1;
            }
            Some(_) => {}
            None => assert!(kill.time().is_never()),
        }
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn kills_whose_odds_change_take_as_long_as_rolled_ones() {
    const KILLS: u32 = 3_000;
    let data = data();
    let mut dice = SeededDice::new(Generator::SplitMix, "kills");
    for (gear, monster) in [
        (&["zaryte_crossbow", "ruby_dragon_bolts_e"][..], "general_graardor"),
        (&["scythe_of_vitur"], "vardorvis_quest"),
    ] {
        let loadout = loadout(&data, gear, json!({ "style": 2 }));
        let full = opponent(&data, monster);
        let at = |left| Opponent::new(&data, full.monster.clone(), left, Drains::default());
        let attacks: Vec<_> =
            (1..=full.hitpoints).map(|left| loadout.attack(&at(left)).unwrap()).collect();
        assert_ne!(attacks[0].damage.mean(), attacks[attacks.len() - 1].damage.mean());
        let mut lengths = Vec::new();
        for _ in 0..KILLS {
            let mut left = full.hitpoints;
            let mut length = 0;
            while left > 0 {
                left -= attacks[left as usize - 1].damage.roll(&mut dice).total().min(left);
                length += 1;
            }
            lengths.push(length);
        }
        let kill = loadout.kill(&full).unwrap();
        let time = kill.time();
        assert_close(time.mean().unwrap(), kill.mean_attacks().unwrap(), 1e-5);
        for (attacks, _) in time.chances() {
            let rolled = lengths.iter().filter(|length| **length <= attacks).count();
            assert_close(rolled as f64 / f64::from(KILLS), time.within(attacks), 0.04);
        }
    }
}

#[test]
fn no_figure_at_its_limit_breaks_the_arithmetic() {
    let plain = data();
    let tables = [&*tables::EFFECTS, &tables::SPECIALS, &tables::DRAINS];
    let catalogue = CATALOGUE_FILE.get().unwrap();
    let mut dice = SeededDice::new(Generator::SplitMix, "limits");
    for _ in 0..4 {
        let mut tweaks = json!({});
        for table in tables {
            for (id, row) in catalogue.rows(table).as_object().unwrap() {
                let has = |key: &str| key.split('.').fold(row, |json, key| &json[key]).is_number();
                for field in table.fields.iter().filter(|field| has(&field.key)) {
                    let (min, max) = field.limits().unwrap();
                    let end = if dice.chance(50) { min } else { max };
                    tweaks[table.path(id, &field.key)] = field.nearest(end);
                }
            }
        }
        let data = data_with(json!({ "tweaks": tweaks }));
        for effect in plain.effects.iter() {
            let set_up = set_up(&data, effect.when.wanted(), &mut dice);
            let taken = set_up.loadout.attacked_by(&set_up.opponent).map(|it| it.damage);
            for damage in set_up.attack().map(|attack| attack.damage).into_iter().chain(taken) {
                assert!((0.0..=4_000.0).contains(&damage.mean()), "{damage:?}");
                assert!(damage.roll(&mut dice).total() <= damage.max_hit());
            }
        }
    }
}
