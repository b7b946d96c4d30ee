//! The controls, and what they do.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::read;
use hitsplat_engine::report::{Action, Block, Control, Custom, Options, Pick, Section, loadouts};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Inputs};

use super::{HORIZON, Question};
use crate::catalogue::BuildingType;
use crate::fit::{Fit, Loadout};
use crate::setup::Setup;
use crate::stats::MAX_REACH;
use crate::tables::BUILDING_TYPES;

const DISTANCE: Field = Field::integer("distance", "Distance", 0, MAX_REACH as i64).unit("tiles");
const WITHIN: Field = Field::integer("within", "Kill within", 1, HORIZON as i64).unit("blocks");
const USUAL_BUILDING: &str = "b rt";

#[derive(Serialize, Deserialize)]
pub enum Command {
    /// Gives a loadout to the attacker in this place, or else to the target, if it is legal.
    Refit(Option<usize>),
    /// Asks about the block that is nearest to a place on a chart.
    Within,
}

impl Question {
    pub(super) fn carry_out(
        &mut self,
        command: Command,
        value: &Value,
        scenario: &Scenario,
    ) -> Result<()> {
        match command {
            Command::Refit(place) => {
                let loadout: Loadout = read(value)?;
                let fault = Fit::of(&Inputs::new(scenario)?, &loadout)?.faults().pop();
                if let Some(fault) = fault.filter(|_| !allows_illegal_fits(scenario)) {
                    return Err(Problem::new(fault));
                }
                match place {
                    Some(place) => {
                        self.fits.get_mut(place).into_iter().for_each(|it| it.clone_from(&loadout))
                    }
                    None => self.target = loadout,
                }
            }
            Command::Within => self.within = read::<u32>(value)?.clamp(1, HORIZON),
        }
        Ok(())
    }

    pub(super) fn controls(&self, inputs: &Inputs, chosen: usize) -> Vec<Block> {
        let duel = Section::new("duel", "Duel")
            .note("the target does not fire back")
            .with(Control::new(&DISTANCE, self.distance).span(0.0, 15.0))
            .with(Control::new(&WITHIN, self.within).span(1.0, 100.0));
        let attacker = Custom {
            title: format!("Attacker {}", loadouts::letter(chosen)),
            blocks: vec![loadouts::tabs("fits", &self.fits, chosen)],
            ..Custom::new(
                "attacker",
                &self.fits[chosen],
                Action::command(Command::Refit(Some(chosen))),
            )
        };
        vec![duel.into(), attacker.into(), self.target_controls(inputs)]
    }

    fn target_controls(&self, inputs: &Inputs) -> Block {
        let building = self.building.as_deref();
        let kinds = [("Vehicle", None), ("Building", building.or(Some(USUAL_BUILDING)))];
        let kinds =
            Block::Row(vec![Options::new("Kind of target", "building", &building, kinds).into()]);
        let Some(building) = building else {
            let fit = Custom::new("target", &self.target, Action::command(Command::Refit(None)));
            return Custom { title: "Target".into(), blocks: vec![kinds], ..fit }.into();
        };
        let can_be_harmed =
            |id: &&str| BuildingType::read(inputs, id).is_ok_and(|it| it.full_building.is_some());
        let targets = inputs.scenario.item_ids(&BUILDING_TYPES).filter(can_be_harmed);
        let pick = Pick::new("Building", "building", &BUILDING_TYPES, building);
        Section::new("target", "Target")
            .spaced()
            .with(kinds)
            .with(pick.only(targets.map(String::from).collect()))
            .with(Block::item_card(&BUILDING_TYPES, building, Action::write("building")))
            .into()
    }
}

pub fn allows_illegal_fits(scenario: &Scenario) -> bool {
    scenario.read_setup().is_ok_and(|setup: Setup| setup.allow_illegal_fits)
}
