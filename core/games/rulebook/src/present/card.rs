//! What the inspector says of a piece.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::present::{Card, Patch, Row, Sentence, Tone, sentence};
use hitsplat_engine::scenario::names::cleaned;

use super::figure;
use super::scene::{Onlooker, Piece};
use crate::Rulebook;
use crate::catalogue::label;
use crate::machine::Status;
use crate::machine::program::Cell;
use crate::machine::program::variable::WAIT;
use crate::sheet::cell_text;

/// A longer reach is not drawn.
const LONGEST_REACH: f64 = 50.0;

impl Rulebook {
    pub(super) fn card_of(&self, piece: &str) -> Option<Card> {
        let setup = &self.world.setup;
        let (title, tile, plan) = match Piece::parse(piece)? {
            Piece::Fighter(id) => return Some(self.fighter_card(self.world.index_of(id)?)),
            Piece::Obstacle(index) => (
                "Obstacle",
                *setup.obstacles.get(index)?,
                "Fighters walk round it. Attacks pass over it.",
            ),
            Piece::SafeZone(index) => {
                let plan = "Nobody walks into it, and whoever starts in it takes no part.";
                ("Safe zone", setup.safe_zones.get(index)?.centre, plan)
            }
        };
        let whereabouts = format!("At {tile}");
        Some(Card {
            title: title.into(),
            whereabouts,
            plans: vec![sentence![plan]],
            ..Card::default()
        })
    }

    fn fighter_card(&self, fighter: usize) -> Card {
        let member = &self.world.members[fighter];
        let side = &self.world.sides[member.side].name;
        let grid = self.grid();
        let tile = self.tile(fighter);
        let mut onlooker = Onlooker::of(self);
        let aim = onlooker.aim(fighter);
        let entry = self.world.stage.program.entries.reach;
        let reach = aim.and_then(|target| onlooker.evaluate(entry, fighter, Some(target)));
        let drawn =
            reach.filter(|reach| grid != Grid::None && (1.0..=LONGEST_REACH).contains(reach));
        Card {
            title: member.who.name.to_string(),
            tone: member.who.tone,
            whereabouts: if grid == Grid::None {
                side.clone()
            } else {
                format!("{side}, at {tile}")
            },
            bars: self.bars(fighter),
            plans: self.plans(fighter, aim, reach),
            facts: self.facts(fighter, &mut onlooker),
            reach: drawn
                .map(|reach| Patch::zone(tile.area(reach as u32, grid), member.who.tone))
                .into_iter()
                .collect(),
            route: None,
        }
    }

    fn plans(&self, fighter: usize, aim: Option<usize>, reach: Option<f64>) -> Vec<Sentence> {
        if self.state.is(fighter, Status::Fallen) {
            return vec![sentence!["Has fallen."]];
        } else if self.state.is(fighter, Status::Sheltered) {
            return vec![sentence!["Is in a safe zone, and takes no part."]];
        }
        let Some(target) = aim else { return Vec::new() };
        let who = &self.world.members[target].who;
        let distance = self.world.stage.distance(&self.state, fighter, target);
        let mut plans = vec![match reach {
            Some(reach) if f64::from(distance) > reach => {
                sentence![
                    "Aims at ",
                    who,
                    format!(", who is {distance} away, with a reach of {}.", figure(reach))
                ]
            }
            _ => sentence!["Aims at ", who, "."],
        }];
        let turns = libm::ceil(self.state.get(fighter, WAIT));
        if turns > 1.0 {
            plans.push(sentence![format!(
                "Can attack again in {}.",
                counted(figure(turns), "turn", "turns")
            )]);
        }
        plans
    }

    /// Its states and stats, and the cells of its row that a slider cannot show as they stand.
    fn facts(&self, fighter: usize, onlooker: &mut Onlooker) -> Vec<Row> {
        let world = &self.world;
        let program = &world.stage.program;
        let member = &world.members[fighter];
        let mut facts = Vec::new();
        let variables = || program.variables.iter().zip(0..);
        for (info, variable) in
            variables().filter(|(info, _)| info.is_state && info.when_full.is_none())
        {
            facts.push(Row::new(label(&info.name), figure(self.state.get(fighter, variable))));
        }
        for (name, entry) in &program.stats {
            facts.push(match onlooker.evaluate(*entry, fighter, None) {
                Some(value) => Row::new(label(name), figure(value)),
                None => Row { tone: Tone::Muted, ..Row::new(label(name), "varies") },
            });
        }
        for (index, column) in program.tables[program.units].columns.iter().enumerate() {
            let changing = variables().find(|(info, _)| info.column == Some(index));
            let value = match (changing, world.cell(fighter, index)) {
                (Some((info, _)), _)
                    if info.when_full.is_some() || *info.name == *crate::sheet::HP =>
                {
                    continue;
                }
                (Some((_, variable)), _) => figure(self.state.get(fighter, variable)),
                (None, Cell::Missing | Cell::Plain(_)) => continue,
                (None, Cell::Worked(_)) => cleaned(&cell_text(
                    world.setup.fighters[member.listed].cell(world.setup.units(), &column.name),
                )),
            };
            facts.push(Row::new(label(&column.name), value));
        }
        facts
    }
}
