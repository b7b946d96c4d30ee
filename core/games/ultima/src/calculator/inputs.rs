//! The controls: an opponent, and the loadout that is on show.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{
    Action, Block, Control, Custom, Figure, Options, Pick, Row, Section, loadouts,
};
use hitsplat_engine::values::Field;

use super::Question;
use crate::combat::Skill;
use crate::setup::Player;
use crate::tables::{CREATURES, PLAYERS, SETTINGS, SKILLS, STATS, WEAPONS};

/// Strength and dexterity, and the skills that bear on a blow.
const STATS_SHOWN: usize = 2;
const SKILLS_SHOWN: usize = Skill::Lumberjacking as usize + 1;

pub fn inputs(question: &Question, chosen: usize) -> Vec<Block> {
    let sections = [
        Section::new("shard", "").with(Block::settings_card(&SETTINGS)),
        opponent(question),
        Section::new("loadout", format!("Loadout {}", loadouts::letter(chosen)))
            .spaced()
            .with(loadouts::tabs("loadouts", &question.loadouts, chosen))
            .with_all(player(&question.loadouts[chosen], &format!("loadouts.{chosen}"))),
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
    let holds = question.held().map(|weapon| {
        Pick { may_be_empty: true, ..Pick::new("Holds", "holds", &WEAPONS, weapon).labelled() }
            .into()
    });
    section
        .with(Pick::new("Creature", "creature", &CREATURES, creature).labelled())
        .with_all(holds)
        .with(Block::Group(vec![Block::item_card(&CREATURES, creature, Action::write("creature"))]))
}

/// A row for each stat and skill in which the loadouts differ, as that accounts for their figures too.
pub fn differences(loadouts: &[Player]) -> Vec<Row> {
    let loadouts: Vec<_> = loadouts.iter().map(|loadout| json!(loadout)).collect();
    let fields =
        PLAYERS.group(STATS).take(STATS_SHOWN).chain(PLAYERS.group(SKILLS).take(SKILLS_SHOWN));
    let row = |field: &Field| {
        let level =
            |loadout| Control::of_part(field, "", loadout).value.as_f64().unwrap_or_default();
        let levels: Vec<_> = loadouts.iter().map(level).collect();
        let figures = levels.iter().map(|level| Figure::decimal(*level, 1));
        levels
            .iter()
            .any(|level| *level != levels[0])
            .then(|| Row::new(&*field.key, &*field.label, figures))
    };
    fields.filter_map(row).collect()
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
