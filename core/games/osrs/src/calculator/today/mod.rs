//! Today's calculator: loadouts in any of the three styles against a monster as it stands.

mod answer;
mod example;
mod inputs;
mod ranking;
mod report;
mod specials;
mod survival;
#[cfg(test)]
mod tests;
mod why;

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{Query, Report, Role};
use hitsplat_engine::scenario::{Scenario, is_default};
use hitsplat_engine::values::Inputs;

pub(crate) use self::answer::duration;
use super::levels::{self, Command};
use super::units;
use crate::catalogue::Slot;
use crate::editor::{stage_fight, usual_food};
use crate::fields::MOST_FOOD;
use crate::setup::{Food, Player};
use crate::today::{Drains, Target};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub loadouts: Vec<Player>,
    pub monster: String,
    /// What it has left, if not all.
    #[serde(skip_serializing_if = "is_default")]
    pub monster_hitpoints: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub drains: Drains,
    /// What the damage taken is counted in.
    pub food: String,
    /// The place of the loadout that is on show.
    #[serde(skip_serializing_if = "is_default")]
    pub selected: usize,
    /// The slot whose items are ranked.
    pub ranked_slot: Slot,
    /// What Best gear is asked.
    #[serde(skip_serializing_if = "is_default")]
    pub best: Value,
}

impl Question {
    fn chosen(&self) -> usize {
        self.selected.min(self.loadouts.len().saturating_sub(1))
    }

    /// # Panics
    /// If there is no loadout, which a question that has been answered always has.
    pub fn selected_loadout(&self) -> &Player {
        &self.loadouts[self.chosen()]
    }

    pub fn target(&self) -> Target {
        let monster = self.monster.clone();
        Target { monster, hitpoints: self.monster_hitpoints, drains: self.drains }
    }

    fn face(&mut self, target: Target) {
        self.monster = target.monster;
        self.monster_hitpoints = target.hitpoints;
        self.drains = target.drains;
    }

    /// Being on a task or in the Wilderness is true of every loadout, or they could not be compared.
    fn pass_on_circumstances(&mut self, before: &Self) {
        let chosen = self.chosen();
        let Some((now, then)) = self.loadouts.get(chosen).zip(before.loadouts.get(chosen)) else {
            return;
        };
        let of = |it: &Player| (it.options.on_task, it.options.wilderness);
        if self.loadouts.len() == before.loadouts.len() && of(now) != of(then) {
            let (on_task, wilderness) = of(now);
            for player in &mut self.loadouts {
                player.options.on_task = on_task;
                player.options.wilderness = wilderness;
            }
        }
    }
}

impl Query for Question {
    type Command = Command;
    const VIEW_KEYS: &[&str] = &["selected", "ranked_slot", "food", "best"];
    const GEAR: &[&str] = &[
        "loadouts.*.gear",
        "loadouts.*.style",
        "loadouts.*.spell",
        "loadouts.*.manual_cast",
        "loadouts.*.dart",
        "loadouts.*.prayers",
        "loadouts.*.boosts",
    ];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        Ok(report::report(&inputs.scenario, self, &answer::Answer::of(inputs, self)?))
    }

    fn run(&mut self, _: Command, value: &Value, _: &mut Scenario) -> Result<()> {
        let chosen = self.chosen();
        levels::set_apart(&mut self.loadouts, chosen, *value == true);
        Ok(())
    }

    fn follow_edit(&mut self, before: &Self) {
        let chosen = self.chosen();
        levels::pass_on(&mut self.loadouts, &before.loadouts, chosen);
        self.pass_on_circumstances(before);
        if self.monster != before.monster && self.monster_hitpoints == before.monster_hitpoints {
            self.monster_hitpoints = None;
        }
        for player in &mut self.loadouts {
            // At full health, it stays so when its level changes.
            player.hitpoints.take_if(|left| Ok(*left) == u32::try_from(player.levels.hitpoints));
        }
    }

    fn fight(&self, scenario: &Scenario) -> Result<Scenario> {
        let mut fight = scenario.clone();
        let mut player = self.selected_loadout().clone();
        let needs_food = player.food.is_empty();
        if needs_food {
            player.food.push(Food { count: MOST_FOOD, ..usual_food(&player, self.food.clone()) });
        }
        stage_fight(&mut fight, &player, &self.target())?;
        if needs_food {
            fight.about += " The player has a full inventory of food.";
        }
        Ok(fight)
    }

    fn about(inputs: &Inputs) -> Option<Self> {
        let mut question = Self::default();
        question.loadouts = units::loadouts(inputs).unwrap_or(question.loadouts);
        question.face(units::target(inputs).unwrap_or_else(|| question.target()));
        Some(question)
    }

    fn role_name(&self, role: Role) -> String {
        units::role_name(role, self.chosen())
    }

    fn take(&mut self, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
        let chosen = self.chosen();
        let mut target = self.target();
        let is_taken = units::take(role, inputs, unit, &mut self.loadouts[chosen], &mut target)?;
        self.face(target);
        Ok(is_taken)
    }

    fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        units::give(role, scenario, unit, &self.loadouts[self.chosen()], &self.target())
    }
}
