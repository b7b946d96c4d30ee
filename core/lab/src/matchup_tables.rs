//! A roster's results for spreadsheets and programs.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::listed;

use super::{Entrant, Estimate, Flag, Handicap, MatchupsReport, Niche, Rows, Score, Tier};

impl MatchupsReport {
    /// A row for each entrant, and for each that was left out.
    pub fn rows(&self) -> Rows {
        let mut headings = vec![json!("Entrant"), json!("Tier")];
        headings.extend(self.has_baseline.then(|| json!("Tier before")));
        headings.extend(Score::headings("Average", self.has_baseline));
        headings.extend(["Flag", "Outclassed by", "Problem"].map(Value::from));
        let row = |entrant: &Entrant| {
            let mut row = vec![json!(entrant.name), json!(entrant.tier.map(Tier::name))];
            row.extend(self.has_baseline.then(|| json!(entrant.tier_before.map(Tier::name))));
            row.extend(entrant.score.cells(self.has_baseline));
            row.push(json!(entrant.flag.map(Flag::name)));
            row.push(json!(entrant.outclassed_by.map(|other| &self.entrants[other].name)));
            row.push(problem(&entrant.score, entrant.handicap));
            row
        };
        let left_out = self.left_out.iter().map(|it| it.row(headings.len()));
        [headings.clone()]
            .into_iter()
            .chain(self.entrants.iter().map(row))
            .chain(left_out)
            .collect()
    }

    /// The grid of shares. Beside it are the baseline's, how many duels each pair played, and how
    /// many of those its share counts.
    pub fn pair_rows(&self) -> Rows {
        type Figure = fn(&Score) -> Value;
        let before: (_, Figure) = ("Before, against ", |it| Estimate::cell(it.before));
        let mut grids: Vec<(_, Figure)> = vec![("", |it| Estimate::cell(it.share))];
        grids.extend(self.has_baseline.then_some(before));
        grids.push(("Fights against ", |it| json!(it.fights)));
        grids.push(("Decided against ", |it| json!(Estimate::counted(it.share))));

        let mut headings = vec![json!("Wins against, draws aside")];
        for (prefix, _) in &grids {
            headings.extend(self.entrants.iter().map(|it| json!(format!("{prefix}{}", it.name))));
        }
        let row = |(entrant, scores): (&Entrant, &[Score])| {
            let figures = grids.iter().flat_map(|(_, figure)| scores.iter().map(figure));
            [json!(entrant.name)].into_iter().chain(figures).collect()
        };
        let rows = self.entrants.iter().zip(self.pairs.chunks(self.entrants.len())).map(row);
        [headings].into_iter().chain(rows).collect()
    }

    /// A row for each entrant in each situation.
    pub fn niche_rows(&self) -> Rows {
        let mut headings = ["Situation", "Entrant", "Best"].map(Value::from).to_vec();
        headings.extend(self.has_baseline.then(|| json!("Best before")));
        headings.extend(Score::headings(self.label(), self.has_baseline));
        headings.extend(["Length, if decided", "Problem"].map(Value::from));
        let mut rows = vec![headings];
        for niche in &self.niches {
            for (place, (entrant, score)) in self.entrants.iter().zip(&niche.scores).enumerate() {
                let mark = |best: &[usize]| json!(best.contains(&place).then_some("best"));
                let mut row = vec![json!(niche.title()), json!(entrant.name), mark(&niche.best)];
                row.extend(self.has_baseline.then(|| mark(&niche.best_before)));
                row.extend(score.cells(self.has_baseline));
                row.push(Estimate::cell(niche.lengths[place]));
                row.push(problem(score, niche.handicaps[place]));
                rows.push(row);
            }
        }
        rows
    }

    /// A row for each situation.
    pub fn best_rows(&self) -> Rows {
        let names =
            |places: &[usize]| json!(listed(places.iter().map(|it| &self.entrants[*it].name)));
        let row = |niche: &Niche| {
            let before = self.has_baseline.then(|| names(&niche.best_before));
            let best = listed(niche.best.iter().map(|it| niche.name_of(&self.entrants, *it)));
            let own = [json!(niche.title()), json!(best)];
            own.into_iter().chain(before).chain([json!(niche.problem())]).collect()
        };
        let before = self.has_baseline.then_some("Before");
        let headings = ["Situation", "Best"].into_iter().chain(before).chain(["Problem"]);
        [headings.map(Value::from).collect()]
            .into_iter()
            .chain(self.niches.iter().map(row))
            .collect()
    }

    /// As the package's types have it.
    pub(super) fn to_json(&self) -> Value {
        let ids = |places: &[usize]| -> Vec<_> {
            places.iter().map(|place| &self.entrants[*place].id).collect()
        };
        let by_id = |scores: &[Score]| -> BTreeMap<_, _> {
            let played = self.entrants.iter().zip(scores).filter(|(_, score)| score.fights > 0);
            played.map(|(entrant, score)| (&entrant.id, score.share)).collect()
        };
        let entrant = |(place, entrant): (usize, &Entrant)| {
            let against = self.pairs.chunks(self.entrants.len()).nth(place).unwrap_or_default();
            json!({
                "id": entrant.id,
                "name": entrant.name,
                "average": entrant.score.share.map(|share| share.value),
                "figure": entrant.score.share,
                "before": entrant.score.before,
                "change": entrant.score.change,
                "tier": entrant.tier,
                "flag": entrant.flag,
                "outclassedBy": entrant.outclassed_by.map(|other| &self.entrants[other].id),
                "handicap": entrant.handicap,
                "against": by_id(against),
            })
        };
        let niche = |niche: &Niche| json!({ "label": niche.title(), "best": ids(&niche.best), "figures": by_id(&niche.scores) });
        json!({
            "entrants": Value::from_iter(self.entrants.iter().enumerate().map(entrant)),
            "cycles": Value::from_iter(self.cycles.iter().map(|cycle| json!(ids(cycle)))),
            "situations": Value::from_iter(self.niches.iter().map(niche)),
            "leftOut": crate::requests::left_out_json(&self.left_out),
            "text": self.summary().join(" "),
        })
    }
}

fn problem(score: &Score, handicap: Option<Handicap>) -> Value {
    json!(score.problem.clone().or(handicap.map(|it| format!("It {}.", it.predicate()))))
}
