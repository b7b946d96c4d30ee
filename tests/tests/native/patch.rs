//! The patch report, and its Markdown and HTML.

use hitsplat_core::GAMES;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_lab::{Balance, Fairness, Patch, PatchNotes, PatchReport, Question, Roster};
use hitsplat_tests::presets::preset;
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::balance::{armoury, exact_averages};

const SITE: &str = "https://example.org/hitsplat/";

fn report_of(scenario: &Scenario, fights: u32) -> PatchReport {
    let question = Question { fights: Some(fights), ..Question::default() };
    let question = question.aimed_at_changes(scenario, &Roster::of(scenario).unwrap());
    Patch::plan(scenario, &question).unwrap().run().report(scenario).unwrap()
}

fn row<'a>(report: &'a PatchReport, title: &str, name: &str) -> Vec<&'a str> {
    let section = report.sections.iter().find(|section| section.title == title).unwrap();
    let row = section.rows.iter().find(|row| row[0].text == name);
    row.unwrap_or_else(|| panic!("{section:?}")).iter().map(|figure| &*figure.text).collect()
}

/// The ends of "+1 (−2 to +4)", as shares.
fn interval(text: &str) -> std::ops::RangeInclusive<f64> {
    let (low, high) = text.split(['(', ')']).nth(1).unwrap().split_once(" to ").unwrap();
    let [low, high] = [low, high].map(|it| it.replace('−', "-").parse::<f64>().unwrap() / 100.0);
    low..=high
}

fn three_weapons(third: &str) -> Scenario {
    let weapon = json!({ "damage": "1d8", "hit": 70, "weight": 1 });
    armoury(Value::from_iter(["axe", "sword", third].map(|name| (name, weapon.clone()))))
}

#[test]
fn each_effect_has_an_interval_around_the_exact_one() {
    let mut scenario = three_weapons("mace");
    scenario.set("weapons.mace.weight", 3).unwrap();
    scenario.set("weapons.sword.hit", 60).unwrap();
    let without = exact_averages(&scenario)["axe"];
    scenario.set("weapons.axe.hit", 90).unwrap();
    let effect = exact_averages(&scenario)["axe"] - without;

    let report = report_of(&scenario, 4000);
    let axe = row(&report, "Changes", "axe: Hit");
    assert_eq!(axe[1], "70 → 90");
    assert!(interval(axe[5]).contains(&effect), "{axe:?} misses {effect}");
    assert!(interval(axe[5]).end() - interval(axe[5]).start() < 0.05);
    assert_eq!(row(&report, "Changes", "mace: Weight")[5], "none seen");
    assert_eq!(row(&report, "Tiers", "axe")[1], "B → S");
}

#[test]
fn a_preview_its_tiers_and_its_effects_give_one_figure_and_one_verdict() {
    let mut scenario = three_weapons("mace");
    let question = |patch| Question {
        slot: Some(0),
        fights: Some(200),
        fair: Some(Fairness { patch, ..Fairness::usual() }),
        ..Question::default()
    };
    let patch = [("weapons.axe.hit".into(), json!(90))].into();
    let preview = Balance::plan(&scenario, &question(Some(patch))).unwrap().run();
    let preview = preview.finished_report().unwrap();
    scenario.set("weapons.axe.hit", 90).unwrap();
    let report = Patch::plan(&scenario, &question(None)).unwrap().run().report(&scenario).unwrap();

    assert_eq!(preview.entrants.len(), 3);
    for entrant in &preview.entrants {
        let shown = entrant.metric.show(entrant.after.unwrap().value);
        assert_eq!(row(&report, "Tiers", &entrant.name)[3], shown);
    }
    assert_eq!(row(&report, "Changes", "axe: Hit")[3..5], row(&report, "Tiers", "axe")[2..4]);
    let (_, misses) = preview.verdict_of_part(0, Some(&preview));
    assert!(misses.contains("axe") && misses.ends_with("“Each wins 45% to 55%”."), "{misses}");
    assert!(report.verdict.1.ends_with(&misses), "{:?}", report.verdict);
}

#[test]
fn a_pinned_baseline_shows_edited_cells_and_what_broke_a_check() {
    let mut scenario = three_weapons("mace");
    scenario.pin_baseline();
    hitsplat_rulebook::edit::set_cell(&mut scenario, "weapons", "axe", "hit", json!(20)).unwrap();
    scenario.game.editor.equip(&mut scenario, "1", 0, Some("axe")).unwrap();
    scenario.expect =
        serde_json::from_value(json!([{ "metric": "wins.red", "min": 0.4 }])).unwrap();

    let report = report_of(&scenario, 1000);
    assert_eq!(row(&report, "Changes", "axe: Hit")[1], "70 → 20");
    assert!(report.sections[0].notes.iter().any(|note| note.contains("sword → axe")));
    let check = &report.sections.iter().find(|it| it.title == "Checks").unwrap().rows[0];
    assert!(check[1].text.ends_with("passes") && check[2].text.ends_with("fails"));
}

#[test]
fn every_link_opens_a_fight_with_the_value_that_it_stands_for() {
    const PATH: &str = "fitments.lf gun.attack.damage.max";
    let mut scenario = preset("Beam against gun");
    scenario.set(PATH, 25).unwrap();
    let reports = [report_of(&scenario, 100)];
    let markdown = PatchNotes { reports: &reports, site: SITE }.markdown();
    let value_in_link = |event| {
        let Event::Start(Tag::Link { dest_url, .. }) = event else { return None };
        assert!(dest_url.starts_with(SITE));
        let replay = Scenario::open(GAMES, &dest_url).unwrap();
        let mut fight = Sandbox::new(&replay).unwrap();
        fight.seek(replay.limit);
        assert_ne!(fight.outcome(), Outcome::Running);
        replay.knob(PATH).unwrap().value.as_u64()
    };
    let values: Vec<_> =
        Parser::new_ext(&markdown, Options::all()).filter_map(value_in_link).collect();
    assert!(values.len() > 10 && values.chunks(2).all(|pair| pair == [15, 25]), "{values:?}");
}

#[test]
fn a_users_text_stays_text() {
    for name in [
        "<img src=x onerror=alert(1)> & &lt;",
        "a | b *c* _d_ `e` ~~f~~ $g$ \\",
        "[x](http://a.example) ![y](z) <http://b.example>",
        "# 1. - > www.c.example",
    ] {
        let mut scenario = three_weapons(name);
        scenario.name = name.into();
        scenario.set(&format!("weapons.{name}.hit"), 95).unwrap();
        let reports = [report_of(&scenario, 200)];
        let notes = PatchNotes { reports: &reports, site: "https://example.org/a b\"<>()/" };

        let mut text = String::new();
        for event in Parser::new_ext(
            &notes.markdown(),
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH,
        ) {
            match event {
                Event::Text(part) => text += &part.replace('\u{2060}', ""),
                Event::Start(Tag::Link { dest_url, .. }) => {
                    assert!(dest_url.starts_with("https://example.org/a%20b"));
                }
                Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::Strong)
                | Event::End(_) => {}
                Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell) => {}
                other => panic!("{name} makes {other:?}"),
            }
        }
        assert!(text.matches(name).count() >= 4, "{name} is lost in {text}");

        let html = notes.html();
        let shown = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        assert!(
            html.matches(&shown).count() >= 4 && !html.contains("<img") && !html.contains("b\"")
        );
    }
}
