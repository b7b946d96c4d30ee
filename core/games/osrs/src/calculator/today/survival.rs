//! Whether a loadout lives to finish its kill, which its damage a second does not tell.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::report::Block;
use hitsplat_engine::report::loadouts::letter;

use super::answer::{Answer, duration};
use crate::TICK_SECONDS;
use crate::fields::MOST_FOOD;

/// `None` if its hitpoints and its prayer last an average kill.
pub fn note(answer: &Answer, place: usize) -> Option<Block> {
    about_hitpoints(answer, place).or_else(|| about_prayer(answer, place))
}

fn about_prayer(answer: &Answer, place: usize) -> Option<Block> {
    let column = &answer.columns[place];
    let seconds = f64::from(column.loadout.prayer_ticks()?) * TICK_SECONDS;
    (seconds < column.seconds_to_kill()?).then(|| {
        Block::caution(format!(
            "{}’s prayer runs out after {}, before an average kill. These figures assume that \
             potions keep it up, and the map has none.",
            letter(place),
            duration(seconds)
        ))
    })
}

fn about_hitpoints(answer: &Answer, place: usize) -> Option<Block> {
    let column = &answer.columns[place];
    let incoming = column.incoming.as_ref()?;
    let hitpoints = f64::from(column.loadout.hitpoints);
    let taken = column.taken_in_a_kill().filter(|taken| *taken >= hitpoints)?;
    let class = Some(incoming.kind.class());
    let protection = answer.data.prayers.iter().find(|prayer| prayer.protects == class);
    let protection = protection.filter(|_| column.loadout.prayers.protects != class);
    let advice = protection.map(|it| format!(" {} is off.", it.name)).unwrap_or_default();
    let takes = format!("{} takes {} damage in an average kill", letter(place), decimal(taken, 0));

    // The monster goes on attacking while each meal holds up the kill.
    let food = &answer.food;
    let delay = if food.combo { answer.timing.combo_ticks } else { answer.timing.eat_ticks };
    let gained = f64::from(food.heals) - incoming.dps()? * f64::from(delay) * TICK_SECONDS;
    Some(match taken < hitpoints + f64::from(MOST_FOOD) * gained {
        true => Block::hint(format!("{takes}, so it has to eat.{advice}")),
        false => Block::caution(format!(
            "{takes}, and would die even with a full inventory ({MOST_FOOD} × {}).{advice}",
            food.name
        )),
    })
}
