//! Puts any bytes through every reader that we wrote. It is here, and not with the fuzzer, so
//! that it is linted, and so that a test can replay what the fuzzer finds.

use hitsplat_core::GAMES;
use hitsplat_core::files::{self, Opened};
use hitsplat_engine::values::parse_amount;
use hitsplat_engine::{Sandbox, Scenario};

/// Panics if a reader does, or if what one accepts does not load and play.
pub fn take_in(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = parse_amount(&text);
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
