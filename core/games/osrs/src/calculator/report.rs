//! The answer as tables and charts.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, grouped};
use hitsplat_engine::report::loadouts::{comparison, letter, ranked};
use hitsplat_engine::report::{
    Action, Block, Figure, Options, OptionsStyle, Query, Report, Role, Row, Section, Table,
    Verdict, cut_short_notes, histogram, kill_curves,
};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::inputs::{beside, inputs as controls};
use super::levels::{self, Command};
use super::{
    Answer, Column, Duel, MOST_MEAN_SWINGS, MOST_SWINGS_TIMES_HITPOINTS, Question, Ranked, answer,
    units,
};
use crate::catalogue::Slot;
use crate::editor::stage_fight;
use crate::setup::Player;
use crate::today::Target;

impl Query for Question {
    type Command = Command;
    const VIEW_KEYS: &[&str] = &["selected", "ranked_slot"];
    const GEAR: &[&str] = &[
        "loadouts.*.gear",
        "loadouts.*.style",
        "loadouts.*.speed",
        "loadouts.*.prayers",
        "loadouts.*.boosts",
    ];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let answer = answer(inputs, self)?;
        let columns = &answer.columns;
        let chosen = self.chosen();
        let (figure, sentence) = answer.verdict(&columns[chosen]);
        let id = format!("seconds_to_kill.{}", letter(chosen));

        let damage = |it: &Column| it.attack.map(|duel| duel.damage().outcomes().to_vec());
        let hits: Vec<_> = columns.iter().map(|it| damage(it).unwrap_or_default()).collect();
        let swings = |it: &Column| it.kill.iter().flat_map(|kill| kill.chances()).collect();
        let swings: Vec<_> = columns.iter().map(swings).collect();
        Ok(Report {
            verdict: Verdict::exact(&id, figure, columns[chosen].seconds_to_kill(), sentence),
            beside: beside(&answer),
            inputs: controls(self, chosen),
            results: vec![
                side_by_side(&answer, &self.loadouts),
                self.best_in_slot(inputs, &answer, chosen),
                dead_by_then(columns),
                Section::new("damage", "One swing").note("before the cap").with(histogram(
                    "Damage of a swing",
                    "damage",
                    &hits,
                )),
                Section::new("swings", "Swings to kill").with(histogram(
                    "Swings to kill",
                    "swings",
                    &swings,
                )),
            ],
        })
    }

    fn run(&mut self, _: Command, value: &Value, _: &mut Scenario) -> Result<()> {
        let chosen = self.chosen();
        levels::set_apart(&mut self.loadouts, chosen, *value == true);
        Ok(())
    }

    fn follow_edit(&mut self, before: &Self) {
        let chosen = self.chosen();
        levels::pass_on(&mut self.loadouts, &before.loadouts, chosen);
    }

    fn fight(&self, scenario: &Scenario) -> Result<Scenario> {
        let mut fight = scenario.clone();
        stage_fight(&mut fight, &self.loadouts[self.chosen()], &self.target())?;
        Ok(fight)
    }

    fn role_name(&self, role: Role) -> String {
        units::role_name(role, self.chosen())
    }

    fn take(&mut self, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
        let chosen = self.chosen();
        let was_example = *self == Self::default();
        let mut target = self.target();
        let is_taken = units::take(role, inputs, unit, &mut self.loadouts[chosen], &mut target)?;
        // A link with no question means the example, so the map's monster comes only with a player.
        if was_example && *self != Self::default() {
            target = units::target(inputs).unwrap_or(target);
        }
        self.monster = target.monster;
        Ok(is_taken)
    }

    fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        units::give(role, scenario, unit, &self.loadouts[self.chosen()], &self.target())
    }
}

fn side_by_side(Answer { columns, monster, .. }: &Answer, loadouts: &[Player]) -> Section {
    let row = |id: &str, label: &str, figure: &dyn Fn(&Column) -> Option<Figure>| {
        Row::new(id, label, columns.iter().map(|it| figure(it).unwrap_or_else(Figure::dash)))
    };
    let attack =
        |id, label, figure: &dyn Fn(Duel) -> Figure| row(id, label, &|it| it.attack.map(figure));
    let number = |id, label, places, value: fn(&Column) -> Option<f64>| {
        row(id, label, &|it| Some(Figure::decimal(value(it)?, places)))
    };
    let rows = [
        attack("max_hit", "Max hit", &|duel| Figure::whole(duel.swing.max_hit)),
        attack("attack_roll", "Attack roll", &|duel| Figure::whole(duel.swing.attack_roll)),
        attack("defence_roll", "Its defence roll", &|duel| Figure::whole(duel.defence_roll)),
        attack("accuracy", "Accuracy", &|duel| Figure::chance(duel.accuracy())),
        attack("dps", "Damage a second", &|duel| Figure::decimal(duel.dps(), 3)),
        number("swings_to_kill", "Swings to kill", 2, |it| it.swings_to_kill),
        number("seconds_to_kill", "Seconds to kill", 1, Column::seconds_to_kill),
        number("seconds_to_death", "First swing to death", 1, Column::seconds_to_death),
        number("seconds_from_order", "Order to death", 1, Column::seconds_from_order),
        attack("one_hit_chance", "One-hit chance", &|duel| {
            Figure::chance(duel.one_hit_chance(monster.hitpoints))
        }),
        number("experience_an_hour", "Experience an hour", 0, |it| it.experience_an_hour),
        number("taken_a_second", "Taken a second", 3, |it| Some(it.incoming?.dps())),
        number("taken_in_a_kill", "Taken in a kill", 1, Column::taken_in_a_kill),
        row("next_max_hit", "Next max hit", &|it| {
            it.attack.map(|_| Figure::text(it.next_max_hit()))
        }),
    ];
    let rows = rows.into_iter().chain(levels::differences(loadouts));
    let names = columns.iter().map(|it| format!("{}, {}", it.kit.weapon_name, it.kit.style.name));
    Section::new("comparison", "Side by side").with(comparison(names).with_rows(rows)).with(Block::hint(
        "“Seconds to kill” gives the last swing its whole cooldown, as the wiki’s calculator does. \
         The chart counts from the first swing, and the Fight and Lab views from the order.",
    ))
}

fn dead_by_then(columns: &[Column]) -> Section {
    let kills: Vec<_> = columns.iter().map(|column| column.kill.as_ref()).collect();
    let curves = kill_curves("seconds", &kills, &|place, swing| columns[place].landing_time(swing));
    let limits = kills.contains(&None).then(|| {
        Block::caution(format!(
            "A kill is charted up to {} swings on average, and {} for swings × hitpoints. \
             The table’s figures are exact all the same.",
            grouped(MOST_MEAN_SWINGS),
            grouped(MOST_SWINGS_TIMES_HITPOINTS),
        ))
    });
    Section::new("dead_by", "Dead by then")
        .note("from the first swing to the death")
        .with_all(curves.map(Block::from))
        .with_all(cut_short_notes(&kills))
        .with_all(limits)
}

impl Question {
    fn chosen(&self) -> usize {
        self.selected.min(self.loadouts.len().saturating_sub(1))
    }

    fn target(&self) -> Target {
        Target { monster: self.monster.clone(), ..Target::default() }
    }

    fn best_in_slot(&self, inputs: &Inputs, answer: &Answer, chosen: usize) -> Section {
        let slot = self.ranked_slot;
        let loadout = &self.loadouts[chosen];
        let slots = Slot::CLASSIC.map(|slot| (capitalised(slot.name()), slot));
        let section = Section::new("ranking", format!("Best in slot for {}", letter(chosen))).note(
            Options::new("Slot to rank", "ranked_slot", &slot, slots).styled(OptionsStyle::List),
        );
        let Some(ranking) = answer.ranking(inputs, loadout, slot) else {
            let caution = "So many items against so many hitpoints are too much work to rank.";
            return section.with(Block::caution(caution));
        };
        let row = |Ranked { item, player, displaced, style, duel, seconds, taken, .. }: Ranked| {
            let is_worn = loadout.gear.get(&slot) == Some(&item.id);
            let figures = vec![
                Figure::text(style),
                Figure::whole(duel.swing.max_hit),
                Figure::decimal(duel.dps(), 2),
                Figure::decimal(seconds, 1),
                Figure::optional(taken, 1),
            ];
            let equip = Action::set(format!("loadouts.{chosen}"), player);
            ranked(item, displaced, equip, figures).current_if(is_worn)
        };
        let columns = [
            ("style", "Style"),
            ("max_hit", "Max hit"),
            ("dps", "DPS"),
            ("seconds", "Seconds"),
            ("taken", "Taken"),
        ];
        section
            .with(Table::new("Items", "Item", &columns).with_rows(ranking.into_iter().map(row)))
            .with(Block::hint("The quickest kill first, and of equals the least damage taken."))
    }
}
