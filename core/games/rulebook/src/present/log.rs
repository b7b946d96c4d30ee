//! The log.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::present::{Line, Sentence, Tone, sentence};

use super::{figure, in_words};
use crate::catalogue::label;
use crate::event::Note;
use crate::machine::program::{Cell, Shows};
use crate::names::name_in_rules;
use crate::sheet::HP;
use crate::{Event, EventKind, Rulebook};

impl Rulebook {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let line = Line::new(self.sentence(event)?);
        Some(match event.kind {
            EventKind::Deal { ref from, dealt, .. } => {
                line.with(figure(dealt), if **from == *HP { Tone::Hit } else { Tone::Shield })
            }
            // Rules often heal by a share that is 0 for most.
            EventKind::Heal { healed: 0.0, .. } => return None,
            EventKind::Heal { healed, .. } => {
                line.with(format!("+{}", figure(healed)), Tone::Health)
            }
            EventKind::Miss { .. } => line.with("miss", Tone::Miss),
            EventKind::Say { .. } => line.with("", Tone::Effect),
            // With an arrow, as a bare figure there reads as damage.
            EventKind::Change { to, .. } => line.with(format!("→ {}", figure(to)), Tone::Effect),
            EventKind::Move { .. } | EventKind::More { .. } => line.with("", Tone::Muted),
            EventKind::Fall { .. } => line.with("", Tone::Kill),
            EventKind::Mishap(_) => line.with("", Tone::Warning),
        })
    }

    /// What the fighter has in the first of its slots that the rules read on their way here.
    fn item_used(&self, event: &Event, fighter: u32) -> Option<String> {
        let program = &self.world.stage.program;
        let fighter = self.world.index_of(fighter)?;
        let slot_read = |note: &Note| {
            let Note::Site { site, .. } = note else { return None };
            let site = program.sites[*site as usize];
            let Shows::Part(_) = site.shows else { return None };
            let (owner, _) = site.span.of(&program.rules).rsplit_once('.')?;
            let owner = name_in_rules(owner.strip_prefix("me.").unwrap_or(owner));
            program.tables[program.units].column(&owner)
        };
        let read: Vec<_> = event.shown.as_ref()?.trail.iter().filter_map(slot_read).collect();
        let (column, table) = program.slots.iter().find(|slot| read.contains(&slot.0))?;
        let Cell::Plain(word) = self.world.cell(fighter, *column) else { return None };
        let row = program.tables[*table].row(word)?;
        Some(label(&self.world.setup.tables[*table].rows[row].0))
    }

    pub(super) fn sentence(&self, event: &Event) -> Option<Sentence> {
        let with = |by| self.item_used(event, by).map_or(String::new(), |it| format!(" with {it}"));
        Some(match event.kind {
            EventKind::Deal { by, to, ref from, .. } => match (by == to, **from == *HP) {
                (true, true) => sentence![self.who(to)?, " takes damage"],
                (true, false) => sentence![self.who(to)?, " loses ", in_words(from)],
                (false, true) => sentence![self.who(by)?, " hits ", self.who(to)?, with(by)],
                (false, false) => {
                    let rest = format!("’s {}{}", in_words(from), with(by));
                    sentence![self.who(by)?, " hits ", self.who(to)?, rest]
                }
            },
            EventKind::Heal { by, to, .. } if by == to => sentence![self.who(by)?, " heals"],
            EventKind::Heal { by, to, .. } => sentence![self.who(by)?, " heals ", self.who(to)?],
            EventKind::Miss { by, target: Some(target) } => {
                sentence![self.who(by)?, " misses ", self.who(target)?, with(by)]
            }
            EventKind::Miss { by, target: None } => sentence![self.who(by)?, " misses"],
            EventKind::Say { by, ref word, .. } => sentence![self.who(by)?, format!(": {word}")],
            EventKind::Change { fighter, ref number, from, to } => {
                let way = if to > from { "rises" } else { "falls" };
                let change = format!(
                    "’s {} {way} from {} to {}",
                    in_words(number),
                    figure(from),
                    figure(to)
                );
                sentence![self.who(fighter)?, change]
            }
            EventKind::Move { fighter, from, to, towards } => {
                let tiles = counted(from.distance(to, self.grid()), "tile", "tiles");
                sentence![
                    self.who(fighter)?,
                    format!(" moves {tiles} towards "),
                    self.who(towards)?
                ]
            }
            EventKind::Fall { fighter } => sentence![self.who(fighter)?, " falls"],
            EventKind::Mishap(ref mishap) => sentence![mishap.to_string()],
            EventKind::More { count } => {
                sentence![format!(
                    "This turn had {}, too many to show",
                    counted(count, "more event", "more events")
                )]
            }
        })
    }
}
