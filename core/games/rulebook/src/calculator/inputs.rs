//! The controls: who the two are, what they have, and the numbers of all that.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Action, Block, Button, ButtonStyle, Pick, Section};
use hitsplat_engine::scenario::Scenario;

use super::lineup::{A, B, Lineup};
use super::{Command, Duellist, Question};
use crate::catalogue::{SETTINGS, label};
use crate::names::name_in_rules;
use crate::sheet::UNITS;

pub fn controls(question: &Question, lineup: &Lineup, scenario: &Scenario) -> Result<Vec<Block>> {
    let mut sections = vec![
        duellist(lineup, scenario, A, &question.attacker)?,
        duellist(lineup, scenario, B, &question.target)?,
    ];
    let settings = scenario.catalogue.table(SETTINGS)?;
    if !settings.fields.is_empty() {
        let sliders =
            settings.fields.iter().map(|field| Block::Tweak(settings.path("", &field.key)));
        sections.push(Section::new("settings", "Settings").with(Block::Group(sliders.collect())));
    }
    Ok(sections.into_iter().map(Block::from).collect())
}

fn duellist(
    lineup: &Lineup,
    scenario: &Scenario,
    seat: usize,
    asked: &Duellist,
) -> Result<Section> {
    let (place, command) =
        if seat == A { ("attacker", Command::Attacker) } else { ("target", Command::Target) };
    let units = scenario.catalogue.table(UNITS)?;
    let unit = &lineup.pair[seat].unit;
    let pick = Pick::new("Unit", "", units, unit).labelled();
    let mut picks = vec![Pick { action: Action::command(command), ..pick }.into()];
    let mut cards = vec![Block::item_card(units, unit, Action::Write(format!("{place}.unit")))];
    for slot in &lineup.slots {
        let table =
            scenario.catalogue.table(&name_in_rules(&lineup.setup.tables[slot.table].name))?;
        let held = lineup.held(seat, slot);
        let place = format!("{place}.with.{}", slot.column);
        let pick = Pick::new(&label(&slot.column), &place, table, held.unwrap_or_default());
        picks.push(Pick { may_be_empty: true, ..pick.labelled() }.into());
        cards.extend(held.map(|item| Block::item_card(table, item, Action::Write(place))));
    }
    let note = match *asked == Duellist::default() {
        _ if lineup.setup.fighters.is_empty() => "".into(),
        true => "taken from the fight".into(),
        false => {
            Block::from(Button::new("Use the fight’s", ButtonStyle::Link, Action::set(place, ())))
        }
    };
    Ok(Section::new(place, format!("Fighter {}", letter(seat)))
        .spaced()
        .note(note)
        .with(Block::Group(picks))
        .with(Block::Group(cards)))
}
