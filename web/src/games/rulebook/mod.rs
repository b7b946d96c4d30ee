//! Your game: the designer's own rules and tables, beside the fight that they make.

mod calculator;
mod fighter;
mod rules;
pub mod start;
mod tables;
mod unapplied;

use hitsplat_engine::Scenario;
use hitsplat_engine::values::Rows;
use hitsplat_rulebook::calculator::{Odds, may_be_quick, quick_odds};
use yew::prelude::*;

use super::GameUi;
use crate::download::lazy_module;
use crate::lab::{ExactOdds, Solver, Solving};
use crate::panels::Knobs;
use crate::state::{Panel, use_editor_context};
use crate::ui::Section;
pub use calculator::Calculator;

lazy_module!(rulebook_writing, "The rules editor",
    static RULES: fn() -> Html = || html!(<rules::Rules />));
lazy_module!(rulebook_tables, "The grid",
    static TABLES: fn() -> Html = || html!(<tables::Tables />));
lazy_module!(rulebook_odds, "The exact odds", static SOLVER: Solver = exact_odds);

pub static UI: GameUi = GameUi {
    above_panels: || html!(<start::StartBar />),
    editor: |piece| html!(<fighter::Editor {piece} />),
    sides_panel: || html!(<Settings />),
    panels: &[
        (Panel::Rules, || RULES.view(|draw| draw())),
        (Panel::Tables, || TABLES.view(|draw| draw())),
    ],
    solver: |scenario| may_be_quick(scenario).then_some(&SOLVER),
    stylesheet: include_str!("style.css"),
    detail: hitsplat_rulebook::detail,
    ..GameUi::PLAIN
};

/// A slider for each setting that the rules declare.
#[component]
fn Settings() -> Html {
    let context = use_editor_context();
    let mut tables = context.scenario.catalogue.item_tables();
    let settings = tables.find(|table| table.rows == Rows::Settings && !table.fields.is_empty());
    html! {
        if let Some(settings) = settings {
            <Section title="Settings"><Knobs subject={context.subject(settings, "")} /></Section>
        }
    }
}

fn exact_odds(scenario: &Scenario) -> Option<Solving> {
    let mut work = quick_odds(scenario).ok()?;
    let shown = |odds: Odds| {
        let reason = odds.mishap.map(|mishap| mishap.to_string());
        ExactOdds { wins: odds.wins, draws: odds.draws, undecided: odds.undecided, reason }
    };
    Some(Box::new(move || work().map(|odds| odds.ok().map(shown))))
}
