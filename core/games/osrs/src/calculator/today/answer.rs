//! Each loadout's figures, and the verdict on one.

use core::cell::LazyCell;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, minutes, percent};
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::report::Verdict;
use hitsplat_engine::report::loadouts::{check_count, in_loadout, letter};
use hitsplat_engine::spread::KillTime;
use hitsplat_engine::values::Inputs;

use super::Question;
use crate::TICK_SECONDS;
use crate::fitting::shortfall;
use crate::timing::{TIMING, Timing};
use crate::today::{Attack, Food, GameData, Kill, Loadout, MonsterAttack, Opponent, Refusal};

pub struct Answer {
    pub data: Arc<GameData>,
    pub opponent: Opponent,
    pub food: Arc<Food>,
    pub timing: Timing,
    pub columns: Vec<Column>,
}

pub type LazyKillTime = LazyCell<Option<KillTime>, Box<dyn FnOnce() -> Option<KillTime>>>;

pub struct Column {
    pub loadout: Loadout,
    pub attack: Result<Attack, Refusal>,
    pub kill: Option<Rc<Kill>>,
    /// The kill's distribution, which may take long.
    pub kill_time: Rc<LazyKillTime>,
    /// On average. `None` if it never kills.
    pub attacks_to_kill: Option<f64>,
    pub incoming: Option<MonsterAttack>,
}

impl Answer {
    pub fn of(inputs: &Inputs, question: &Question) -> Result<Self> {
        check_count("loadouts", question.loadouts.len())?;
        let data = GameData::of(inputs)?;
        ensure!(
            question.monster_hitpoints != Some(0),
            "monster_hitpoints",
            "The monster must have at least 1 hitpoint left."
        );
        let opponent = Opponent::read(&data, &question.target())?;
        let food = data.foods.find(&question.food).within("food")?.clone();
        let mut columns = Vec::new();
        for (place, player) in question.loadouts.iter().enumerate() {
            let loadout = Loadout::read(&data, player).map_err(|it| in_loadout(place, it))?;
            columns.push(Column::of(loadout, &opponent));
        }
        Ok(Self { data, opponent, food, timing: inputs.item(&TIMING, "")?, columns })
    }

    pub fn verdict(&self, place: usize) -> Verdict {
        let column = &self.columns[place];
        let weapon = &column.loadout.weapon().name;
        let monster = self.opponent.monster.title();
        let lack = shortfall(&column.loadout);
        let dps = column.attack.as_ref().ok().map(Attack::dps);
        let (figure, sentence) = match (&column.attack, column.seconds_to_kill()) {
            (Err(refusal), _) => ("No attack:".into(), refusal.to_string()),
            (Ok(attack), None) => {
                let cause = lack.or_else(|| Some(attack.hindrance?.to_string()));
                let cause = cause.unwrap_or_else(|| format!("{weapon} cannot hurt {monster}."));
                ("No damage:".into(), cause)
            }
            (Ok(attack), Some(seconds)) => {
                let time = duration(seconds);
                let max_hit = attack.damage.max_hit();
                let accuracy = percent(attack.accuracy);
                let means = column.spell().map_or(weapon.as_str(), |spell| spell);
                let lack = lack.map(|lack| format!(". {lack}")).unwrap_or_default();
                (
                    format!("{} DPS", decimal(attack.dps(), 3)),
                    format!(
                        "with {means} kills {monster} in {time} on average: \
                         max hit {max_hit}, {accuracy} accuracy{lack}"
                    ),
                )
            }
        };
        let sentence = sentence.trim_end_matches('.').into();
        let mut verdict = Verdict::exact(&format!("dps.{}", letter(place)), figure, dps, sentence);
        if let Some(caveats) = self.caveats(column) {
            verdict.basis = format!("approximate, as not all is modelled. {caveats}");
        }
        verdict
    }

    /// What keeps a loadout's figures from being exact, if anything does.
    pub fn caveats(&self, column: &Column) -> Option<String> {
        let caveats = column.loadout.caveats(&self.opponent, false);
        let each: Vec<_> = caveats.iter().map(ToString::to_string).collect();
        (!each.is_empty()).then(|| each.join("; "))
    }
}

/// As in "42.6 s" and "1:36".
pub fn duration(seconds: f64) -> String {
    if seconds < 60.0 {
        format!("{} s", decimal(seconds, 1))
    } else {
        minutes(f64::from((seconds + 0.5) as u32))
    }
}

impl Column {
    fn of(loadout: Loadout, opponent: &Opponent) -> Self {
        let kill = loadout.kill(opponent).ok().map(Rc::new);
        let followed = kill.clone();
        Self {
            kill_time: Rc::new(LazyCell::new(Box::new(move || Some(followed?.time())))),
            attack: loadout.attack(opponent),
            attacks_to_kill: kill.as_ref().and_then(|kill| kill.mean_attacks()),
            kill,
            incoming: loadout.attacked_by(opponent),
            loadout,
        }
    }

    /// The name of the spell that it casts, if it does.
    fn spell(&self) -> Option<&str> {
        let loadout = &self.loadout;
        loadout.spell.as_ref().filter(|_| loadout.is_casting()).map(|spell| spell.name.as_str())
    }

    /// As in "Abyssal whip, Flick".
    pub fn name(&self) -> String {
        let style = &self.loadout.chosen_style().name;
        format!("{}, {}", self.loadout.weapon().name, self.spell().unwrap_or(style))
    }

    pub fn seconds_an_attack(&self) -> Option<f64> {
        Some(self.attack.as_ref().ok()?.period * TICK_SECONDS)
    }

    /// As the wiki's calculator counts it, with a whole period for the last attack.
    pub fn seconds_to_kill(&self) -> Option<f64> {
        Some(self.attacks_to_kill? * self.seconds_an_attack()?)
    }

    pub fn taken_in_a_kill(&self) -> Option<f64> {
        Some(self.incoming.as_ref()?.dps()? * self.seconds_to_kill()?)
    }

    pub fn prayer_in_a_kill(&self) -> Option<f64> {
        Some(self.loadout.prayer_per_tick() * self.seconds_to_kill()? / TICK_SECONDS)
    }
}
