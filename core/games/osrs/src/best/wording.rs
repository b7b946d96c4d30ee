//! An answer in words, and as a spreadsheet's rows.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal, listed, percent};

use super::{Answer, SetUp, StyleAnswer, Upgrade, Wishes, coins};
use crate::calculator::today::duration;
use crate::catalogue::Slot;
use crate::setup::Player;

impl SetUp {
    /// As in "131.5m + 7 unpriced".
    pub fn bill(&self) -> String {
        match self.pieces.iter().filter(|piece| !piece.owned && piece.price.is_none()).count() {
            0 => coins(self.cost),
            unpriced => format!("{} + {unpriced} unpriced", coins(self.cost)),
        }
    }

    /// As in "max hit 46, 64.6% accuracy, every 2.4 s, a kill in 1:16".
    pub fn figures(&self) -> String {
        let accuracy = percent(self.accuracy);
        let period = decimal(self.seconds_an_attack, 1);
        let kill = self.seconds_to_kill.map(|seconds| format!(", a kill in {}", duration(seconds)));
        let kill = kill.unwrap_or_default();
        format!("max hit {}, {accuracy} accuracy, every {period} s{kill}", self.max_hit)
    }
}

impl Upgrade {
    /// What one more damage a second costs at its rate, as in "12.5m".
    pub fn coins_per_dps(&self) -> String {
        self.gain_a_million.map_or("—".into(), |gain| coins((1e6 / gain + 0.5) as u64))
    }
}

impl Answer {
    pub(super) fn verdict_for(&self, wishes: &Wishes) -> String {
        let monster = &self.monster_name;
        let source = match (wishes.uses_bank(), wishes.budget.map(coins)) {
            (true, Some(budget)) => format!("from your bank and {budget} coins"),
            (true, None) => "from your bank".into(),
            (false, Some(budget)) => format!("for {budget} coins"),
            (false, None) => "from the whole catalogue".into(),
        };
        match self.strongest() {
            Some(best) => {
                let dps = decimal(best.dps(), 3);
                let (style, quicker) = (best.title(), self.quicker_than(best).unwrap_or_default());
                format!(
                    "{style} is best against {monster} {source}: {dps} damage a second.{quicker}"
                )
            }
            None => format!("Nothing {source} harms {monster}."),
        }
    }

    /// The most damage a second can be the slower kill, by overkill or as ruby bolts weaken.
    fn quicker_than(&self, strongest: &StyleAnswer) -> Option<String> {
        let seconds = |style: &StyleAnswer| style.best.as_ref()?.seconds_to_kill;
        let timed = self.styles.iter().filter_map(|style| Some((style, seconds(style)?)));
        let (quickest, time) = timed.min_by(|one, other| one.1.total_cmp(&other.1))?;
        let [time, slower] = [time, seconds(strongest)?].map(duration);
        let style = quickest.style.name();
        (time != slower).then(|| format!(" But {style} kills sooner, in {time} against {slower}."))
    }

    /// Headings, then a row for each set-up and each upgrade.
    pub fn to_rows(&self) -> Vec<Vec<Value>> {
        let headings = ["Style", "Row", "Buy", "Price", "DPS", "Gain", "Gain for 1m", "Uses"];
        let slots = Slot::ALL.map(Slot::name).into_iter().chain(["darts"]).map(capitalised);
        let mut rows =
            vec![headings.map(Value::from).into_iter().chain(slots.map(Value::from)).collect()];
        let mut add = |figures: Value, player: &Player| {
            let gear = Slot::ALL
                .map(|slot| player.gear.get(&slot))
                .into_iter()
                .chain([player.dart.as_ref()]);
            let figures = figures.as_array().into_iter().flatten().cloned();
            rows.push(figures.chain(gear.map(|id| json!(id))).collect());
        };
        for answer in &self.styles {
            let style = answer.style;
            if let Some(SetUp { loadout, pieces, uses, dps, cost, .. }) = &answer.best {
                let buy = listed(pieces.iter().filter(|it| !it.owned).map(|it| &it.name));
                add(json!([style, "best", buy, cost, dps, null, null, uses.join("; ")]), loadout);
            }
            for upgrade in &answer.upgrades {
                let Upgrade { price, dps, gain, gain_a_million, loadout, .. } = upgrade;
                let buy = upgrade.title();
                add(
                    json!([style, "upgrade", buy, price, dps, gain, gain_a_million, null]),
                    loadout,
                );
            }
        }
        rows
    }
}
