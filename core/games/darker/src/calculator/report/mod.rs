//! Each topic's controls, tables and charts.

mod accumulator;
mod command;
mod diffuser;
mod identical;
mod matrix;
mod sequence;
mod variable;

pub use accumulator::{Accumulator, Splat};

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{
    Action, Block, Control, Options, OptionsStyle, Pick, Query, Report, Role, Section, Verdict,
};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Inputs};

use super::{Answer, MAX_SECONDS, Question, Topic, answer, units};
use crate::tables::{AIRCRAFT_TYPES, WEAPONS};
use command::Command;

const TOPICS: [(&str, Topic); 3] =
    [("Same hit", Topic::Identical), ("Sequence", Topic::Sequence), ("Diffuser", Topic::Diffuser)];

impl Query for Question {
    type Command = Command;
    const VIEW_KEYS: &[&str] = &["topic"];
    const GEAR: &[&str] = &["weapon"];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let answer = &answer(inputs, self)?;
        let (sections, results) = match self.topic {
            Topic::Identical => (identical::inputs(answer), identical::results(answer)),
            Topic::Sequence => (sequence::inputs(answer), sequence::results(answer)),
            Topic::Diffuser => (diffuser::inputs(answer), diffuser::results(answer)),
        };
        let (id, hits) = match self.topic {
            Topic::Identical => ("hits_to_kill", answer.identical().and_then(|it| it.hits())),
            Topic::Sequence => {
                ("fatal_hit", answer.fall_ticks().map(|_| answer.landed.len() as u32))
            }
            Topic::Diffuser => ("diffuser", None),
        };
        let (figure, sentence) = answer.verdict();
        let tabs =
            Options::new("Question", "topic", &self.topic, TOPICS).styled(OptionsStyle::Tabs);
        Ok(Report {
            verdict: Verdict::exact(id, figure, hits.map(f64::from), sentence),
            beside: Vec::new(),
            inputs: [tabs.into()]
                .into_iter()
                .chain(sections.into_iter().map(Block::from))
                .collect(),
            results,
        })
    }

    fn run(&mut self, command: Command, value: &Value, scenario: &mut Scenario) -> Result<()> {
        command.run(self, value, scenario)
    }

    fn about(inputs: &Inputs) -> Option<Self> {
        units::about(inputs)
    }

    fn take(&mut self, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
        units::take(self, role, inputs, unit)
    }

    fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        units::give(self, role, scenario, unit)
    }
}

/// For the time at `place`, with a slider that ends at `longest`.
fn seconds(place: &str, label: &'static str, value: f64, longest: f64) -> Control {
    let field = Field::decimal("", label, 0.0, MAX_SECONDS).unit("s").in_steps_of(0.1);
    Control::new(&field, value).span(0.0, longest).does(Action::write(place))
}

fn weapon_picker(answer: &Answer, label: &str, place: &str, item: &str) -> Pick {
    let for_air = answer.armoury.weapons.iter().filter(|weapon| !weapon.is_for_buildings());
    Pick::new(label, place, &WEAPONS, item).only(for_air.map(|it| it.id.to_string()).collect())
}

fn underground(answer: &Answer) -> Control {
    Control::new(&Field::switch("", "Underground"), answer.armoury.underground)
        .does(Action::command(Command::Underground))
}

fn target(question: &Question) -> Section {
    let item = &question.aircraft;
    let tweak = |key| Block::Tweak(AIRCRAFT_TYPES.path(item, key));
    Section::new("target", "Target")
        .note(Block::clone_link(&AIRCRAFT_TYPES, item, Action::write("aircraft")))
        .with(Pick::new("Aircraft", "aircraft", &AIRCRAFT_TYPES, item))
        .with(Block::Group(vec![tweak("resistance"), tweak("recovery_shift")]))
}
