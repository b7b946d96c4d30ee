//! The controls with which a study is set up.

use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::edit::Slot;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::{parse_amount, parse_percentage};
use hitsplat_lab::{Axis, Matchups, Measure, Member, Metric, Number, Question, Roster};
use yew::prelude::*;

use super::running::revise;
use crate::state::{EditorContext, use_editor_context};
use crate::ui::{Choice, Labelled, Picker, Select, TextField};

/// The scenario's lab set-up, and what it can refer to.
pub struct Questions {
    pub context: EditorContext,
    pub setup: Question,
    pub roster: Rc<Roster>,
}

#[hook]
pub fn use_questions() -> Questions {
    use_questions_with(|setup, _, _| setup.clone())
}

/// `defaults` fills in what the user has not chosen, so that the controls show what is played.
#[hook]
pub fn use_questions_with(defaults: fn(&Question, &Scenario, &Roster) -> Question) -> Questions {
    let context = use_editor_context();
    let start = context.state().workspace.fight.start.clone();
    let roster = use_memo(start.clone(), Roster::at);
    let setup = use_memo((context.clone(), start), |(context, _)| {
        let chosen = Question::of(&context.scenario).unwrap_or_default().kept_to(&roster);
        defaults(&chosen, &context.scenario, &roster)
    });
    Questions { setup: Question::clone(&setup), context, roster }
}

/// A target or a bound, as it is typed in the page.
pub fn parse_for(metric: &Metric, text: &str) -> Result<f64> {
    if metric.is_chance() { parse_percentage(text) } else { parse_amount(text) }
}

pub type WhichAxis = fn(&mut Question) -> &mut Option<Axis>;

impl Questions {
    pub(super) fn select(
        &self,
        label: impl Into<AttrValue>,
        options: Vec<String>,
        chosen: usize,
        set: impl Fn(&mut Question, usize) + 'static,
    ) -> Html {
        let label = label.into();
        let options: Vec<_> = options.into_iter().map(AttrValue::from).collect();
        html!(
            <Labelled label={&label}>
                <Select {label} {options} {chosen} on_choose={self.context.on_lab(set)} />
            </Labelled>
        )
    }

    pub fn fights(&self) -> Html {
        let now = self.setup.fights().unwrap_or(1);
        let mut counts = vec![200, 1_000, 10_000, 100_000, 1_000_000, now];
        tiny_sort::stable::sort(&mut counts);
        counts.dedup();
        let options = counts.iter().map(grouped).collect();
        let chosen = counts.partition_point(|it| *it < now);
        html! {
            if self.context.scenario.game.generator.is_some() {
                {self.select(
                    "Fights each",
                    options,
                    chosen,
                    move |setup, index| setup.fights = Some(counts[index]),
                )}
            }
        }
    }

    pub fn metric(&self, usual: Measure) -> Html {
        let sides = &self.roster.sides;
        let clock = &self.context.scenario.game.clock;
        let all = self.roster.metrics();
        let now = self.roster.metric(self.setup.metric.as_ref(), usual).ok();
        let options = all.iter().map(|metric| metric.label(sides, clock)).collect();
        let chosen = all.iter().position(|metric| Some(metric) == now.as_ref()).unwrap_or(0);
        self.select("Measure", options, chosen, move |it, index| {
            it.metric = Some(all[index].clone());
            it.target = None;
        })
    }

    /// The set-up, with the fight's first number as `x` if none has been chosen.
    pub fn with_a_number(&self) -> Question {
        let first =
            || self.roster.numbers(&self.context.scenario).find(|number| !number.knob.field.minor);
        let x =
            self.setup.x.clone().or_else(|| first().map(|number| Axis::along(number.knob.path)));
        Question { x, ..self.setup.clone() }
    }

    /// `axis` is the one on show, which may be a default.
    pub fn number(&self, label: &'static str, axis: Option<Axis>, which: WhichAxis) -> Html {
        let roster = self.roster.clone();
        let scenario = self.context.scenario.clone();
        let number = axis.as_ref().and_then(|axis| roster.number(&scenario, &axis.path).ok());
        let inputs = self.context.inputs.clone();
        let choices = move |()| {
            let mut numbers: Vec<_> =
                roster.numbers(&scenario).chain(roster.distance_number()).collect();
            tiny_sort::stable::sort_by_key(&mut numbers, |number| number.knob.field.minor);
            let choice = |it: Number| {
                let mut detail = format!("now {}", it.knob.field.show(&it.knob.value));
                if let Some(clause) = scenario.game.editor.why_unused(&inputs, &it.knob) {
                    detail += &format!(". No effect: {clause}.");
                }
                Choice { name: it.label(), id: it.knob.path, detail, ..Choice::default() }
            };
            numbers.into_iter().map(choice).collect()
        };
        let on_pick =
            self.context.on_lab(move |setup, path| *which(setup) = Some(Axis::along(path)));
        let current = number.as_ref().map_or("Choose a number…".into(), Number::label);
        html! {
            <>
                <Picker {label} {current} {choices} {on_pick} />
                if let Some((axis, number)) = axis.zip(number) {
                    <div class="row ends">
                        {self.end(
                            "From",
                            &axis,
                            &number,
                            which,
                            |axis| &mut axis.from,
                            Axis::usual_range(&self.context.scenario, &number).0,
                        )}
                        {self.end(
                            "To",
                            &axis,
                            &number,
                            which,
                            |axis| &mut axis.to,
                            Axis::usual_range(&self.context.scenario, &number).1,
                        )}
                    </div>
                }
            </>
        }
    }

    fn end(
        &self,
        label: &'static str,
        axis: &Axis,
        number: &Number,
        which: WhichAxis,
        end: fn(&mut Axis) -> &mut Option<f64>,
        usual: f64,
    ) -> Html {
        let axis = axis.clone();
        let field = number.knob.field.clone();
        let value = field.show(&field.nearest(end(&mut axis.clone()).unwrap_or(usual)));
        let on_commit = self.context.on_edit(move |scenario, text: String| -> Result<()> {
            let mut axis = axis.clone();
            *end(&mut axis) = field.parse_as_shown(&text)?.as_f64();
            revise(scenario, |setup| *which(setup) = Some(axis));
            Ok(())
        });
        html!(
            <label>
                <span class="label">{label}</span>
                <TextField {label} {value} {on_commit} />
            </label>
        )
    }

    pub fn target(&self) -> Html {
        let metric = self
            .roster
            .metric(self.setup.metric.as_ref(), Measure::Share)
            .unwrap_or(Measure::Steps.overall());
        let value = self
            .setup
            .target
            .or(metric.is_chance().then_some(0.5))
            .map(|it| metric.show(it))
            .unwrap_or_default();
        let on_commit = self.context.on_edit(move |scenario, text: String| -> Result<()> {
            let target = parse_for(&metric, &text)?;
            metric.check_value(target)?;
            revise(scenario, |setup| setup.target = Some(target));
            Ok(())
        });
        html!(
            <Labelled label="Should be"><TextField label="Target" {value} {on_commit} /></Labelled>
        )
    }

    pub fn member(&self) -> Option<&Member> {
        self.roster.member(self.setup.unit.as_deref()).ok()
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        self.member().map(|unit| unit.slots(&self.context.scenario)).unwrap_or_default()
    }

    pub fn unit(&self) -> Html {
        let units = self.roster.units.clone();
        let chosen = units.iter().position(|unit| Some(unit) == self.member()).unwrap_or(0);
        let options = units.iter().map(|unit| unit.name.clone()).collect();
        self.select("Unit", options, chosen, move |setup, index| {
            setup.unit = Some(units[index].id.clone());
            setup.rival = None;
            setup.slot = None;
            setup.entrants = None;
            setup.allowed = None;
            if let Some(situations) = &mut setup.situations {
                situations.hulls = None;
                situations.opponents = None;
            }
        })
    }

    pub fn rival(&self) -> Html {
        let Ok([unit, rival]) = Matchups::opponents(&self.roster, &self.setup) else {
            return Html::default();
        };
        let enemies = self.roster.units.iter().filter(|other| other.side != unit.side);
        let rivals: Vec<_> = enemies.cloned().collect();
        let chosen = rivals.iter().position(|other| other == rival).unwrap_or(0);
        let options = rivals.iter().map(|unit| unit.name.clone()).collect();
        let unit = self.setup.unit.clone();
        self.select("Against", options, chosen, move |it, index| {
            it.unit.clone_from(&unit);
            it.rival = Some(rivals[index].id.clone())
        })
    }

    /// `whole` names the choice of no slot, where that is one.
    pub fn slot(&self, whole: Option<&'static str>) -> Html {
        let slots = self.slots();
        let options = whole
            .map(String::from)
            .into_iter()
            .chain(slots.into_iter().map(|slot| slot.label))
            .collect();
        let first = usize::from(whole.is_some());
        let usual = || Some(self.member()?.first_slot_with_a_choice(&self.context.scenario));
        let chosen = self.setup.slot.or_else(|| whole.is_none().then(usual)?);
        let unit = self.setup.unit.clone();
        let scenario = self.context.scenario.clone();
        let roster = self.roster.clone();
        self.select("Vary", options, chosen.map_or(0, |slot| slot + first), move |setup, index| {
            setup.unit.clone_from(&unit);
            setup.vary(&scenario, &roster, index.checked_sub(first));
        })
    }
}
