//! Best in slot: every item of a slot tried in one loadout.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal};
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Action, Block, Figure, Options, OptionsStyle, Row, Section, Table};

use super::Question;
use super::answer::Answer;
use crate::catalogue::Slot;
use crate::fitting::{Trial, Wearer, gain, is_offered, shortfall};
use crate::setup::Player;
use crate::today::{Item, Loadout, Opponent};

/// Besides the one that is worn.
const MOST_RANKED: usize = 30;

pub fn section(question: &Question, answer: &Answer) -> Section {
    let chosen = question.chosen();
    let slot = question.ranked_slot;
    let slots = Slot::ALL.map(|slot| (capitalised(slot.name()), slot));
    let mut section = Section::new("ranking", format!("Best in slot for {}", letter(chosen)))
        .without_baseline()
        .note(Options::new("Slot to rank", "ranked_slot", &slot, slots).styled(OptionsStyle::List));
    let loadout = answer.columns[chosen].loadout.clone();
    if slot == Slot::Shield && loadout.weapon().two_handed {
        return section.with(Block::hint(format!("{} takes both hands.", loadout.weapon().name)));
    }
    let player = question.selected_loadout().clone();
    let opponent = answer.opponent.clone();
    section.defer(move |section| {
        let place = format!("loadouts.{chosen}");
        section.blocks = vec![
            table(&player, &loadout, &opponent, slot, &place).into(),
            Block::hint(
                "What your levels allow, with the rest of the gear as it is. A weapon of another \
                 style takes that style’s prayers and boost. A click wears it.",
            ),
        ];
    });
    section
}

fn table(
    player: &Player,
    loadout: &Loadout,
    opponent: &Opponent,
    slot: Slot,
    place: &str,
) -> Table {
    let data = &loadout.data;
    let wearer = Wearer::new(player, loadout);
    let is_worn = |item: &Item| player.gear.get(&slot) == Some(&item.id);
    let items = if slot == Slot::Weapon { &data.weapons } else { &data.armour };
    let items =
        items.iter().filter(|it| it.slot == slot && (is_worn(it) || is_offered(loadout, it)));
    let mut trials: Vec<_> =
        items.filter_map(|it| Some((it, wearer.trial(opponent, it)?))).collect();
    trials.retain(|(item, trial)| is_worn(item) || shortfall(&trial.loadout).is_none());
    tiny_sort::stable::sort_by(&mut trials, |(a, first), (b, second)| {
        let by_dps = second.dps.total_cmp(&first.dps);
        by_dps.then(is_worn(b).cmp(&is_worn(a))).then(b.bonuses.prayer.cmp(&a.bonuses.prayer))
    });

    let now = loadout.attack(opponent).map_or(0.0, |attack| attack.dps());
    let row = |(item, trial): &(&Arc<Item>, Trial)| {
        let figures = [
            Figure::text(if trial.loadout.manual_cast {
                "By hand"
            } else {
                &trial.loadout.chosen_style().name
            }),
            Figure::whole(trial.attack.damage.max_hit()),
            Figure::decimal(trial.dps, 2),
            gain(now, trial.dps),
            item.price.map_or_else(Figure::dash, coins),
        ];
        let is_rough =
            trial.loadout.caveats(opponent, false).iter().any(|it| it.subject == item.title());
        let notes = [
            trial.load.as_ref().map(|load| format!("with {}", load.name)),
            trial.displaced.as_ref().map(|other| format!("without {}", other.name)),
            is_rough.then(|| "approximate".into()),
        ];
        let note = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let row = Row::new(&item.id, item.title(), figures)
            .current_if(is_worn(item) && trial.load.is_none());
        Row { note: Some(note).filter(|it| !it.is_empty()), ..row }
            .does(Action::set(place, wearer.after(trial)))
    };
    let shown = trials.iter().enumerate().filter(|(rank, it)| *rank < MOST_RANKED || is_worn(it.0));
    let columns = [
        ("style", "Style"),
        ("max_hit", "Max hit"),
        ("dps", "DPS"),
        ("gain", "Gain"),
        ("price", "Price"),
    ];
    Table::new("Items", "Item", &columns).with_rows(shown.map(|(_, trial)| row(trial)))
}

/// As players write a price: "950", "12.5k", "1.42b".
fn coins(price: u32) -> Figure {
    let price = f64::from(price);
    let units = [(1e9, "b", 2), (1e6, "m", 1), (1e3, "k", 1)];
    let (size, unit, places) = units.into_iter().find(|it| price >= it.0).unwrap_or((1.0, "", 0));
    Figure::new(format!("{}{unit}", decimal(price / size, places)), price)
}
