//! Writes first rules: a plain attack that uses each column whose meaning is known.

use hitsplat_rulebook::name_in_rules;

use super::meanings::{Meaning, Stat, median, round_number};
use super::stats::Stats;

/// Longer ranges are in metres or feet, and not in tiles.
const LONGEST_IN_TILES: f64 = 15.0;
const MISSILE_RANGE: f64 = 4.0;
const MOST_TURNS_A_SECOND: f64 = 10.0;

#[derive(Default)]
pub struct FirstRules {
    declarations: Vec<String>,
    settings: Vec<String>,
    attack: Vec<String>,
    /// In tiles, a reach that few attacks exceed. None without a map.
    pub long_reach: Option<f64>,
    /// By attack, the turns from one to the next. Empty if each turn has one.
    pub delays: Vec<f64>,
}

impl FirstRules {
    pub fn of(stats: &Stats) -> Self {
        let mut rules = Self::default();
        for slot in stats.slots {
            let table = name_in_rules(&stats.tables[slot.table].name);
            rules.declarations.push(format!("slot {}: {table}", slot.name));
        }
        rules.write_reach(stats);
        rules.write_order(stats);
        rules.write_delay(stats);
        rules.write_aim(stats);
        rules.write_damage(stats);
        rules.write_critical(stats);
        rules.write_armour(stats);
        if let Some(hits) = stats.either(Meaning::Attacks) {
            rules.attack.iter_mut().for_each(|line| line.insert_str(0, "  "));
            rules.attack.insert(0, format!("repeat max(1, {}):", hits.mine()));
        }
        rules
    }

    pub fn text(&self) -> String {
        let title = "# First rules, from your headings. Make them yours.";
        let opening = [title.into()].into_iter().chain(self.declarations.clone()).collect();
        let body = self.attack.iter().map(|line| format!("  {line}"));
        let attack = ["on attack:".into()].into_iter().chain(body).collect();
        let parts: [Vec<String>; 3] = [opening, self.settings.clone(), attack];
        let parts = parts.iter().filter(|lines| !lines.is_empty());
        parts.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
    }

    fn write_reach(&mut self, stats: &Stats) {
        let reach = if let Some(range) = stats.either(Meaning::Range) {
            let mut mention = range.mine();
            let mut tile = 1.0;
            if range.greatest() > LONGEST_IN_TILES {
                let has_melee = range.least() * MISSILE_RANGE <= range.greatest();
                let melee = if has_melee { range.least() } else { 0.0 };
                tile = round_number(melee.max(range.median() / MISSILE_RANGE));
                self.settings.push(format!("tile_size = {tile}   # in the unit of your ranges"));
                mention += " / tile_size";
            }
            self.long_reach = Some(range.greatest().min(range.median() * 3.0) / tile);
            format!("max(1, {mention})")
        } else if let Some(test) = stats.missile_test() {
            self.settings.push(format!("missile_range = {MISSILE_RANGE}"));
            self.long_reach = Some(MISSILE_RANGE);
            format!("if({test}, missile_range, 1)")
        } else {
            return;
        };
        self.declarations.extend(["grid: square".into(), format!("reach: {reach}")]);
        let is_in_tiles = |least: &Stat| (2.0..=LONGEST_IN_TILES).contains(&least.greatest());
        if let Some(least) = stats.either(Meaning::MinRange).filter(is_in_tiles) {
            self.attack.extend([
                "# Nobody steps back, so a minimum range is left off:".into(),
                format!("# if distance < {}: stop", least.mine()),
            ]);
        }
        if let Some(stride) =
            stats.own(Meaning::Move).filter(|it| it.greatest() <= LONGEST_IN_TILES)
        {
            self.declarations.push(format!("move: max(1, {})", stride.mine()));
        }
    }

    fn write_order(&mut self, stats: &Stats) {
        let weapons = stats.weapon_slot().and(stats.attack(Meaning::Speed));
        let own =
            stats.weapon_slot().map_or(stats.attack(Meaning::Speed), |_| stats.own(Meaning::Speed));
        let speeds: Vec<_> = own.iter().chain(&weapons).map(Stat::mine).collect();
        let weight = stats.attack(Meaning::Weight).filter(|_| weapons.is_none());
        let order = match (speeds.join(" + "), weight) {
            (speed, None) if speed.is_empty() => "d20   # who goes first, in each round".into(),
            (speed, None) => format!("{speed}   # the highest goes first"),
            (speed, Some(weight)) if speed.is_empty() => {
                format!("-{}   # the lightest goes first", weight.mine())
            }
            (speed, Some(weight)) => {
                format!("{speed} - {}   # the highest goes first", weight.mine())
            }
        };
        self.declarations.push(format!("order: {order}"));
    }

    fn write_delay(&mut self, stats: &Stats) {
        let (seconds, times): (_, Vec<_>) = if let Some(cooldown) = stats.attack(Meaning::Cooldown)
        {
            (cooldown.mine(), cooldown.values)
        } else if let Some(rate) = stats.attack(Meaning::Rate) {
            // Nothing strikes thirty times a second, so those are rates a minute.
            let period = if rate.median() > 30.0 { 60.0 } else { 1.0 };
            let slowest = rate.least();
            let times = rate.values.iter().map(|rate| period / rate.max(slowest)).collect();
            let mut mention = rate.mine();
            if rate.values.iter().any(|rate| *rate <= 0.0) {
                mention = format!("if({mention} > 0, {mention}, {slowest})");
            }
            (format!("{period} / {mention}"), times)
        } else {
            return;
        };
        let shortest = times.iter().copied().filter(|time| *time > 0.0).fold(f64::MAX, f64::min);
        let (delay, turns) = if shortest < 1.0 {
            let turns = (1.0 / shortest).ceil().min(MOST_TURNS_A_SECOND);
            self.settings.push(format!("turns_per_second = {turns}"));
            (format!("{seconds} * turns_per_second"), turns)
        } else if shortest >= 50.0 {
            let length = round_number(shortest / 2.0);
            self.settings.push(format!("turn_length = {length}   # in the unit of your times"));
            (format!("{seconds} / turn_length"), 1.0 / length)
        } else {
            (seconds, 1.0)
        };
        self.declarations.push(format!("delay: {delay}   # turns from one attack to the next"));
        self.delays = times.iter().map(|time| (time * turns).max(1.0)).collect();
    }

    fn write_aim(&mut self, stats: &Stats) {
        // A column of ones is 100% for all, or the same bonus for all. Neither needs a roll.
        let tells_apart = |hit: &Stat| hit.is_share() || hit.values.iter().any(|it| *it != 1.0);
        let hit = stats.attack(Meaning::Hit).filter(tells_apart);
        let skill = stats.own(Meaning::Skill);
        let evasions = stats.worn(Meaning::Evasion);
        let dodges = evasions.iter().map(|it| it.as_chance(it.targets()));
        let classes: Vec<_> = stats.worn(Meaning::ArmourClass).iter().map(Stat::targets).collect();
        let bonuses = hit.iter().chain(&skill).map(|bonus| format!(" + {}", bonus.mine()));
        let roll = format!("d20{}", bonuses.collect::<String>());
        let is_chance = |stat: &&Stat| stat.is_share() || stat.greatest() > 25.0;
        let fails = if let Some(hit) = hit.as_ref().filter(|hit| hit.is_roll_to_beat()) {
            format!("d{} < {}", if hit.greatest() <= 6.0 { 6 } else { 20 }, hit.mine())
        } else if hit.as_ref().or(skill.as_ref()).filter(is_chance).is_some() {
            let aims: Vec<_> = hit.iter().chain(&skill).map(|it| it.as_chance(it.mine())).collect();
            let dodges: String = dodges.map(|dodge| format!(" - {dodge}")).collect();
            format!("not chance({}{dodges})", aims.join(" + "))
        } else if !classes.is_empty() {
            format!("{roll} < {}", classes.join(" + "))
        } else if hit.is_some() || skill.is_some() {
            let usual: f64 = hit.iter().chain(&skill).map(Stat::median).sum();
            self.settings.push(format!("hit_on = {}", usual.round() + 7.0));
            format!("{roll} < hit_on")
        } else if !evasions.is_empty() {
            format!("chance({})", dodges.collect::<Vec<_>>().join(" + "))
        } else {
            return;
        };
        self.attack.push(format!("if {fails}: miss"));
    }

    fn write_damage(&mut self, stats: &Stats) {
        let ends = stats.attack(Meaning::MinDamage).zip(stats.attack(Meaning::MaxDamage));
        let rolled = ends.map(|(min, max)| {
            let is_in_order = min.values.iter().zip(&max.values).all(|(min, max)| min <= max);
            let (min, max) = (min.mine(), max.mine());
            let top = if is_in_order { max } else { format!("max({min}, {max})") };
            format!("between({min}, {top})")
        });
        let base = rolled.or_else(|| Some(stats.attack(Meaning::Damage)?.mine()));
        let per_second = stats.attack(Meaning::DamagePerSecond);
        let lacks_damage = stats.attack(Meaning::Damage).is_some_and(|it| it.values.contains(&0.0));
        let over_time = per_second.map(|rate| match stats.attack(Meaning::Cooldown) {
            Some(cooldown) => format!(
                "{} * max({}, {})",
                rate.mine(),
                cooldown.mine(),
                cooldown.least().max(1.0 / MOST_TURNS_A_SECOND)
            ),
            None => rate.mine(),
        });
        let bonuses =
            stats.attack(Meaning::DamageBonus).into_iter().chain(stats.own(Meaning::Strength));
        let first = base.or(over_time.clone()).unwrap_or("d6".into());
        let sum: Vec<_> = [first].into_iter().chain(bonuses.map(|it| it.mine())).collect();
        self.attack.push(format!("damage = {}", sum.join(" + ")));
        if let Some(over_time) = over_time.filter(|_| lacks_damage) {
            self.attack.push(format!("if damage = 0: damage = {over_time}"));
        }
        if stats.attack(Meaning::Damage).is_some_and(|damage| damage.has_fractions) {
            self.attack
                .push("damage = floor(damage) + chance(mod(damage, 1))   # rounds by luck".into());
        }
        self.attack.extend(stats.chart_factor().map(|factor| format!("damage *= {factor}")));
    }

    fn write_critical(&mut self, stats: &Stats) {
        let mut chance = stats.either(Meaning::Crit);
        let is_factor = |stat: &mut Stat| stat.values.iter().all(|it| *it > 1.0 && *it <= 4.0);
        let factor = stats.either(Meaning::CritFactor).or_else(|| chance.take_if(is_factor));
        if chance.is_none() && factor.is_none() {
            return;
        }
        let test = match chance {
            Some(roll) if roll.values.iter().all(|it| (17.0..=20.0).contains(it)) => {
                format!("d20 >= {}", roll.mine())
            }
            Some(chance) => format!("chance({})", chance.as_chance(chance.mine())),
            None => {
                self.settings.push("crit_chance = 10%".into());
                "chance(crit_chance)".into()
            }
        };
        let factor = match factor {
            Some(points) if points.median() > 100.0 => format!("max(1, {} / 100)", points.mine()),
            Some(extra) if extra.median() > 10.0 => format!("1 + {} / 100", extra.mine()),
            Some(extra) if extra.median() <= 1.0 => format!("1 + {}", extra.mine()),
            Some(factor) => format!("max(1, {})", factor.mine()),
            None => {
                self.settings.push("crit_factor = 2".into());
                "crit_factor".into()
            }
        };
        self.attack.push(format!("if {test}:"));
        self.attack.extend(["  say \"Critical\"".into(), format!("  damage *= {factor}")]);
    }

    fn write_armour(&mut self, stats: &Stats) {
        let armours = stats.worn(Meaning::Armour);
        if armours.is_empty() {
            return self.attack.push("deal damage".into());
        }
        let mut armour = armours.iter().map(Stat::targets).collect::<Vec<_>>().join(" + ");
        match stats.attack(Meaning::Pierce) {
            Some(pierce) if pierce.is_share() => {
                armour = format!("({armour}) * (1 - {})", pierce.mine())
            }
            // Some games write it as a modifier, which is negative.
            Some(pierce) if pierce.greatest() == 0.0 => armour += &format!(" + {}", pierce.mine()),
            Some(pierce) => armour += &format!(" - {}", pierce.mine()),
            None => {}
        }
        let usual: f64 = armours.iter().map(Stat::median).sum();
        let strength = stats.own(Meaning::Strength).map_or(0.0, |it| it.median());
        let dealt = if armours.iter().all(|it| it.is_share() && it.greatest() <= 1.0) {
            "damage * (1 - blocked)"
        } else if usual > 0.75 * (median(&stats.damages()) + strength) {
            // Taken off whole, so much armour would leave nothing.
            self.settings.push(format!("halving_armour = {}", round_number(usual * 2.0)));
            "damage * halving_armour / (halving_armour + blocked)"
        } else {
            "damage - blocked"
        };
        self.attack.push(format!("blocked = max(0, {armour})"));
        self.attack.push(format!("deal max(1, {dealt})"));
    }
}
