//! The controls that choose a roster, its situations, and what it costs.

use hitsplat_engine::Scenario;
use hitsplat_engine::edit::Slot;
use hitsplat_engine::present::words::{counted, decimal, some_of};
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::{parse_amount, parse_count};
use hitsplat_lab::{
    CostColumn, Entry, MAX_ENTRANTS, Matchups, Member, Prices, Question, Situations, SlotItems,
};
use serde_json::Value;
use yew::prelude::*;

use super::checklist::{Checklist, Ticked};
use super::questions::Questions;
use super::running::revise;
use crate::keep::library::SaveKind;
use crate::ui::{Choice, Labelled, TextField, unless_blank};

/// What is varied when no slot is.
const WHOLE_UNITS: &str = "Whole units, as fitted";

type WhichItems = fn(&mut Situations) -> &mut Option<SlotItems>;
type WhichNumbers = fn(&mut Situations) -> &mut Vec<u32>;

impl Questions {
    /// A change that also keeps the defaults on show, which it would make no sense without.
    pub fn on_settled<E>(&self, change: impl Fn(&mut Question, E) + 'static) -> Callback<E> {
        let settle = self.settler();
        self.context.on_lab(move |question, event| {
            settle(question);
            change(question, event);
        })
    }

    fn settler(&self) -> impl Fn(&mut Question) + use<> {
        let Question { unit, slot, situations, .. } = self.setup.clone();
        let situations = situations.filter(|it| *it != Situations::default());
        move |question| {
            question.unit.clone_from(&unit);
            question.slot = slot;
            if situations.is_some() {
                question.situations.clone_from(&situations);
            }
        }
    }

    /// Who is matched, and where.
    pub fn roster_controls(&self) -> Html {
        html!(<>{self.contestants()}{self.situations()}</>)
    }

    /// Who is matched.
    pub fn contestants(&self) -> Html {
        html! {
            <>
                {self.unit()}
                {self.rival()}
                {self.slot(Some(WHOLE_UNITS))}
                {self.mirror_hint()}
                {self.entrants()}
            </>
        }
    }

    /// "Against" alone would suggest that the rival keeps its own fit.
    fn mirror_hint(&self) -> Option<Html> {
        let situations = self.setup.situations.clone().unwrap_or_default();
        let is_duel = situations.opponents.is_none() && situations.scenarios.is_empty();
        let [unit, rival] = Matchups::seats(&self.roster, &self.setup).ok().filter(|_| is_duel)?;
        let slot = self.slots().into_iter().nth(self.setup.slot?)?;
        let hint = format!(
            "Both duel as {}, and differ only in “{}”. To face {} as it is, choose Opponents in Niches.",
            unit.name, slot.label, rival.name
        );
        Some(html!(<p class="hint">{hint}</p>))
    }

    pub fn entrants(&self) -> Html {
        let (scenario, roster) = (self.context.scenario.clone(), self.roster.clone());
        let question = self.setup.clone();
        let choices = move |()| {
            let eligible = Matchups::eligible(&scenario, &roster, &question).into_iter();
            eligible.map(|Entry { id, name }| Choice { id, name, ..Choice::default() }).collect()
        };
        let fitting = Matchups::fitting(&self.context.scenario, &self.roster, &self.setup);
        let usual: Vec<_> = fitting.into_iter().take(MAX_ENTRANTS).map(|entry| entry.id).collect();
        let (current, chosen) = match self.setup.entrants.clone() {
            Some(chosen) => (format!("{} chosen", chosen.len()), chosen),
            None => (format!("All {} that fit", usual.len()), usual.clone()),
        };
        let on_change = self.on_settled(move |question, Ticked { ids, .. }| {
            // With neither a slot nor entrants, it would look as if nothing had been chosen.
            question.entrants = (ids != usual || question.slot.is_none()).then_some(ids);
        });
        html! {
            <Labelled label="Entrants">
                <Checklist label="Entrants" {current} {choices} {chosen} {on_change} />
            </Labelled>
        }
    }

    pub fn situations(&self) -> Html {
        let rival = Matchups::opponents(&self.roster, &self.setup).ok().map(|[_, rival]| rival);
        let asked = self.setup.situations.clone().unwrap_or_default();
        let carrier = self.member().filter(|_| self.setup.slot.is_some());
        html! {
            <fieldset class="situations stack">
                <legend>{"Situations, in every combination"}</legend>
                {self.slot_items("Carried by", carrier, self.setup.slot, |it| &mut it.hulls)}
                {self.slot_items("Opponents", rival, None, |it| &mut it.opponents)}
                if self.roster.distance().is_some() || !asked.distances.is_empty() {
                    {self.numbers("Distances", "tiles, as in 1, 4, 8", |it| &mut it.distances)}
                }
                {self.numbers("Group sizes", "as in 1, 3, 5", |it| &mut it.groups)}
                if carrier.is_some() || !asked.scenarios.is_empty() { {self.saved_scenarios()} }
            </fieldset>
        }
    }

    /// Items for the slot that says what a unit is, such as its hull, unless that is `taken`.
    fn slot_items(
        &self,
        label: &'static str,
        unit: Option<&Member>,
        taken: Option<usize>,
        which: WhichItems,
    ) -> Html {
        let scenario = self.context.scenario.clone();
        let asked = which(&mut self.setup.situations.clone().unwrap_or_default()).clone();
        let slot = unit.and_then(|unit| {
            let index = asked.as_ref().map(|asked| asked.slot);
            let chosen = index
                .and_then(|it| unit.slots_beside(&scenario, taken).into_iter().enumerate().nth(it));
            chosen.or_else(|| unit.hull_slot(&scenario, taken))
        });
        let Some((index, slot)) = slot else { return Html::default() };
        let chosen = asked.map(|asked| asked.items).unwrap_or_default();
        let names = choices_of(&scenario, &slot, chosen.iter());
        let current = summary(names.iter().map(|it| &*it.name));
        let choices = move |()| choices_of(&scenario, &slot, slot.options.iter());
        let on_change = self.on_settled(move |question, Ticked { ids, .. }| {
            *which(question.situations.get_or_insert_default()) =
                (!ids.is_empty()).then_some(SlotItems { slot: index, items: ids });
        });
        html! {
            <Labelled {label}><Checklist {label} {current} {choices} {chosen} {on_change} /></Labelled>
        }
    }

    fn numbers(&self, label: &'static str, hint: &'static str, which: WhichNumbers) -> Html {
        let mut shown = self.setup.situations.clone().unwrap_or_default();
        let value = which(&mut shown).iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        let settle = self.settler();
        let on_commit = self.context.on_edit(move |scenario, text: String| -> Result<()> {
            let parts = text.split([',', ';', ' ']).filter(|part| !part.is_empty());
            let numbers = parts.map(|part| parse_count(part, u32::MAX));
            let mut numbers = numbers.collect::<Result<Vec<_>>>()?;
            tiny_sort::stable::sort(&mut numbers);
            numbers.dedup();
            let mut situations = shown.clone();
            *which(&mut situations) = numbers;
            situations.check()?;
            revise(scenario, |question| {
                settle(question);
                question.situations = Some(situations);
            });
            Ok(())
        });
        html!(<Labelled {label}><TextField {label} {value} {on_commit} /><small>{hint}</small></Labelled>)
    }

    fn saved_scenarios(&self) -> Html {
        let taken = self.setup.situations.clone().unwrap_or_default().scenarios;
        let on_choose = self.on_settled(|question, scenarios| {
            question.situations.get_or_insert_default().scenarios = scenarios;
        });
        self.other_scenarios("Other fights", taken, |_| true, on_choose)
    }

    /// Each is copied into the question, so that a link carries it.
    pub fn other_scenarios(
        &self,
        label: &'static str,
        taken: Vec<Value>,
        is_of_use: fn(&Scenario) -> bool,
        on_choose: Callback<Vec<Value>>,
    ) -> Html {
        let game = self.context.scenario.game;
        let chosen: Vec<_> = taken.iter().map(|json| name_of(json).to_owned()).collect();
        let current = summary(chosen.iter().map(String::as_str));
        let own_name = self.context.scenario.name.clone();
        let on_offer = move || {
            let saved =
                SaveKind::Saved.entries(game).into_iter().filter(|it| !it.stored.is_deleted());
            let saved = saved.filter_map(|entry| Scenario::parse(&[game], &entry.file_text()).ok());
            let saved = saved.map(|scenario| (scenario, "Saved in this browser"));
            let mut all: Vec<_> =
                taken.iter().map(|json| (json.clone(), "In this study")).collect();
            for (mut scenario, origin) in saved.chain(game.presets().map(|it| (it, "Ready made"))) {
                let is_listed = all.iter().any(|(json, _)| name_of(json) == scenario.name);
                if !is_listed && scenario.name != own_name && is_of_use(&scenario) {
                    scenario.lab = Value::Null;
                    all.push((scenario.to_json(), origin));
                }
            }
            all
        };
        let to_list = on_offer.clone();
        let choices = move |()| {
            let choice = |(json, origin): (Value, &str)| {
                let name = name_of(&json).to_owned();
                Choice { id: name.clone(), name, detail: origin.into(), ..Choice::default() }
            };
            to_list().into_iter().map(choice).collect()
        };
        let on_change = on_choose.reform(move |Ticked { ids, .. }| {
            let all = on_offer().into_iter().map(|(json, _)| json);
            all.filter(|json| ids.iter().any(|id| id == name_of(json))).collect()
        });
        html! {
            <Labelled {label}><Checklist {label} {current} {choices} {chosen} {on_change} /></Labelled>
        }
    }

    /// For the table of the slot that is varied.
    pub fn cost_column(&self) -> Html {
        let slots = self.slots();
        let slot = self.setup.slot.and_then(|index| slots.get(index..=index));
        self.cost_columns(slot.unwrap_or_default())
    }

    fn cost_columns(&self, slots: &[Slot]) -> Html {
        let all = Prices::of_slots(&self.context.scenario, &self.setup, slots).unwrap_or_default();
        let is_alone = all.len() == 1;
        let column = |prices: Prices| {
            let label = match is_alone {
                true => "Cost column".into(),
                false => format!("{} cost", prices.table.title),
            };
            let fields: Vec<_> = Prices::columns(&prices.table).cloned().collect();
            let chosen = fields.iter().position(|field| Some(field) == prices.field.as_ref());
            let names = fields.iter().map(|field| field.label.to_string());
            let options = ["Prices of my own".into()].into_iter().chain(names).collect();
            self.select(label, options, chosen.map_or(0, |it| it + 1), move |question, index| {
                let field = index.checked_sub(1).map(|index| fields[index].key.to_string());
                let column = field.map_or_else(|| prices.as_own(), CostColumn::Field);
                question
                    .costs
                    .get_or_insert_default()
                    .insert(prices.table.name.to_string(), column);
            })
        };
        all.into_iter().map(column).collect()
    }

    /// What a search for a whole fit may spend, and take.
    pub fn limits(&self) -> Html {
        let slots = self.slots();
        let value = self.setup.budget.map(|budget| decimal(budget, 6)).unwrap_or_default();
        let on_commit = self.context.on_edit(|scenario, text: String| -> Result<()> {
            let budget = unless_blank(text).as_deref().map(parse_amount).transpose()?;
            revise(scenario, |question| question.budget = budget);
            Ok(())
        });
        let chosen = self.setup.allowed.clone();
        let current =
            chosen.as_ref().map_or("Anything".into(), |it| counted(it.len(), "item", "items"));
        let cost_columns = self.setup.budget.map(|_| self.cost_columns(&slots));
        let scenario = self.context.scenario.clone();
        let choices = move |()| {
            let tables = scenario.catalogue.item_tables();
            let used = tables.filter(|table| slots.iter().any(|slot| slot.table == table.name));
            let choices = used.flat_map(|table| {
                scenario.items(table).into_iter().map(|item| Choice::of(item, &*table.noun))
            });
            choices.collect()
        };
        let on_change = self
            .context
            .on_lab(|question, Ticked { ids, is_all }| question.allowed = (!is_all).then_some(ids));
        html! {
            <>
                <Labelled label="Allowed">
                    <Checklist label="Allowed" {current} {choices} {chosen} {on_change} />
                </Labelled>
                <Labelled label="Budget">
                    <TextField label="Budget" {value} {on_commit} />
                    <small>{"blank for no limit"}</small>
                </Labelled>
                {cost_columns}
            </>
        }
    }
}

fn name_of(scenario: &Value) -> &str {
    scenario["name"].as_str().unwrap_or("Untitled")
}

fn summary<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    if names.len() == 0 { "Choose…".into() } else { some_of(names) }
}

fn choices_of<'a>(
    scenario: &Scenario,
    slot: &Slot,
    ids: impl Iterator<Item = &'a String>,
) -> Vec<Choice> {
    let Ok(table) = scenario.catalogue.table(&slot.table) else { return Vec::new() };
    ids.map(|id| Choice::of(scenario.item(table, id), "")).collect()
}
