//! "Why 11?": the rules' own lines, with the dice that fell and the values that were put in.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Explanation, Row, Tone};
use hitsplat_engine::scenario::names::{shortened, without_controls};

use super::{figure, in_words};
use crate::event::Note;
use crate::fight::whole;
use crate::machine::program::{Shows, Type};
use crate::machine::rolls::Roll;
use crate::{Event, EventKind, Rulebook};

/// Up to here a float holds every whole number.
const LARGEST_PART: f64 = 9e15;
const LONGEST_LABEL: usize = 200;

impl Rulebook {
    pub(super) fn explanation(&self, event: &Event) -> Option<Explanation> {
        let mut rows = self.rows(event.shown.as_ref().map_or(&[], |shown| &shown.trail));
        let mut total = None;
        let question = match event.kind {
            EventKind::Deal { ref from, asked, dealt, .. } => {
                total = settle(
                    &mut rows,
                    asked,
                    dealt,
                    &format!("No more {} to take", in_words(from)),
                    Tone::Hit,
                );
                format!("Why {}?", figure(dealt))
            }
            EventKind::Heal { asked, healed, .. } => {
                total = settle(&mut rows, asked, healed, "Not past full health", Tone::Health);
                format!("Why {}?", figure(healed))
            }
            EventKind::Miss { .. } => "Why a miss?".into(),
            EventKind::Say { ref word, .. } => format!("Why “{word}”?"),
            EventKind::Change { to, .. } => format!("Why {}?", figure(to)),
            EventKind::Mishap(ref mishap) => {
                let lines = self.world.stage.program.rules.lines();
                let text = mishap.line.and_then(|line| lines.clone().nth(line as usize - 1));
                let row = Row::new(label(text.unwrap_or("In a cell")), "cannot be worked out");
                rows.push(Row {
                    line: mishap.line,
                    detail: mishap.message.clone(),
                    tone: Tone::Warning,
                    ..row
                });
                "Why did it stop?".into()
            }
            EventKind::Move { .. } | EventKind::Fall { .. } | EventKind::More { .. } => {
                return None;
            }
        };
        Some(Explanation { question, about: self.sentence(event)?, rows, total })
    }

    /// A row for each line that ran. Dice and values that were looked up are its detail.
    fn rows(&self, trail: &[Note]) -> Vec<Row> {
        let program = &self.world.stage.program;
        let mut rows = Vec::new();
        let mut details: Vec<String> = Vec::new();
        for note in trail {
            let (site, value) = match note {
                Note::Site { site, value } => (program.sites[*site as usize], *value),
                Note::Roll { roll, faces, result } => {
                    details.push(rolled(*roll, faces, *result));
                    continue;
                }
                Note::Gap => {
                    rows.push(Row {
                        tone: Tone::Muted,
                        ..Row::new("Earlier lines are left out", "")
                    });
                    continue;
                }
            };
            let text = label(site.span.of(&program.rules));
            let (shown, tone) = match site.shows {
                Shows::Part(holds) => {
                    let detail = format!("{text} is {}", self.shown(value, holds));
                    details.extend((!details.contains(&detail)).then_some(detail));
                    continue;
                }
                Shows::Value(holds) => (self.shown(value, holds), Tone::Plain),
                Shows::Test(true) => ("applies".into(), Tone::Plain),
                Shows::Test(false) => ("skipped".into(), Tone::Muted),
                Shows::Line | Shows::Start | Shows::Open | Shows::Close(_) => {
                    (String::new(), Tone::Plain)
                }
            };
            let detail = core::mem::take(&mut details).join("; ");
            rows.push(Row { line: Some(site.line), detail, tone, ..Row::new(text, shown) });
        }
        rows
    }

    pub(super) fn shown(&self, value: f64, holds: Type) -> String {
        match holds {
            Type::Number | Type::Any => figure(value),
            Type::Word | Type::Row(_) if value == 0.0 => "empty".into(),
            Type::Word | Type::Row(_) => self.world.stage.program.words.spelling(value).to_string(),
            Type::Fighter => match (value as usize).checked_sub(1) {
                Some(fighter) => self.world.members[fighter].who.name.to_string(),
                None => "nobody".into(),
            },
        }
    }
}

fn label(source: &str) -> String {
    without_controls(&shortened(source.trim(), LONGEST_LABEL))
}

fn rolled(roll: Roll, faces: &[u64], result: f64) -> String {
    let listed =
        |faces: &[u64], between| faces.iter().map(u64::to_string).collect::<Vec<_>>().join(between);
    match roll {
        Roll::Chance(_) => format!("{roll} {}", if result == 0.0 { "failed" } else { "succeeded" }),
        Roll::Pool(pool) if faces.len() > 1 => {
            let (kept, dropped) = faces.split_at(pool.kept() as usize);
            let sum =
                if kept.len() > 1 { format!("{} = ", listed(kept, " + ")) } else { String::new() };
            let rest = if dropped.is_empty() {
                String::new()
            } else {
                format!(", dropping {}", listed(dropped, ", "))
            };
            format!("{roll} rolled {sum}{}{rest}", figure(result))
        }
        Roll::Pool(_) | Roll::Between { .. } => format!("{roll} rolled {}", figure(result)),
    }
}

/// Adds the way from the amount on the last row to the number on the splat, and gives that.
fn settle(rows: &mut Vec<Row>, asked: f64, result: f64, limit: &str, tone: Tone) -> Option<i64> {
    let part = |amount: f64| amount.clamp(-LARGEST_PART, LARGEST_PART) as i64;
    let rounded = libm::floor(asked);
    if rounded != asked {
        rows.push(Row::new("Rounded down", figure(rounded)));
    }
    let last = rows.last_mut()?;
    last.part = Some(part(rounded));
    last.tone = tone;
    let mut adjust = |reason: &str, value: f64, part: i64| {
        rows.push(Row { part: Some(part), tone: Tone::Muted, ..Row::new(reason, figure(value)) });
    };
    if result != rounded {
        let reason = if rounded < 0.0 { "Never less than 0" } else { limit };
        adjust(reason, result - rounded, part(result) - part(rounded));
    }
    let splat = whole(result);
    if f64::from(splat) != result {
        adjust("Shown on the map as", splat.into(), i64::from(splat) - part(result));
    }
    Some(splat.into())
}
