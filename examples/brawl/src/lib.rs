//! The example of docs/add-a-game.md: two brawlers who take turns to punch.

#![no_std]

use hitsplat_engine::Scenario;
use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::dice::{Dice, Generator};
use hitsplat_engine::edit::{Editor, Slot};
use hitsplat_engine::game::{Clock, Game};
use hitsplat_engine::grid::Point;
use hitsplat_engine::import::Formats;
use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::live::{Live, Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Card, Explanation, Glyph, Line, Mark, Present, Row, Scene, Sentence, SplatKind, Tone, Unit,
};
use hitsplat_engine::problem::{Within, at_most, each, read};
use hitsplat_engine::report::{Block, Calculator, Query, Report, Verdict};
use hitsplat_engine::ruleset::{Fate, Harm, Log, Ruleset, Side, Standing, Standings};
use hitsplat_engine::sandbox::Engine;
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::values::{
    Catalogue, Field, Hints, Inputs, Rows, Source, Subject, Subjects, Table,
};

// 1. The values.

static RULES: Lazy<Table> = Lazy::new(|| Table {
    name: "rules".into(),
    noun: "rule".into(),
    title: "Rules".into(),
    rows: Rows::Settings,
    fields: [Field::integer("health", "Health", 1, 999), Field::integer("die", "Die", 1, 99)]
        .into(),
    hints: Hints::NONE,
});

static CATALOGUE: Lazy<Arc<Catalogue>> =
    Lazy::new(|| Catalogue::embedded("1", &[&RULES], r#"{ "rules": { "health": 20, "die": 6 } }"#));

#[derive(Clone, Deserialize)]
struct Rules {
    health: u32,
    die: u32,
}

// 2. The rules.

#[derive(Clone)]
struct Brawl {
    rules: Rules,
    sides: [Side; 2],
    health: [u32; 2],
    step: u32,
    turn: usize,
    orders: Rc<Orders>,
}

/// The only order is to pull a punch: its step, and the brawler's side.
#[derive(Default)]
struct Orders {
    list: AppendList<(u32, usize)>,
    schedule: Schedule,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "punch")]
struct Punch {
    attacker: usize,
    roll: u32,
    dealt: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Snapshot {
    health: [u32; 2],
}

impl Ruleset for Brawl {
    type Event = Punch;

    fn load(inputs: &Inputs) -> Result<Self> {
        let setup::Setup { orders } = inputs.setup()?;
        at_most(MAX_ORDERS, "orders", orders.len())?;
        let rules: Rules = inputs.item(&RULES, "")?;
        let brawl = Self {
            health: [rules.health; 2],
            sides: [Side::new("red", "red", 0), Side::new("blue", "blue", 2)],
            step: 0,
            turn: 0,
            orders: Rc::default(),
            rules,
        };
        let list = AppendList::default();
        each("orders", &orders, |order| Ok(list.push(brawl.read_order(order)?)))?;
        let schedule = Schedule::of(list.iter().copied());
        Ok(Self { orders: Rc::new(Orders { list, schedule }), ..brawl })
    }

    fn step(&mut self, dice: &mut impl Dice, log: &mut impl Log<Punch>) {
        let attacker = self.turn;
        let victim = 1 - self.turn;
        let is_pulled = self.orders.schedule.given_to(attacker, self.step).next().is_some();
        self.step += 1;
        if self.health[attacker] > 0 {
            let roll = if is_pulled { 1 } else { dice.between(1, self.rules.die) };
            let dealt = roll.min(self.health[victim]);
            self.health[victim] -= dealt;
            self.turn = victim;
            log.record(|| Punch { attacker, roll, dealt });
        }
    }

    fn sides(&self) -> &[Side] {
        &self.sides
    }

    fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        for (standing, health) in standings.iter_mut().zip(self.health) {
            let alive = health.min(1);
            *standing = Standing { alive, fighting: alive, lost: 1 - alive, health: health.into() };
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let side = self.sides.iter().position(|side| side.id == unit)?;
        Some(Fate { side, alive: self.health[side] > 0 })
    }

    fn stalemate(&self) -> Option<Text> {
        None
    }

    fn harm(&self, &Punch { attacker, roll, dealt }: &Punch) -> Option<Harm<'_>> {
        Some(Harm { unit: &self.sides[attacker].id, weapon: "Fist", dealt, overkill: roll - dealt })
    }

    fn inspect(&self) -> Value {
        json!(Snapshot { health: self.health })
    }
}

impl Brawl {
    fn read_order(&self, order: &setup::Order) -> Result<(u32, usize)> {
        let known = self.sides.iter().map(|side| &side.id);
        let unknown = || Problem::unknown("brawler", &order.pull, known);
        Ok((order.step, self.fate(&order.pull).ok_or_else(unknown).within("pull")?.side))
    }
}

impl TakesOrders for Brawl {
    fn take_order(&mut self, _: &Inputs, order: &Value) -> Result<Taken> {
        let (step, side) = self.read_order(&read(order)?)?;
        self.orders.schedule.add(step, side);
        self.orders.list.push((step, side));
        Ok(Taken::Scheduled)
    }
}

// 3. Pictures and words.

impl Brawl {
    fn unit(&self, side: usize) -> Unit {
        let team = &self.sides[side];
        let who = team.member(&team.id, &team.name);
        let bar = Bar {
            label: "Health".into(),
            value: self.health[side],
            max: self.rules.health,
            tone: Tone::Health,
        };
        Unit { bars: vec![bar], ..Unit::new(who, Point::new(side as f64, 0.0), Glyph::Person) }
    }

    fn says(&self, side: usize, words: &str) -> Sentence {
        Sentence(vec![(&self.unit(side).who).into(), words.into()])
    }
}

impl Present for Brawl {
    fn scene(&self) -> Scene {
        Scene { units: vec![self.unit(0), self.unit(1)], ..Scene::default() }
    }

    fn marks(&self, punch: &Punch) -> Vec<Mark> {
        let Unit { who, at, .. } = self.unit(1 - punch.attacker);
        vec![Mark::Splat {
            unit: who.id,
            at,
            amount: punch.dealt,
            word: None,
            kind: SplatKind::Hit,
        }]
    }

    fn tell(&self, punch: &Punch) -> Option<Line> {
        Some(
            Line::new(self.says(punch.attacker, " punches"))
                .with(punch.dealt.to_string(), Tone::Hit),
        )
    }

    fn explain(&self, &Punch { attacker, roll, dealt }: &Punch) -> Option<Explanation> {
        let spare = Row::part("More than was left", -i64::from(roll - dealt), Tone::Muted);
        Some(Explanation {
            question: format!("Why {dealt}?"),
            about: self.says(attacker, "’s punch"),
            rows: vec![Row::part("Roll", roll, Tone::Hit), spare],
            total: Some(dealt.into()),
        })
    }

    fn card(&self, piece: &str) -> Option<Card> {
        let side = self.fate(piece)?.side;
        Some(Card {
            title: piece.into(),
            plans: vec![self.says(side, " punches in turn.")],
            ..Card::default()
        })
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        let orders = self.orders.list.iter();
        orders.map(|&(step, side)| (step, self.says(side, " pulls a punch"))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        Subjects::default().with_settings(&RULES)
    }
}

// 4. Editing, of which this game has none.

struct Fixed;

fn refuse<T>() -> Result<T> {
    Err(Problem::new("A brawl always has these two."))
}

impl Editor for Fixed {
    fn position(&self, _: &Inputs, _: &str) -> Option<Point> {
        None
    }

    fn shift(&self, _: &mut Scenario, _: &str, _: Point) -> Result<()> {
        refuse()
    }

    fn duplicate(&self, _: &mut Scenario, _: &str) -> Result<String> {
        refuse()
    }

    fn remove(&self, _: &mut Scenario, _: &str) -> Result<()> {
        refuse()
    }

    fn slots(&self, _: &Scenario, _: &str) -> Vec<Slot> {
        Vec::new()
    }

    fn equip(&self, _: &mut Scenario, _: &str, _: usize, _: Option<&str>) -> Result<()> {
        refuse()
    }
}

// 5. The calculator.

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {}

impl Query for Question {
    type Command = ();

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let rules: Rules = inputs.item(&RULES, "")?;
        let punches = rules.health.div_ceil(rules.die);
        let sentence = "punches at the least knock a brawler out.".into();
        Ok(Report {
            verdict: Verdict::exact("fewest", punches.to_string(), Some(punches.into()), sentence),
            beside: Vec::new(),
            inputs: vec![Block::settings_card(&RULES)],
            results: Vec::new(),
        })
    }
}

// 6. What the registries take.

pub mod setup {
    use hitsplat_engine::prelude::*;

    /// The game's own keys of a scenario.
    #[derive(Clone, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(deny_unknown_fields)]
    pub struct Setup {
        #[serde(default)]
        pub orders: Vec<Order>,
    }

    #[derive(Clone, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(deny_unknown_fields)]
    pub struct Order {
        pub step: u32,
        /// The brawler whose punch does only 1, if the next turn is its own.
        pub pull: String,
    }
}

pub static LIVE: Live = Live::of::<Brawl>();

pub static CALCULATOR: Calculator = Calculator::of::<Question>();

pub static FORMATS: Formats = Formats::NONE;

#[cfg(feature = "schema")]
pub static SCHEMA: hitsplat_engine::schema::Types =
    hitsplat_engine::schema::Types::of::<setup::Setup, Snapshot, Punch>();

pub static GAME: Game = Game {
    id: "brawl",
    name: "Brawl",
    clock: Clock {
        step: "turn",
        steps: "turns",
        seconds: 1.0,
        pace: 2.0,
        linger: 1,
        memory: 20,
        default_limit: 999,
    },
    generator: Some(Generator::SplitMix),
    usual_goal: "Last side standing",
    catalogue: Source::Embedded(&CATALOGUE),
    presets: &[r#"{ "ruleset": "brawl", "name": "A brawl" }"#],
    editor: &Fixed,
    engine: Engine::of::<Brawl>(),
};
