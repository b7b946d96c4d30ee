//! Properties of rulebooks that are made up at random.

use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::goal::{Ruling, last_side_standing};
use hitsplat_engine::present::Mark;
use hitsplat_engine::ruleset::{Ruleset, Unread};
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_rulebook::odds::{Budget, exact_fight};
use serde_json::json;

use crate::{loaded, scenario_with};

const STEPS: u32 = 2;
const MOST_WAYS: usize = 3_000;

struct Writer(SeededDice);

impl Writer {
    fn any<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.0.below(options.len() as u32) as usize]
    }

    /// Each `_` in a form is a smaller formula.
    fn fill(&mut self, form: &str, depth: u32, has_target: bool) -> String {
        let mut parts = form.split('_');
        let mut text = String::from(parts.next().unwrap_or_default());
        parts.for_each(|part| text += &(self.formula(depth, has_target) + part));
        text
    }

    fn formula(&mut self, depth: u32, has_target: bool) -> String {
        if depth == 0 || self.0.chance(40) {
            let names = [
                "0",
                "1",
                "2",
                "3",
                "a",
                "b",
                "a",
                "dealt",
                "step",
                "me.hp",
                "me.heat",
                "me.pace",
                "weapon.might",
                "d2",
                "me.luck",
            ];
            let with_target =
                ["target.hp", "target.heat", "target.guard", "weapon.edge", "chance(25%)"];
            return if has_target && self.0.chance(20) {
                self.any(&with_target)
            } else {
                self.any(&names)
            }
            .into();
        }
        let forms = [
            "(_ + _)",
            "(_ - _)",
            "(_ * _ / 2)",
            "min(_, _, 4)",
            "if(_, _, _)",
            "(_ > _)",
            "(_ and _)",
            "(_ or not _)",
            "(2 / (_ + 1))",
        ];
        let form = self.any(&forms);
        self.fill(form, depth - 1, has_target)
    }

    fn body(&mut self, depth: u32, has_target: bool, calls: &[&str]) -> String {
        let margin = " ".repeat(4 - depth as usize);
        let mut text = String::new();
        for _ in 0..self.0.between(1, 3) {
            let is_nested = depth > 0 && self.0.chance(35);
            let form = match self.0.below(10) {
                _ if is_nested => {
                    self.any(&["if _:", "if _ > 1:", "repeat min(2, _):", "for other in everyone:"])
                }
                0..=2 if has_target => {
                    self.any(&["deal _", "deal d3", "deal _ to target.heat", "target.wait += 1"])
                }
                3 if !calls.is_empty() => self.any(calls),
                4 => self.any(&["miss", "stop", "say \"So\"", "heal _"]),
                _ => {
                    self.any(&["a = _", "b += _", "a = d2", "me.heat = min(2, _)", "deal _ to me"])
                }
            };
            text += &format!("{margin}{}\n", self.fill(form, 2, has_target));
            if is_nested {
                text += &self.body(depth - 1, has_target, calls);
            }
        }
        text
    }

    fn block(&mut self, head: &str, has_target: bool, calls: &[&str]) -> String {
        format!(
            "{head}:\n{}  a += 1\n  b += d2\n  deal mod(a + b, 2) to me\n",
            self.body(2, has_target, calls)
        )
    }
}

fn made_up(seed: u32) -> Scenario {
    let mut writer = Writer(SeededDice::new(Generator::SplitMix, &seed.to_string()));
    let mut rules =
        String::from("slot weapon: weapons\nstate heat = 0\nstat pace = me.heat + dealt\n");
    rules += writer.any(&["state luck = 1\n", "state luck = d2\n"]);
    rules += writer.any(&[
        "",
        "order: me.luck\n",
        "order: me.hp\n",
        "state first = d2\norder: me.first\n",
    ]);
    rules += writer.any(&["", "", "deaths: together\n", "delay: dealt\n", "prefer: -target.hp\n"]);
    rules += &writer.block("on attack", true, &["do strike", "do strike back"]);
    rules += &writer.block("to strike", true, &[]);
    for head in ["on turn", "on death"] {
        if writer.0.chance(30) {
            rules += &writer.block(head, false, &[]);
        }
    }
    let sides = ["red", "blue", "blue"].into_iter().take(writer.0.between(2, 3) as usize);
    let fighters = sides.zip(1..).map(|(side, id)| {
        json!({ "id": id, "side": side, "unit": writer.any(&["knight", "orc"]), "with": { "hp": writer.0.between(1, 4), "weapon": "club" } })
    });
    scenario_with(
        &rules,
        json!({ "turns": STEPS, "seed": seed, "fighters": fighters.collect::<Vec<_>>() }),
    )
}

/// Goes through every sequence of rolls, as an odometer does.
#[derive(Default)]
struct EveryWay {
    /// Each roll's result, and how many it can have.
    rolls: Vec<(u32, u32)>,
    next: usize,
}

impl Dice for EveryWay {
    fn below(&mut self, n: u32) -> u32 {
        if self.next == self.rolls.len() {
            self.rolls.push((0, n));
        }
        self.next += 1;
        self.rolls[self.next - 1].0
    }

    /// The only chance in these rules is a quarter.
    fn unit(&mut self) -> f64 {
        f64::from(self.below(4)) / 4.0
    }
}

/// Red's and blue's wins, draws and undecided, unless there are too many ways to play them all.
fn by_playing_every_way(scenario: &Scenario) -> Option<[f64; 4]> {
    let start = loaded(scenario);
    let mut dice = EveryWay::default();
    let mut odds = [0.0; 4];
    for _ in 0..MOST_WAYS {
        let mut fight = start.clone();
        fight.begin(&mut dice, &mut Unread);
        let ruling = (1..=STEPS).find_map(|step| {
            fight.step(&mut dice, &mut Unread);
            fight
                .mishap()
                .map(Ruling::Undecided)
                .or_else(|| last_side_standing(&fight.standings(), step))
        });
        let outcome = match ruling {
            Some(Ruling::Won(side)) => side,
            Some(Ruling::Drawn) => 2,
            _ => 3,
        };
        odds[outcome] += dice.rolls.iter().map(|roll| 1.0 / f64::from(roll.1)).product::<f64>();
        while dice.rolls.pop_if(|roll| roll.0 + 1 == roll.1).is_some() {}
        let Some(last) = dice.rolls.last_mut() else { return Some(odds) };
        last.0 += 1;
        dice.next = 0;
    }
    None
}

/// More are tried with `ROUNDS=10000`.
fn rounds() -> u32 {
    std::env::var("ROUNDS").map_or(300, |rounds| rounds.parse().unwrap())
}

#[test]
fn merging_states_changes_no_odds() {
    let mut chancy = 0;
    for scenario in (0..rounds()).map(made_up) {
        let Some(expected) = by_playing_every_way(&scenario) else { continue };
        let odds = exact_fight(&loaded(&scenario), Budget::FULL).unwrap();
        let found = [odds.wins[0].1, odds.wins[1].1, odds.draws, odds.undecided];
        let is_same =
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-12);
        assert!(is_same, "{found:?} is not {expected:?}\n{}", scenario.to_text());
        chancy += u32::from(expected.iter().all(|chance| *chance < 0.999));
    }
    assert!(chancy > rounds() / 10, "only {chancy} depended on chance");
}

#[test]
fn every_splat_is_explained_by_lines_of_the_rules_that_add_up_to_it() {
    let mut splats = 0;
    for scenario in (0..rounds()).map(made_up) {
        let rules = scenario.to_json()["rulebook"].as_str().unwrap().to_owned();
        let mut fight = Sandbox::new(&scenario).unwrap();
        let moment = fight.watch(STEPS);
        for (event, mark) in moment.marks_since(0) {
            let Mark::Splat { amount, .. } = mark else { continue };
            let explanation = moment.explain(event).unwrap();
            let parts: i64 = explanation.rows.iter().filter_map(|row| row.part).sum();
            assert_eq!(parts, explanation.total.unwrap_or(0), "{explanation:#?}");
            assert_eq!(parts, i64::from(amount), "{explanation:#?}");
            let is_own_line = |row: &hitsplat_engine::present::Row| {
                row.line.is_none_or(|line| {
                    rules.lines().nth(line as usize - 1).unwrap().contains(&row.label)
                })
            };
            assert!(explanation.rows.iter().all(is_own_line), "{explanation:#?}");
            splats += 1;
        }
        let mut unwatched = loaded(&scenario);
        let mut dice = SeededDice::new(Generator::SplitMix, &scenario.seed);
        unwatched.begin(&mut dice, &mut Unread);
        for step in 1..=STEPS {
            dice.start_step(step);
            unwatched.step(&mut dice, &mut Unread);
        }
        assert_eq!(unwatched.inspect()["fighters"], fight.inspect()["fighters"]);
    }
    assert!(splats > rounds());
}
