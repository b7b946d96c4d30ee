//! Puts any bytes through every reader that we wrote. It is here, and not with the fuzzer, so
//! that it is linted, and so that a test can replay what the fuzzer finds.

use hitsplat_core::GAMES;
use hitsplat_core::files::{self, Opened};
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::parse_amount;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_rulebook::odds::{Budget, exact_fight};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{Place, Rulebook, UNITS, assist, edit};

thread_local! {
    static TEMPLATE: Scenario = hitsplat_rulebook::GAME.presets().next().expect("it has presets");
}

/// Panics if a reader does, or if what one accepts does not load and play.
pub fn take_in(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = parse_amount(&text);
    TEMPLATE.with(|template| take_in_rules(template, &text));
    let accepted = match files::open(&text) {
        Ok(Opened::Scenario(scenario)) => Some(scenario),
        Ok(Opened::Link(link)) => link.shared.map(|shared| shared.scenario),
        Ok(Opened::Sheet(sheet)) => {
            let scenario = Scenario::blank(GAMES[bytes.len() % GAMES.len()]);
            sheet.import(&scenario, &sheet.guess(&scenario)).ok().map(|preview| preview.scenario)
        }
        Ok(Opened::GameData(file)) => {
            let mut scenario = Scenario::blank(file.game());
            for (key, value) in [("area", 2), ("damage.max", 50)] {
                scenario.set(&format!("fitments.lf gun.attack.{key}"), value).unwrap();
            }
            _ = file.write_back(&scenario);
            file.import(&scenario).ok().map(|preview| preview.scenario)
        }
        Err(_) => None,
    };
    if let Some(scenario) = accepted {
        Sandbox::new(&scenario).unwrap().watch(3).scene();
    }
}

/// Takes a text as the rules of one of Your game's scenarios, through all that the editor and the
/// fight do with them. Gives whether they load.
pub fn take_in_rules(template: &Scenario, text: &str) -> bool {
    let setup: Setup = template.read_setup().unwrap();
    assert!(assist::highlights(text).iter().all(|it| !it.span.of(text).is_empty()));
    for at in [text.len() / 3, text.len() / 2, text.len()] {
        assist::completions(&setup, text, at).span.of(text);
    }
    let mistakes = assist::mistakes(&setup, text);
    for mistake in &mistakes {
        if let Place::Rules { span, .. } = mistake.place {
            span.of(text);
        }
    }
    let mut scenario = template.clone();
    edit::set_rules(&mut scenario, text).unwrap();
    let column = setup.table(UNITS).and_then(|units| units.columns.last()).unwrap();
    edit::rename_column(&mut scenario, UNITS, column, "Another name").unwrap();
    let Ok(mut fight) = Sandbox::new(&scenario) else { return false };
    let moment = fight.watch(6);
    moment.scene().units.iter().for_each(|unit| assert!(moment.card(&unit.who.id).is_some()));
    moment.lines().take(50).for_each(|(event, _)| _ = moment.explain(event));
    _ = exact_fight(&Rulebook::load(fight.inputs()).unwrap(), Budget::new(200_000));
    true
}
