//! What a contest came to: the odds, the forfeits, and links to the losses.

use std::collections::BTreeMap;

use hitsplat_engine::present::words::{counted, percent};
use hitsplat_lab::{Estimate, Rows};
use serde_json::{Value, json};

use super::fight::{Contest, Record, Verdict};
use super::program::quoted;
use crate::output::{Output, table};

pub fn of(contest: &Contest, records: &[Record], links: usize) -> Output {
    let report = Report { contest, records };
    let mut paragraphs = vec![table(&report.odds()), report.summary(), report.forfeits()];
    paragraphs.extend([0, 1].map(|contestant| report.losses(contestant, links)));
    paragraphs.retain(|text| !text.is_empty());
    Output { text: paragraphs.join("\n"), json: report.json(), rows: report.rows(), failed: false }
}

struct Report<'a> {
    contest: &'a Contest,
    records: &'a [Record],
}

fn share<'a>(records: impl Iterator<Item = &'a Record>, test: impl Fn(&Verdict) -> bool) -> Share {
    let passes: Vec<_> = records.map(|record| test(&record.verdict)).collect();
    let count = passes.iter().filter(|passes| **passes).count() as u32;
    let estimate = Estimate::share(count, passes.len() as u32).expect("each seat has a fight");
    Share { count, estimate }
}

#[derive(serde::Serialize)]
struct Share {
    count: u32,
    #[serde(flatten)]
    estimate: Estimate,
}

impl Report<'_> {
    fn name(&self, contestant: usize) -> &str {
        &self.contest.contestants[contestant].name
    }

    fn wins(&self, winner: usize) -> Share {
        share(self.records.iter(), |verdict| *verdict == Verdict::Won { winner })
    }

    fn wins_as(&self, winner: usize, seat: &str) -> Share {
        let seated = self.records.iter().filter(|record| record.seats[winner] == seat);
        share(seated, |verdict| *verdict == Verdict::Won { winner })
    }

    fn draws(&self) -> Share {
        share(self.records.iter(), |verdict| *verdict == Verdict::Drawn)
    }

    fn undecided(&self) -> Share {
        share(self.records.iter(), |verdict| matches!(verdict, Verdict::Undecided { .. }))
    }

    fn forfeit_count(&self, contestant: usize) -> usize {
        let forfeits = self.records.iter().flat_map(|record| &record.forfeits);
        forfeits.filter(|forfeit| forfeit.contestant == contestant).count()
    }

    /// Whether all seeds gave the same two fights.
    fn is_repetitive(&self) -> bool {
        let mut later = self.records.iter().zip(&self.records[2..]);
        self.records.len() > 2 && later.all(|(one, next)| one.digest == next.digest)
    }

    fn odds(&self) -> Rows {
        let seats = &self.contest.seats;
        let row = |label: String, Share { count, estimate }, more: [Value; 3]| {
            let Estimate { value, low, high, .. } = estimate;
            let figures = [value, low, high].map(|chance| json!(percent(chance)));
            [json!(label), json!(count)].into_iter().chain(figures).chain(more).collect()
        };
        let headings = ["", "Fights", "Odds", "Low (95%)", "High (95%)"].map(String::from);
        let by_seat = seats.iter().map(|seat| format!("As {seat}"));
        let headings = headings.into_iter().chain(by_seat).chain(["Forfeits".into()]);
        let wins = |contestant| {
            let [one, other] = [0, 1].map(|seat| self.wins_as(contestant, &seats[seat]).count);
            let more = [json!(one), json!(other), json!(self.forfeit_count(contestant))];
            row(format!("Won by {}", self.name(contestant)), self.wins(contestant), more)
        };
        vec![
            headings.map(Value::from).collect(),
            wins(0),
            wins(1),
            row("Draws".into(), self.draws(), Default::default()),
            row("Undecided".into(), self.undecided(), Default::default()),
        ]
    }

    fn summary(&self) -> String {
        let fights = counted(self.records.len(), "fight", "fights");
        let seeds = counted(self.records.len() / 2, "seed", "seeds");
        let mut text = format!("{fights}: {seeds}, each in both seats.\n");
        if self.is_repetitive() {
            text += "The seeds made no difference, so these are the same two fights over again.\n";
        }
        let mut reasons = BTreeMap::<_, usize>::new();
        for record in self.records {
            if let Verdict::Undecided { reason } = &record.verdict {
                *reasons.entry(reason).or_default() += 1;
            }
        }
        let reasons =
            reasons.iter().map(|(reason, count)| format!("{count} undecided: {reason}\n"));
        text + &reasons.collect::<String>()
    }

    /// The first of each kind, for each contestant.
    fn forfeits(&self) -> String {
        let mut kinds = BTreeMap::new();
        for record in self.records {
            for forfeit in &record.forfeits {
                let key = (forfeit.contestant, forfeit.fault.kind);
                kinds.entry(key).or_insert((0, record, &forfeit.fault.reason)).0 += 1;
            }
        }
        let line = |((contestant, _), (count, record, reason))| {
            let fights = counted(count, "fight", "fights");
            let first = place(record, contestant);
            format!("{} forfeited {fights}, first on {first}: {reason}\n", self.name(contestant))
        };
        kinds.into_iter().map(line).collect()
    }

    fn losses(&self, contestant: usize, most: usize) -> String {
        let loss = Verdict::Won { winner: 1 - contestant };
        let losses = self.records.iter().filter(|record| record.verdict == loss).take(most);
        let name = self.name(contestant);
        let line =
            |it: &Record| format!("{name} lost on {}:\n{}\n", place(it, contestant), it.link);
        losses.map(line).collect()
    }

    fn json(&self) -> Value {
        let contestant = |contestant| {
            let seats = self.contest.seats.iter();
            let seats = seats.map(|seat| (seat, json!(self.wins_as(contestant, seat))));
            json!({
                "name": self.name(contestant),
                "wins": self.wins(contestant),
                "wins_as": seats.collect::<Value>(),
                "forfeits": self.forfeit_count(contestant),
            })
        };
        json!({
            "contestants": [contestant(0), contestant(1)],
            "draws": self.draws(),
            "undecided": self.undecided(),
            "fights": self.records,
        })
    }

    /// One for each fight.
    fn rows(&self) -> Rows {
        let headings =
            ["Seed", "First’s seat", "Result", "Winner", "Ticks", "Forfeit", "Reason", "Link"];
        let row = |record: &Record| {
            let forfeits = || record.forfeits.iter().map(|forfeit| &forfeit.fault);
            let kinds: Vec<_> = forfeits().map(|fault| fault.kind.word()).collect();
            let mut reasons: Vec<_> = forfeits().map(|fault| &*fault.reason).collect();
            let (result, winner) = match &record.verdict {
                Verdict::Won { winner } => ("won", self.name(*winner)),
                Verdict::Drawn => ("drawn", ""),
                Verdict::Undecided { reason } => {
                    reasons.push(reason);
                    ("undecided", "")
                }
            };
            vec![
                json!(record.seed),
                json!(record.seats[0]),
                json!(result),
                json!(winner),
                json!(record.ticks),
                json!(kinds.join(" ")),
                json!(reasons.join(" ")),
                json!(record.link),
            ]
        };
        [headings.map(Value::from).into()].into_iter().chain(self.records.iter().map(row)).collect()
    }
}

/// As in "seed “dawn-3” as rook, after 12 ticks".
fn place(record: &Record, contestant: usize) -> String {
    let ticks = counted(record.ticks, "tick", "ticks");
    let seed = quoted(&record.seed);
    format!("seed {seed} as {}, after {ticks}", record.seats[contestant])
}
