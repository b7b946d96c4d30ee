//! The answer as tables and charts, of the blows that are dealt or of those that are taken.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, grouped, measured};
use hitsplat_engine::report::loadouts::{comparison, letter, ranked};
use hitsplat_engine::report::{
    Action, Block, Figure, Options, Query, Report, Role, Row, Section, Table, Verdict,
    cut_short_notes, histogram, kill_curves,
};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{Answer, Column, Direction, Duel, MeanKill, Question, Ranked, answer, units};
use crate::combat::Zone;
use crate::present::wording::{capped_chance, parry_chance};

const MOST_STAMINA_SHOWN: u32 = 150;
const ASSUMED: &str =
    "Both stand. Wear, ammunition, gains, regeneration and special moves are held still.";

impl Query for Question {
    type Command = ();
    const VIEW_KEYS: &[&str] = &["selected", "taking"];
    const GEAR: &[&str] =
        &["loadouts.*.gear", "loadouts.*.quality", "loadouts.*.special", "player.gear"];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let answer = answer(inputs, self)?;
        let chosen = self.chosen();
        let shown: Vec<_> = answer.columns.iter().map(|it| self.direction(it).ok()).collect();
        let of_chosen = |id, title| Section::new(id, format!("{title} for {}", letter(chosen)));
        let mut results = vec![
            self.side_by_side(&answer.columns, &shown),
            of_chosen("ranking", "Every weapon").with(self.ranking(inputs, &answer, chosen)),
        ];
        if shown.iter().any(Option::is_some) {
            results.extend([dead_by_then(&shown), one_hit(&shown)]);
        }
        if let Some(Direction { duel, .. }) = shown[chosen] {
            results.push(of_chosen("zones", "By zone").with(zones(duel)));
            results.push(of_chosen("breakpoints", "Stamina breakpoints").with(breakpoints(duel)));
        }
        Ok(Report {
            verdict: self.verdict(&answer, chosen),
            beside: Vec::new(),
            inputs: super::inputs::inputs(self, chosen),
            results,
        })
    }

    fn about(inputs: &Inputs) -> Option<Self> {
        units::about(inputs)
    }

    fn role_name(&self, role: Role) -> String {
        units::role_name(self, role)
    }

    fn take(&mut self, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
        units::take(self, role, inputs, unit)
    }

    fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        units::give(self, role, scenario, unit)
    }
}

impl Question {
    fn direction<'a>(&self, column: &'a Column) -> Result<&'a Direction, &'static str> {
        if self.taking { &column.taking } else { &column.dealing }
            .as_ref()
            .map_err(|reason| *reason)
    }

    fn verdict(&self, answer: &Answer, chosen: usize) -> Verdict {
        let column = &answer.columns[chosen];
        let opponent = &answer.opponent_name;
        let measure = if self.taking { "seconds_to_die" } else { "seconds_to_kill" };
        let id = format!("{measure}.{}", letter(chosen));
        let Direction { duel, mean, .. } = match self.direction(column) {
            Ok(direction) => direction,
            Err(reason) => {
                let whom = if self.taking { "by" } else { "at" };
                let sentence = format!("no blow is struck {whom} {opponent}, as {reason}");
                return Verdict::exact(&id, "Never:", None, sentence);
            }
        };
        let hits = grouped(duel.defender.max_hits());
        let weapon = column.weapon_name.to_lowercase();
        let deed = if self.taking {
            format!("for {opponent} to kill you ({hits} hit points, {weapon} in hand)")
        } else {
            format!("to kill {opponent} ({hits} hit points), {weapon} in hand")
        };
        let delay = measured(duel.delay_after(0), "second", "seconds");
        let fight = format!("{deed}: {} to hit, every {delay}", hit_chance(duel).text);
        match mean {
            Some(MeanKill { seconds, .. }) => Verdict::exact(
                &id,
                measured(*seconds, "second", "seconds"),
                Some(*seconds),
                format!("on average, from the first swing to the last, {fight}"),
            ),
            None => Verdict {
                basis: "not worked out".into(),
                ..Verdict::exact(
                    &id,
                    "Too much work",
                    None,
                    format!("to find how long it takes {fight}"),
                )
            },
        }
    }

    fn side_by_side(&self, columns: &[Column], shown: &[Option<&Direction>]) -> Section {
        let row = |id: &str, label: &str, figure: &dyn Fn(&Direction) -> Figure| {
            Row::new(id, label, shown.iter().map(|way| way.map_or_else(Figure::dash, figure)))
        };
        let of_duel =
            |id, label, figure: fn(&Duel) -> Figure| row(id, label, &|it| figure(&it.duel));
        let of_kill = |id, label, value: fn(MeanKill) -> f64| {
            row(id, label, &|way| match way.mean {
                Some(mean) => Figure::decimal(value(mean), 1),
                None => Figure::text("too much work"),
            })
        };
        let [swings, seconds] = match self.taking {
            true => ["Swings until you die", "Seconds until you die"],
            false => ["Swings to kill", "Seconds to kill"],
        };
        let rows = [
            of_duel("delay", "Seconds a swing", |duel| Figure::decimal(duel.delay_after(0), 1)),
            of_duel("hit_chance", "Chance to hit", hit_chance),
            of_duel("parried", "Parried", |duel| {
                let chance = duel.defender.parry_chance();
                Figure { text: parry_chance(chance), value: chance.map(|it| it.clamp(0.0, 1.0)) }
            }),
            of_duel("status_window", "Status window", |duel| {
                Figure::text(duel.attacker.damage_range().to_string())
            }),
            of_duel("damage", "Damage of a hit", |duel| {
                Figure::text(duel.damage.range.to_string())
            }),
            of_duel("mean_damage", "On average", |duel| Figure::decimal(duel.damage.mean, 2)),
            of_duel("dps", "Damage a second", |duel| Figure::decimal(duel.dps(), 2)),
            of_kill("swings_to_kill", swings, |mean| mean.swings),
            of_kill("seconds_to_kill", seconds, |mean| mean.seconds),
            of_duel("swings_to_break", "Swings to break the weapon", |duel| {
                Figure::optional(duel.swings_to_break_weapon(), 0)
            }),
        ];
        let caution = |(place, column)| {
            let reason = self.direction(column).err()?;
            Some(Block::caution(format!("{}: no blow is struck, as {reason}.", letter(place))))
        };
        let table = comparison(columns.iter().map(|it| it.weapon_name.clone()));
        let directions = [("Dealing", false), ("Taking", true)];
        Section { wide: columns.len() > 3, ..Section::new("comparison", "Side by side") }
            .note(Options::new("Direction", "taking", &self.taking, directions))
            .with(table.with_rows(rows).with_rows(super::inputs::differences(&self.loadouts)))
            .with_all(columns.iter().enumerate().filter_map(caution))
            .with(Block::hint(ASSUMED))
    }

    fn ranking(&self, inputs: &Inputs, answer: &Answer, chosen: usize) -> Block {
        let loadout = &self.loadouts[chosen];
        let row = |Ranked { item, player, displaced, duel, seconds }| {
            let is_held = loadout.weapon_id() == item.id;
            let figures = vec![
                Figure::decimal(duel.delay_after(0), 1),
                hit_chance(&duel),
                Figure::decimal(duel.dps(), 2),
                Figure::decimal(seconds, 1),
            ];
            let equip = Action::set(format!("loadouts.{chosen}"), player);
            ranked(item, displaced, equip, figures).current_if(is_held)
        };
        let columns =
            [("delay", "Delay"), ("hit_chance", "To hit"), ("dps", "DPS"), ("seconds", "Seconds")];
        match answer.ranking(inputs, loadout) {
            None => Block::caution("A fight so long is too much work to repeat for each weapon."),
            Some(ranking) if ranking.is_empty() => Block::hint("No weapon can kill it."),
            Some(ranking) => Table::new("Weapons", "Weapon", &columns)
                .with_rows(ranking.into_iter().map(row))
                .into(),
        }
    }
}

fn hit_chance(duel: &Duel) -> Figure {
    Figure::new(capped_chance(duel.attacker.hit_chance(&duel.defender)), duel.hit_chance())
}

fn dead_by_then(shown: &[Option<&Direction>]) -> Section {
    let kills: Vec<_> = shown.iter().map(|way| way.and_then(|way| way.kill.as_ref())).collect();
    let time = |place: usize, swing| shown[place].map_or(0.0, |way| way.duel.time_of(swing));
    let limit = shown.iter().flatten().any(|way| way.kill.is_none()).then(|| {
        Block::caution(
            "So long a fight is too much work to chart. Any mean in the table is still exact.",
        )
    });
    Section::new("dead_by", "Dead by then")
        .note("from the first swing")
        .with_all(kill_curves("seconds", &kills, &time).map(Block::from))
        .with_all(cut_short_notes(&kills))
        .with_all(limit)
}

fn one_hit(shown: &[Option<&Direction>]) -> Section {
    let outcomes = |way: &Option<&Direction>| way.map(|way| way.duel.damage.outcomes());
    let hits: Vec<_> = shown.iter().map(|way| outcomes(way).unwrap_or_default()).collect();
    Section::new("damage", "One hit").with(histogram("Damage of a hit", "damage", &hits))
}

fn zones(duel: &Duel) -> Table {
    let row = |zone: Zone| {
        let damage = duel.damage.by_zone[zone as usize];
        let figures = [
            Figure::chance(zone.share()),
            Figure::text(duel.defender.absorbs(zone).to_string()),
            Figure::text(damage.range.to_string()),
            Figure::decimal(damage.mean, 1),
            Figure::optional(duel.swings_to_break(zone), 0),
        ];
        Row::new(zone.slot().name(), capitalised(zone.slot().name()), figures)
    };
    let columns = [
        ("share", "Blows"),
        ("absorbs", "Absorbs"),
        ("damage", "Damage"),
        ("mean_damage", "Mean"),
        ("swings_to_break", "Swings to break"),
    ];
    Table::new("Zones", "Zone", &columns).with_rows(Zone::ALL.map(row))
}

fn breakpoints(duel: &Duel) -> Table {
    let row = |(stamina, delay): (u32, f64)| {
        let figures = [Figure::decimal(delay, 1), Figure::decimal(duel.dps_with_delay(delay), 2)];
        let stamina = stamina.to_string();
        Row::new(&stamina, &stamina, figures).current_if(delay == duel.delay_after(0))
    };
    let steps: Vec<_> = duel.breakpoints(MOST_STAMINA_SHOWN.max(duel.attacker.dexterity)).collect();
    Table::new("Breakpoints", "From stamina", &[("delay", "Seconds a swing"), ("dps", "DPS")])
        .with_rows(steps.into_iter().rev().map(row))
}
