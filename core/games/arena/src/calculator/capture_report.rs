//! A capture's controls and tables.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::report::{
    self, Action, Block, Button, ButtonStyle, Control, Figure, Report, Row, Section, Table,
    TextStyle,
};
use hitsplat_engine::values::Field;

use super::{Claim, Claimant, Verdict};
use crate::tables::{MAX_OBJECTS, MAX_POINTS, MAX_RESOURCES, RULES};

const PLAYERS: &str = "capture.players";
const INVENTORY: Field = Field::integer("capture.inventory", "Inventory", 0, MAX_RESOURCES as i64);
const DAMAGE: Field = Field::integer("damage", "Damage that tick", 0, MAX_POINTS as i64);
const STOCK: Field = Field::integer("stock", "Stock", 0, MAX_RESOURCES as i64);
const POPULATION: Field = Field::integer("population", "Units left", 0, MAX_OBJECTS as i64);
const FALLS: Field = Field::switch("falls", "Its Core falls too");

impl Claim {
    pub(super) fn report(&self, verdict: &Verdict) -> Report {
        let amount = verdict.capture.map_or(0, |capture| capture.amount);
        let figure = format!("{} captured", grouped(amount));
        let event = match verdict.capture {
            Some(capture) => {
                let event = json!({ "event_type": "CORE_RESOURCES_CAPTURED", "values": capture });
                Block::Text(TextStyle::Code, format!("{event:#}"))
            }
            None => Block::hint("Nobody is sent one."),
        };
        let sentence = verdict.sentence.clone();
        Report {
            verdict: report::Verdict::exact("captured", figure, Some(amount.into()), sentence),
            beside: Vec::new(),
            inputs: self.controls(),
            results: vec![
                Section::new("attackers", "Why")
                    .spaced()
                    .with(self.outcome(verdict))
                    .with_all(verdict.reasons.iter().map(Block::paragraph)),
                Section::new("event", "The winner’s event").with(event),
            ],
        }
    }

    fn controls(&self) -> Vec<Block> {
        let core = Section::new("core", "The fallen Core")
            .with(Control::new(&INVENTORY, self.inventory).span(0.0, 60.0));
        let mut more = self.players.clone();
        more.push(Claimant { damage: 1, ..Claimant::default() });
        let add = (more.len() <= Self::MAX_PLAYERS).then(|| Action::set(PLAYERS, more));
        let last = Section::new("rules", "")
            .spaced()
            .with(Button::new("Add an attacker", ButtonStyle::Add, add))
            .with(Block::settings_card(&RULES));
        let players = (0..self.players.len()).map(|place| self.claimant(place));
        [core].into_iter().chain(players).chain([last]).map(Block::from).collect()
    }

    fn claimant(&self, index: usize) -> Section {
        let place = format!("{PLAYERS}.{index}");
        let mut others = self.players.clone();
        let player = json!(others.remove(index));
        let control = |field| Control::of_part(field, &place, &player);
        Section::new(&place, Self::name(index))
            .note(Button::new("Remove", ButtonStyle::Link, Action::set(PLAYERS, others)))
            .with(control(&DAMAGE).span(0.0, 10.0))
            .with(control(&STOCK).span(0.0, 60.0))
            .with(control(&POPULATION).span(0.0, 20.0))
            .with(control(&FALLS))
    }

    fn outcome(&self, verdict: &Verdict) -> Table {
        let row = |(place, player): (usize, &Claimant)| {
            let is_winner = verdict.winner == Some(place);
            let taken = verdict.capture.filter(|_| is_winner).map_or(0, |capture| capture.amount);
            let figures = [player.damage, player.stock, verdict.capacities[place], taken];
            Row::new((place + 1).to_string(), Self::name(place), figures.map(Figure::whole))
                .current_if(is_winner)
        };
        let columns = [
            ("damage", "Damage"),
            ("stock", "Stock"),
            ("capacity", "Capacity"),
            ("captures", "Captures"),
        ];
        Table::new("Attackers", "In UUID order", &columns)
            .with_rows(self.players.iter().enumerate().map(row))
    }
}
