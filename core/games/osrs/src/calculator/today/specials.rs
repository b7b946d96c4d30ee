//! Whether a special attack is worth its energy: how much sooner a kill ends if it opens with one.
//!
//! Each amount that the special can deal is followed by the rest of the kill, against a monster with
//! that much less health and whatever the special has drained.

use core::cell::RefCell;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Block, Figure, Row, Section, Table};

use super::answer::{Answer, duration};
use crate::TICK_SECONDS;
use crate::fitting::{Trial, is_offered, shortfall};
use crate::today::{Attack, Drains, Kill, Loadout, Opponent};

/// A smaller saving would read as none.
const LEAST_SAVING: f64 = 0.05;

/// The selected loadout's ordinary attacks, which finish every kill.
struct Finisher {
    place: usize,
    loadout: Loadout,
    opponent: Opponent,
    seconds_an_attack: f64,
    /// With no special attack.
    seconds_to_kill: f64,
    kills: RefCell<Vec<(Drains, Option<Rc<Kill>>)>>,
}

/// A special attack, made in some loadout.
struct Opener {
    id: String,
    label: String,
    /// The place of the loadout that wields it, unless it has to be switched to.
    wielder: Option<usize>,
    loadout: Loadout,
    attack: Attack,
}

pub fn section(answer: &Answer, chosen: usize) -> Section {
    let mut section = Section::new("specials", format!("Special attacks for {}", letter(chosen)))
        .spaced()
        .without_baseline();
    let column = &answer.columns[chosen];
    let Some((seconds_an_attack, seconds_to_kill)) =
        column.seconds_an_attack().zip(column.seconds_to_kill())
    else {
        return section.with(Block::hint("This loadout cannot finish the kill."));
    };
    let finisher = Rc::new(Finisher {
        place: chosen,
        loadout: column.loadout.clone(),
        opponent: answer.opponent.clone(),
        seconds_an_attack,
        seconds_to_kill,
        kills: RefCell::new(vec![(answer.opponent.drains, column.kill.clone())]),
    });
    let loadouts: Vec<_> = answer.columns.iter().map(|column| column.loadout.clone()).collect();
    section.defer(move |section| weigh(section, openers(&finisher, &loadouts), finisher.clone()));
    section
}

/// Each drain is a kill of its own to work out, and a godsword has one for every amount.
fn weigh(section: &mut Section, openers: Vec<Opener>, finisher: Rc<Finisher>) {
    for opener in &openers {
        let mut drains: Vec<_> = opener.outcomes(&finisher.opponent).map(|it| it.1).collect();
        drains.dedup();
        for drains in drains {
            let finisher = finisher.clone();
            section.defer(move |_| _ = finisher.kill(drains));
        }
    }
    section.defer(move |section| section.blocks = finisher.blocks(&openers));
}

/// Each weapon with a special attack in the finisher's hands, and the other loadouts as they are.
fn openers(finisher: &Finisher, loadouts: &[Loadout]) -> Vec<Opener> {
    let Finisher { place: chosen, loadout: own, opponent, .. } = finisher;
    let opener = |id: String, label, wielder, loadout: Loadout| {
        let attack = loadout.special_attack(opponent).ok().filter(|it| it.damage.mean() > 0.0)?;
        shortfall(&loadout).is_none().then_some(Opener { id, label, wielder, loadout, attack })
    };
    let loadouts = loadouts.iter().enumerate().filter_map(|(place, loadout)| {
        let weapon = loadout.weapon();
        match place == *chosen {
            true => opener(weapon.id.clone(), weapon.title(), Some(place), own.clone()),
            false => {
                let label = format!("{}, in loadout {}", weapon.name, letter(place));
                opener(letter(place), label, Some(place), loadout.clone())
            }
        }
    });
    let switches = own.data.weapons.iter().filter(|weapon| {
        weapon.special.is_some() && is_offered(own, weapon) && weapon.id != own.weapon().id
    });
    let switches = switches.filter_map(|weapon| {
        let Trial { loadout, load, .. } = Trial::of_special(own, opponent, weapon)?;
        let with = load.map(|load| format!(" with {}", load.name)).unwrap_or_default();
        opener(weapon.id.clone(), weapon.title() + &with, None, loadout)
    });
    let mut openers: Vec<_> = loadouts.collect();
    let is_listed = |switch: &Opener| {
        openers
            .iter()
            .any(|it| it.loadout.weapon().id == switch.id && it.attack.dps() == switch.attack.dps())
    };
    let switches: Vec<_> = switches.filter(|switch| !is_listed(switch)).collect();
    openers.extend(switches);
    openers
}

impl Opener {
    /// Each amount of damage, with the drains that it leaves and its chance.
    fn outcomes(&self, opponent: &Opponent) -> impl Iterator<Item = (u32, Drains, f64)> {
        let drain = self.loadout.special().and_then(|special| special.drain);
        let amounts = (0..).zip(self.attack.damage.distribution()).filter(|it| it.1 > 0.0);
        amounts.map(move |(damage, chance)| {
            let mut drains = opponent.drains;
            if let Some(drain) = drain.filter(|_| damage > 0 && damage < opponent.hitpoints) {
                drains.add(drain, damage);
            }
            (damage, drains, chance)
        })
    }

    fn energy(&self) -> u32 {
        self.loadout.weapon().energy
    }
}

impl Finisher {
    fn kill(&self, drains: Drains) -> Option<Rc<Kill>> {
        let mut kills = self.kills.borrow_mut();
        if let Some((_, known)) = kills.iter().find(|known| known.0 == drains) {
            return known.clone();
        }
        let Opponent { monster, hitpoints, .. } = &self.opponent;
        let drained = Opponent::new(&self.loadout.data, monster.clone(), *hitpoints, drains);
        let kill = self.loadout.kill(&drained).ok().map(Rc::new);
        kills.push((drains, kill.clone()));
        kill
    }

    /// On average. It is negative if the special slows the kill.
    fn seconds_saved(&self, opener: &Opener) -> Option<f64> {
        let burn = (opener.attack.burn + 0.5) as u32;
        let mut seconds = opener.attack.period * TICK_SECONDS;
        for (damage, drains, chance) in opener.outcomes(&self.opponent) {
            let left = self.opponent.hitpoints.saturating_sub(damage + burn);
            seconds +=
                chance * self.kill(drains)?.mean_attacks_from(left)? * self.seconds_an_attack;
        }
        Some(self.seconds_to_kill - seconds)
    }

    fn blocks(&self, openers: &[Opener]) -> Vec<Block> {
        let weighed = |opener| Some((opener, self.seconds_saved(opener)?));
        let mut savings: Vec<(&Opener, f64)> = openers.iter().filter_map(weighed).collect();
        savings.retain(|(opener, saved)| opener.wielder.is_some() || *saved >= LEAST_SAVING);
        let for_energy =
            |&(opener, saved): &(&Opener, f64)| saved * 10.0 / f64::from(opener.energy().max(1));
        tiny_sort::stable::sort_by(&mut savings, |a, b| for_energy(b).total_cmp(&for_energy(a)));

        if savings.is_empty() {
            let none = "No other weapon’s would save time.";
            return vec![Block::paragraph(format!("{} {none}", self.verdict(&savings)))];
        }
        let row = |saving @ &(opener, saved): &(&Opener, f64)| {
            let figures = [
                Figure::new(format!("{}%", opener.energy()), opener.energy().into()),
                Figure::whole(opener.attack.damage.max_hit()),
                Figure::chance(opener.attack.accuracy),
                Figure::decimal(saved, 1),
                Figure::decimal(for_energy(saving), 1),
            ];
            let is_rough = opener.attack.burn > 0.0
                || !opener.loadout.caveats(&self.opponent, true).is_empty();
            let row = Row::new(&opener.id, &opener.label, figures)
                .current_if(opener.wielder == Some(self.place));
            Row { note: is_rough.then(|| "approximate".into()), ..row }
        };
        let columns = [
            ("energy", "Energy"),
            ("max_hit", "Max hit"),
            ("accuracy", "Accuracy"),
            ("seconds_saved", "Seconds saved"),
            ("for_ten_percent", "Per 10% energy"),
        ];
        vec![
            Block::paragraph(self.verdict(&savings)),
            Table::new("Special attacks", "Open with", &columns)
                .with_rows(savings.iter().map(row))
                .into(),
            Block::hint(
                "One special attack opens the kill, and this loadout finishes it. Drains count. \
                 Only the weapon and its ammunition are switched: for more, build another loadout \
                 around it. The order is by the seconds saved for each 10% of energy.",
            ),
        ]
    }

    /// On the loadout's own special attack, and the best use of the energy.
    fn verdict(&self, savings: &[(&Opener, f64)]) -> String {
        let weapon = self.loadout.weapon();
        let name = &weapon.name;
        let own = match savings.iter().find(|(opener, _)| opener.wielder == Some(self.place)) {
            Some(&(opener, saved)) if saved >= LEAST_SAVING => format!(
                "{name}’s special attack is worth its {}% energy: it saves {} s of {}.",
                opener.energy(),
                decimal(saved, 1),
                duration(self.seconds_to_kill)
            ),
            Some(_) => {
                format!("{name}’s special attack is not worth its energy: it saves no time.")
            }
            None if self.loadout.special().is_some() => {
                format!("{name}’s special attack does no damage here.")
            }
            None => format!("{name} has no special attack that is modelled."),
        };
        match savings.first() {
            Some(&(best, saved)) if saved >= LEAST_SAVING && best.wielder != Some(self.place) => {
                format!("{own} The energy goes furthest with {}.", best.label)
            }
            _ => own,
        }
    }
}
