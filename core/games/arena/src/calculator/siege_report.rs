//! A siege's controls and tables.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Tone;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::report::{
    Action, Axis, Block, Button, ButtonStyle, Cell, Chart, Colour, Column, Control, Figure, Layout,
    Pick, Report, Row, Section, Series, Table, Verdict,
};
use hitsplat_engine::values::{Field, Inputs};

use super::{Force, Model, Siege};
use crate::action::Action as Order;
use crate::catalogue::{Role, Type};
use crate::defence::{Pools, Turn};
use crate::tables::{DEFENCES, MAX_OBJECTS, MAX_POINTS, RULES, TYPES};

const TICKS_LISTED: usize = 200;
/// The most of each kind in the table of forces.
const FORCES_SHOWN: u32 = 6;

const VANGUARDS: Field = Field::integer("siege.vanguards", "Vanguards", 0, MAX_OBJECTS as i64);
const RANGERS: Field = Field::integer("siege.rangers", "Rangers", 0, MAX_OBJECTS as i64);
const DEADLINE: Field = Field::integer("siege.deadline", "Must win within", 1, 1_000).unit("ticks");
const DEFENCE: Field = Field::new("siege.defence", "Each tick it", DEFENCES);
const STOCK: Field = Field::integer("siege.stock", "Resources", 0, Siege::MAX_STOCK as i64);
const HP: Field = Field::integer("siege.hp", "Starting HP", 1, MAX_POINTS as i64);
const SHIELD: Field = Field::integer("siege.shield", "Starting shield", 0, MAX_POINTS as i64);
const BEACON: Field = Field::switch("siege.beacon", "Has the Beacon");

impl Model {
    pub(super) fn report(&self, inputs: &Inputs) -> Report {
        let (figure, sentence) = self.verdict();
        let ticks = self.ticks(self.siege.force()).map(f64::from);
        Report {
            verdict: Verdict::exact("ticks_to_fall", figure, ticks, sentence),
            beside: Vec::new(),
            inputs: [self.attackers(), self.defender_controls(), self.types(inputs)]
                .map(Block::from)
                .into(),
            results: vec![
                Section::new("pools", "The Core, after each tick").with(self.pools()).wide(),
                Section::new("least", "The least force that wins").with(self.least_forces()),
                Section::new("forces", "Ticks to fall, by force")
                    .note("click one to try it")
                    .with(self.forces()),
                self.tick_by_tick(),
            ],
        }
    }

    fn attackers(&self) -> Section {
        Section::new("attackers", "Attackers")
            .with(Control::new(&VANGUARDS, self.siege.vanguards).span(0.0, 8.0))
            .with(Control::new(&RANGERS, self.siege.rangers).span(0.0, 12.0))
            .with_all(self.attacker_cautions().into_iter().map(Block::caution))
            .with(Control::new(&DEADLINE, self.siege.deadline).span(1.0, 20.0))
    }

    fn defender_controls(&self) -> Section {
        let Siege { defence, stock, hp, shield, beacon, .. } = self.siege;
        let shield = shield.unwrap_or(self.start.shield);
        Section::new("core", "The Core")
            .with(Control::new(&DEFENCE, json!(defence)))
            .with(Control::new(&STOCK, stock).span(0.0, 60.0))
            .with(Control::new(&HP, hp.unwrap_or(self.start.hp)).span(1.0, self.core.hp.into()))
            .with(Control::new(&SHIELD, shield).span(0.0, self.shield_cap().into()))
            .with_all(self.core_cautions().into_iter().map(Block::caution))
            .with(Control::new(&BEACON, beacon))
    }

    /// Each type's numbers, and a choice where the user has made another of its role.
    fn types(&self, inputs: &Inputs) -> Section {
        let kinds = [
            ("Vanguard", "siege.vanguard", Role::Vanguard, &self.siege.vanguard),
            ("Ranger", "siege.ranger", Role::Ranger, &self.siege.ranger),
            ("Core", "siege.core", Role::Core, &self.siege.core),
        ];
        let mut section = Section::new("types", "Their numbers");
        for (label, place, role, item) in kinds {
            let has_role = |id: &&str| Type::read(inputs, id).is_ok_and(|it| it.role == role);
            let ids = inputs.scenario.item_ids(&TYPES).filter(has_role);
            let ids: Vec<_> = ids.map(String::from).collect();
            if ids.len() > 1 {
                section = section.with(Pick::new(label, place, &TYPES, item).only(ids).labelled());
            }
            section = section.with(Block::item_card(&TYPES, item, Action::write(place)));
        }
        section.with(Block::settings_card(&RULES))
    }

    fn least_forces(&self) -> Table {
        let deadline = self.siege.deadline;
        let in_time = format!("Within {}", counted(deadline, "tick", "ticks"));
        let goals = [
            ("one_tick", "In one tick", self.least_within(1)),
            ("deadline", &in_time, self.least_within(deadline)),
            ("ever", "In the end", self.least_within(u32::MAX)),
            ("any_stock", "Whatever its stock", self.least_against_any_stock()),
        ];
        let row = |(id, goal, force): (&str, &str, Option<Force>)| {
            let cells = match force {
                Some(force) => [
                    choice(force, Figure::text(self.name(force))),
                    Figure::whole(self.price(force)).into(),
                ],
                None => [Figure::text("None that has room").into(), Figure::dash().into()],
            };
            Row::new(id, goal, cells)
        };
        Table::new("Least forces", "To win", &[("force", "Fewest Units"), ("price", "Base price")])
            .with_rows(goals.map(row))
    }

    fn tick_by_tick(&self) -> Section {
        let force = self.siege.force();
        let row = |(tick, Turn { action, after }): (u32, Turn)| {
            let deed = match action {
                _ if after.hp == 0 => "falls",
                Order::Heal => "heals",
                Order::RepairShield => "repairs",
                _ => "waits",
            };
            let figures =
                [self.damage(force), after.shield, after.hp, after.stock].map(Figure::whole);
            Row::new(
                tick.to_string(),
                tick.to_string(),
                figures.into_iter().chain([Figure::text(deed)]),
            )
        };
        let turns = self.course(force);
        let hint = match self.ticks(force) {
            _ if turns.len() > TICKS_LISTED => {
                Some(format!("These are the first {TICKS_LISTED} ticks."))
            }
            None => Some("From here on it repeats itself.".into()),
            Some(_) => None,
        };
        let columns = [
            ("damage", "Damage"),
            ("shield", "Shield"),
            ("hp", "HP"),
            ("stock", "Stock"),
            ("action", "The Core"),
        ];
        let rows = (1..).zip(turns).take(TICKS_LISTED).map(row);
        let watch = Action::Watch("The siege has a map of its own. Undo returns to yours.".into());
        Section::new("course", "Tick by tick")
            .note(Button::new("Put it on the map", ButtonStyle::Link, watch))
            .with(Table::new("The siege", "Tick", &columns).with_rows(rows))
            .with_all(hint.map(Block::hint))
    }

    fn pools(&self) -> Chart {
        let turns = self.course(self.siege.force()).into_iter().take(TICKS_LISTED);
        let pools: Vec<_> = [self.start].into_iter().chain(turns.map(|turn| turn.after)).collect();
        let line = |name, tone, level: fn(&Pools) -> u32| {
            let points = (0..).zip(&pools).map(|(tick, it)| (f64::from(tick), level(it).into()));
            Series::new(name, Colour::Tone(tone), points.collect())
        };
        let series = vec![
            line("HP", Tone::Health, |it| it.hp),
            line("Shield", Tone::Shield, |it| it.shield),
            line("Resources", Tone::Loot, |it| it.stock),
        ];
        let x = Axis::linear("ticks", (pools.len() - 1).max(1) as f64, 1.0);
        Chart::new(
            "The Core, after each tick",
            x,
            Axis::up_to("points", Series::highest(&series)),
            series,
        )
    }

    fn forces(&self) -> Table {
        let row = |vanguards: u32| {
            let cell = |rangers| {
                let force = Force { vanguards, rangers };
                let ticks = self.ticks(force);
                Cell {
                    shade: ticks.map(|ticks| libm::sqrt(f64::from(ticks)).recip()),
                    current: force == self.siege.force(),
                    ..choice(force, ticks.map_or_else(|| Figure::text("never"), Figure::whole))
                }
            };
            let label = counted(vanguards, "Vanguard", "Vanguards");
            Row::new(vanguards.to_string(), label, (0..=FORCES_SHOWN).map(cell))
        };
        let column = |rangers: u32| Column::new(rangers.to_string(), rangers.to_string());
        Table {
            columns: (0..=FORCES_SHOWN).map(column).collect(),
            rows: (0..=FORCES_SHOWN).map(row).collect(),
            layout: Layout::Grid,
            ..Table::new("Forces", "Rangers →", &[])
        }
    }
}

/// A figure that asks about its force when it is clicked.
fn choice(force: Force, figure: Figure) -> Cell {
    let counts = [(VANGUARDS, force.vanguards), (RANGERS, force.rangers)];
    Cell::link(
        figure,
        Action::Set(counts.map(|(field, count)| (field.key.into(), count.into())).into()),
    )
}
