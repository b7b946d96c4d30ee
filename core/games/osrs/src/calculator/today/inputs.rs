//! The controls: a monster as it stands, and the loadout that is on show.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{Action, Block, Control, Custom, Section, loadouts};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Field;

use super::Question;
use super::answer::Answer;
use crate::calculator::inputs::{folded, watch};
use crate::calculator::levels;
use crate::catalogue::Slot;
use crate::fitting::Fitting;
use crate::setup::{Options, Player};
use crate::tables::EXTRA_BONUSES;
use crate::today::tables::{ARMOUR, MONSTERS, PLAYERS, WEAPONS};
use crate::today::{Drain, Loadout};

static CIRCUMSTANCES: [Field; 2] = [
    Field::switch("options.on_task", "On a Slayer task"),
    Field::switch("options.wilderness", "In the Wilderness"),
];

/// An option, what it is when absent, and a change to it that shows whether it matters.
type Choice = (Field, Option<i64>, fn(&mut Options));

static OPTIONS: [Choice; 8] = [
    (Field::switch("options.kandarin_diary", "Hard Kandarin diary"), None, |it| {
        it.kandarin_diary ^= true
    }),
    (Field::switch("options.forinthry_surge", "Forinthry surge"), None, |it| {
        it.forinthry_surge ^= true
    }),
    (Field::switch("options.charge", "Charge"), None, |it| it.charge ^= true),
    (Field::switch("options.mark_of_darkness", "Mark of Darkness"), None, |it| {
        it.mark_of_darkness ^= true
    }),
    (Field::switch("options.sunfire_runes", "Sunfire runes"), None, |it| it.sunfire_runes ^= true),
    (Field::integer("options.soul_stacks", "Soul stacks", 0, 5), Some(0), |it| it.soul_stacks = 5),
    (Field::integer("options.distance", "Distance", 1, 10).unit("tiles"), Some(4), |it| {
        it.distance = Some(1)
    }),
    (Field::integer("options.herblore", "Herblore", 1, 99), Some(99), |it| it.herblore = Some(1)),
];

pub fn beside() -> Vec<Block> {
    vec![Block::Row(vec![Custom::shown("best-gear", ()).into(), watch()])]
}

pub fn inputs(scenario: &Scenario, question: &Question, answer: &Answer) -> Vec<Block> {
    let chosen = question.chosen();
    let player = question.selected_loadout();
    let place = format!("loadouts.{chosen}");
    let fitting = json!(Fitting { player: player.clone(), target: Some(question.target()) });
    let editor = |id| Custom::new(id, &fitting, Action::write(&place));

    let full = player.levels.hitpoints;
    let health = Field::integer("hitpoints", "Hitpoints left", 1, 200);
    let health = Control::new(&health, player.hitpoints.map_or(json!(full), |left| json!(left)))
        .span(1.0, full.into())
        .does(Action::write(format!("{place}.hitpoints")));
    let cards = player.gear.iter().map(|(slot, item)| {
        let table = if *slot == Slot::Weapon { &*WEAPONS } else { &*ARMOUR };
        Block::item_card(table, item, Action::Write(format!("{place}.gear.{}", slot.name())))
    });
    let json = json!(player);
    let typed = PLAYERS
        .group(EXTRA_BONUSES)
        .map(|field| Control::of_part(field, &place, &json).span(-50.0, 200.0).into());
    let is_own = |item: &String| scenario.custom.iter().any(|custom| custom.name == *item);
    let sections = [
        target(question, answer, &place),
        Section::new("loadout", format!("Loadout {}", loadouts::letter(chosen)))
            .spaced()
            .with(loadouts::tabs("loadouts", &question.loadouts, chosen))
            .with(editor("gear"))
            .with(editor("styles"))
            .with(Block::Group(options(answer, player, &place))),
        Section::new("prayers", "Prayers").with(editor("prayers")),
        Section::new("boosts", "Boosts").with(editor("boosts")),
        levels::section(&question.loadouts, chosen, usize::MAX).with(health),
        Section::new("items", "")
            .with(folded("Its items’ numbers", player.gear.values().any(is_own), cards.collect()))
            .with(folded(
                "Typed bonuses",
                player.extra_bonuses != Default::default(),
                typed.collect(),
            )),
    ];
    let era = Custom::shown("era", &answer.data.as_of).into();
    [era].into_iter().chain(sections.map(Block::from)).collect()
}

fn target(question: &Question, answer: &Answer, place: &str) -> Section {
    let full = answer.opponent.monster.hitpoints;
    let health = Field::integer("monster_hitpoints", "Its hitpoints", 1, full.into());
    let health = Control::new(&health, answer.opponent.hitpoints).span(1.0, full.into());
    let player = json!(question.selected_loadout());
    let circumstances = CIRCUMSTANCES.iter().map(|it| Control::of_part(it, place, &player).into());

    let drains = json!(question.drains);
    let controls = Drain::ALL.map(|drain| {
        let usual_most = if drain.goes_by_damage() { 300.0 } else { 10.0 };
        Control::of_part(drain.field(), "drains", &drains).span(0.0, usual_most).into()
    });
    let is_drained = question.drains != Default::default();
    let card = Block::item_card(&MONSTERS, &question.monster, Action::write("monster"));
    Section::new("target", "Target")
        .with(Custom::new("monster", &question.monster, Action::write("monster")))
        .with(health)
        .with_all(circumstances)
        .with_all(idle_task(question, answer))
        .with(folded("Drains", is_drained, controls.into()))
        .with(Block::Group(vec![card]))
}

fn dps_with(answer: &Answer, player: &Player, options: Options) -> Option<f64> {
    let loadout = Loadout::read(&answer.data, &Player { options, ..player.clone() }).ok()?;
    Some(loadout.attack(&answer.opponent).ok()?.dps())
}

/// A switch that changes no figure looks broken.
fn idle_task(question: &Question, answer: &Answer) -> Option<Block> {
    let player = question.selected_loadout();
    let dps = |on_task| dps_with(answer, player, Options { on_task, ..player.options });
    (player.options.on_task && dps(true) == dps(false)).then(|| {
        Block::hint(
            "The task adds nothing here. It takes a Slayer monster, a slayer helmet or black mask \
             (imbued for ranged and magic), and no salve amulet at work.",
        )
    })
}

/// Those that are set, and those that would change this loadout's damage.
fn options(answer: &Answer, player: &Player, place: &str) -> Vec<Block> {
    let dps = |options| dps_with(answer, player, options);
    let now = dps(player.options);
    let json = json!(player);
    let control = |(field, usual, change): &Choice| {
        let mut changed = player.options;
        change(&mut changed);
        let is_set = field.key.split('.').try_fold(&json, |part, key| part.get(key)).is_some();
        let mut control = Control::of_part(field, place, &json);
        if let Some(usual) = usual.filter(|_| !is_set) {
            control.value = json!(usual);
        }
        (is_set || dps(changed) != now).then(|| control.into())
    };
    OPTIONS.iter().filter_map(control).collect()
}
