//! What the command line says of a spreadsheet, for `import` and `--with` alike.

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Preview;
use hitsplat_engine::problem::Problem;
use hitsplat_engine::values::Notation;
use hitsplat_sheets::tables::Answers;
use hitsplat_sheets::{Mapping, Role, Sheet};

use super::{all, pair};

#[derive(Args)]
#[command(next_help_heading = "Spreadsheets")]
pub struct SheetOptions {
    /// The game's item that your own rows copy, where they have no "Based on"
    #[arg(long, value_name = "ITEM")]
    base: Option<String>,
    /// The table that a spreadsheet is [default: the likeliest]
    #[arg(long)]
    pub(super) table: Option<String>,
    /// Say what a column holds, as in "Mt=Strength", or leave it out with "Mt="
    #[arg(long, value_name = "HEADING=VALUE", value_parser = pair)]
    pub(super) column: Vec<(String, String)>,
    /// Choose how something in your own game's sheet is read, as in "ranges:Reach=second"
    #[arg(long, value_name = "FINDING=CHOICE", value_parser = pair)]
    pub(super) read: Vec<(String, String)>,
    /// Settle what 12.000 and 12,000 mean, where the sheet does not show it
    #[arg(long, value_name = "MARK")]
    decimal_mark: Option<DecimalMark>,
}

#[derive(Clone, Copy, ValueEnum)]
enum DecimalMark {
    #[value(alias = ".")]
    Point,
    #[value(alias = ",")]
    Comma,
}

impl SheetOptions {
    pub fn game(&self, sheet: &Sheet) -> Option<&'static Game> {
        sheet.game(hitsplat_core::GAMES, self.base.as_deref())
    }

    pub fn import(&self, sheet: &Sheet, scenario: &Scenario) -> Result<Preview> {
        let mapping = self.mapping(sheet, scenario)?;
        sheet.import(scenario, &mapping).map_err(|problems| {
            let advice = advice(sheet, scenario, &mapping);
            anyhow!("{}{advice}", all(problems))
        })
    }

    /// For a sheet of the user's own game.
    pub(super) fn answers(&self) -> Answers {
        let mark = self.decimal_mark.and_then(|mark| mark.to_possible_value());
        let mark = mark.map(|mark| ("decimal-mark".into(), mark.get_name().into()));
        mark.into_iter().chain(self.read.iter().cloned()).collect()
    }

    fn mapping(&self, sheet: &Sheet, scenario: &Scenario) -> Result<Mapping> {
        let mut mapping = match &self.table {
            Some(name) => {
                sheet.mapping(scenario, hitsplat_sheets::table(&scenario.catalogue, name)?)
            }
            None => sheet.guess_with_base(scenario, self.base.as_deref()),
        };
        let columns = sheet.columns(&mapping);
        for (heading, role) in &self.column {
            let headed = columns.iter().position(|it| it.heading.eq_ignore_ascii_case(heading));
            let place = headed.or_else(|| columns.iter().position(|it| it.letter == *heading));
            let place = place.ok_or_else(|| {
                Problem::unknown("column", heading, columns.iter().map(|it| &it.heading))
            })?;
            let role = (!role.is_empty()).then(|| Role::named(&mapping.table, role)).transpose()?;
            mapping.assign(place, role);
        }
        mapping.base.clone_from(&self.base);
        mapping.notation = self.decimal_mark.map(|mark| match mark {
            DecimalMark::Point => Notation::DecimalPoint,
            DecimalMark::Comma => Notation::DecimalComma,
        });
        Ok(mapping)
    }
}

/// The options that answer what a refused sheet leaves open, each on a new line.
fn advice(sheet: &Sheet, scenario: &Scenario, mapping: &Mapping) -> String {
    let questions = sheet.questions(scenario, mapping);
    let mut lines = Vec::new();
    if sheet.has_unread_columns(mapping) {
        let table = &mapping.table.name;
        lines.push(format!(
            "It was read as --table {table}. --column \"HEADING=VALUE\" says what a column holds, and \"HEADING=\" leaves it out."
        ));
    }
    if questions.needs_a_decimal_mark && mapping.notation.is_none() {
        lines.push("Or give --decimal-mark point, or --decimal-mark comma.".into());
    }
    if let Some(base) = questions.suggested_base.filter(|_| mapping.base.is_none()) {
        lines.push(format!("Choose with --base, as in --base \"{}\".", base.id));
        let suggested = mapping.clone().with_suggestion(Some(base));
        if let Ok(Preview { report, .. }) = sheet.import(scenario, &suggested) {
            lines.extend(report.inheritances.iter().map(|it| format!("With that, {it}")));
        }
    }
    lines.iter().map(|line| format!("\n{line}")).collect()
}
