//! The controls: an opponent, and the loadout that is on show.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{Action, Block, Control, Custom, Options, Pick, Section, loadouts};

use super::Question;
use crate::combat::Skill;
use crate::setup::Player;
use crate::tables::{CREATURES, PLAYERS, SETTINGS, SKILLS, STATS};

/// Strength and dexterity, and the skills that bear on a blow.
const STATS_SHOWN: usize = 2;
const SKILLS_SHOWN: usize = Skill::Lumberjacking as usize + 1;

pub fn inputs(question: &Question, chosen: usize) -> Vec<Block> {
    let sections = [
        opponent(question),
        Section::new("loadout", format!("Loadout {}", loadouts::letter(chosen)))
            .spaced()
            .with(loadouts::tabs("loadouts", &question.loadouts, chosen))
            .with_all(player(&question.loadouts[chosen], &format!("loadouts.{chosen}"))),
        Section::new("shard", "The shard").with(Block::settings_card(&SETTINGS)),
    ];
    sections.map(Block::from).into()
}

fn opponent(question: &Question) -> Section {
    let Question { against_player, creature, .. } = question;
    let kinds = [("A creature", false), ("A player", true)];
    let section = Section::new("opponent", "Opponent").spaced().with(Options::new(
        "Opponent",
        "against_player",
        against_player,
        kinds,
    ));
    if *against_player {
        return section.with_all(player(&question.player, "player"));
    }
    section
        .with(Pick::new("Creature", "creature", &CREATURES, creature).labelled())
        .with(Block::Group(vec![Block::item_card(&CREATURES, creature, Action::write("creature"))]))
}

fn player(player: &Player, place: &str) -> [Block; 3] {
    let json = json!(player);
    let control = |field| Control::of_part(field, place, &json);
    let stats = PLAYERS.group(STATS).take(STATS_SHOWN).map(|it| control(it).span(10.0, 150.0));
    let skills = PLAYERS.group(SKILLS).take(SKILLS_SHOWN).map(control);
    let cards = player.gear.iter().map(|(slot, item)| {
        Block::item_card(slot.table(), item, Action::Write(format!("{place}.gear.{}", slot.name())))
    });
    [
        Custom::new("gear", &json, Action::write(place)).into(),
        Block::Group(stats.chain(skills).map(Block::from).collect()),
        Block::Group(cards.collect()),
    ]
}
