//! The controls: a monster, and the loadout that is on show.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{
    Action, Block, Button, ButtonStyle, Control, Custom, Pick, Section, TextStyle, loadouts,
};

use super::{Answer, Question, levels};
use crate::fitting::Fitting;
use crate::tables::{EXTRA_BONUSES, MONSTERS, PLAYERS};

/// Attack, Strength and Defence. The others have no bearing on these figures.
const LEVELS_SHOWN: usize = 3;

pub fn beside(answer: &Answer) -> Vec<Block> {
    let warning =
        |attack| Block::Text(TextStyle::Warning, format!("Its {attack} attack is not modelled."));
    [watch()].into_iter().chain(answer.monster.left_out.as_ref().map(warning)).collect()
}

pub fn watch() -> Block {
    let news = "This is the loadout’s fight. Undo brings back the map that you had.";
    Button::new("Watch this fight", ButtonStyle::Plain, Action::Watch(news.into())).into()
}

/// Controls that most people never need, under a heading that opens.
pub fn folded(title: &str, is_in_use: bool, blocks: Vec<Block>) -> Block {
    Custom { title: title.into(), blocks, ..Custom::shown("folded", is_in_use) }.into()
}

pub fn inputs(question: &Question, chosen: usize) -> Vec<Block> {
    let player = &question.loadouts[chosen];
    let json = json!(player);
    let place = format!("loadouts.{chosen}");
    let fitting = json!(Fitting::of(player.clone()));
    let editor = |id| Custom::new(id, &fitting, Action::write(&place));
    let control = |field| Control::of_part(field, &place, &json);

    let bonuses =
        PLAYERS.group(EXTRA_BONUSES).map(|field| control(field).span(-50.0, 200.0).into());
    let cards = player.gear.iter().map(|(slot, item)| {
        Block::item_card(slot.table(), item, Action::Write(format!("{place}.gear.{}", slot.name())))
    });
    let monster = &question.monster;
    let sections = [
        Section::new("target", "Target")
            .with(Pick::new("Monster", "monster", &MONSTERS, monster).labelled().or_typed())
            .with(Block::Group(vec![Block::item_card(
                &MONSTERS,
                monster,
                Action::write("monster"),
            )])),
        Section::new("loadout", format!("Loadout {}", loadouts::letter(chosen)))
            .spaced()
            .with(loadouts::tabs("loadouts", &question.loadouts, chosen))
            .with(editor("gear"))
            .with(editor("styles")),
        levels::section(&question.loadouts, chosen, LEVELS_SHOWN),
        Section::new("prayers", "Prayers").with(editor("prayers")),
        Section::new("boosts", "Boosts").with(editor("boosts")),
        Section::new("items", "Its items’ numbers").with(Block::Group(cards.collect())),
        Section::new("bonuses", "Typed bonuses").note("added to the gear’s").with_all(bonuses),
        Section::new("rules", "Later changes").with(Custom::shown("later-changes", ())),
    ];
    [Custom::shown("era", ()).into()].into_iter().chain(sections.map(Block::from)).collect()
}
