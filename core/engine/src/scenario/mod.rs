//! The only document: versioned JSON that holds a fight's inputs and nothing derived from them.

pub mod json;
mod layout;
mod locate;
pub mod names;
mod setup;

use serde::de::{Deserializer, Error};
use serde_json::Map;

use crate::check::Check;
use crate::dice::DiceKind;
use crate::game::{Game, Games};
use crate::goal::Goal;
use crate::prelude::*;
use crate::present::words::grouped;
use crate::problem::{
    Gathered, ProblemKind, Within, at_most, both, each, ensure, limit, read, read_all,
};
use crate::values::{Catalogue, Custom, Source, Tweaks};

pub use json::MAX_BYTES;
pub(crate) use layout::listed_text;
pub use locate::in_text as locate_in;
pub use setup::{Setup, SetupType};

pub(crate) const FORMAT_VERSION: u32 = 1;
/// No fight is played further.
pub const MAX_STEPS: u32 = 1_000_000;
const MAX_SEED_LENGTH: usize = 200;
const MAX_CUSTOM_ITEMS: usize = 2_000;
const MAX_CHECKS: usize = 100;

/// The keys that mean the same in every game, in the order in which they are written.
pub(crate) const COMMON_KEYS: [&str; 13] = [
    "version",
    "ruleset",
    "catalogue",
    "name",
    "about",
    "seed",
    "dice",
    "goal",
    "tweaks",
    "custom",
    "expect",
    "calculator",
    "lab",
];

/// Who fights whom, under which game's rules, with which dice and which tweaks.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub name: String,
    /// One line on what there is to see.
    pub about: String,
    pub seed: String,
    pub game: &'static Game,
    /// The tables and figures that it is played with. [`use_catalogue`](Self::use_catalogue) changes them.
    pub catalogue: Arc<Catalogue>,
    /// The catalogue's revision when the scenario was written.
    pub revision: String,
    pub dice: DiceKind,
    pub limit: u32,
    pub goal: Option<Goal>,
    pub tweaks: Tweaks,
    pub custom: Vec<Custom>,
    /// Balance checks on its odds.
    pub expect: Vec<Check>,
    /// What was typed into the calculator and the lab, or null. No fight depends on them.
    pub calculator: Value,
    pub lab: Value,
    /// All other keys, which are the game's to read.
    pub setup: Setup,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Common {
    catalogue: Option<String>,
    name: String,
    about: String,
    #[serde(deserialize_with = "text_or_number")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::schema::TextOrNumber"))]
    seed: String,
    dice: DiceKind,
    goal: Option<Goal>,
    tweaks: BTreeMap<String, Value>,
    custom: Vec<Custom>,
    expect: Vec<Check>,
    calculator: Value,
    lab: Value,
}

impl Scenario {
    /// As it is saved, without the keys that have their usual values.
    pub fn to_json(&self) -> Value {
        let mut json = Map::clone(&self.setup);
        let common = [
            ("version", json!(FORMAT_VERSION)),
            ("ruleset", json!(self.game.id)),
            ("catalogue", json!(self.revision)),
            ("name", json!(self.name)),
            ("about", json!(self.about)),
            ("seed", json!(self.seed)),
            ("dice", json!(Some(self.dice).filter(|dice| *dice != DiceKind::Game))),
            (self.game.clock.steps, json!(self.limit)),
            ("goal", json!(self.goal)),
            ("tweaks", json!(self.tweaks)),
            ("custom", json!(self.custom)),
            ("expect", json!(self.expect)),
            ("calculator", self.calculator.clone()),
            ("lab", self.lab.clone()),
        ];
        json.extend(
            common
                .into_iter()
                .filter(|(_, value)| !is_blank(value))
                .map(|(key, value)| (key.into(), value)),
        );
        Value::Object(json)
    }

    /// The JSON as a person would lay it out.
    pub fn to_text(&self) -> String {
        layout::text(&self.to_json(), self.game.clock.steps)
    }

    /// Reads JSON text and checks that the fight can be played.
    pub fn parse(games: Games, text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let json = json::parse(text)?;
        Self::from_json(games, json)
            .map_err(|problem| problem.map_each(|it| locate::in_text(text, it)))
    }

    /// As [`parse`](Self::parse), from JSON that has been read already.
    pub fn from_json(games: Games, json: Value) -> Result<Self> {
        let mut problems = Gathered::default();
        let scenario = Self::read(games, json, &mut problems)?;
        problems.note(scenario.check());
        problems.finish().map(|()| scenario)
    }

    /// Reads the common keys, for a caller that is about to load the fight anyway.
    pub fn unchecked(games: Games, json: Value) -> Result<Self> {
        let mut problems = Gathered::default();
        let scenario = Self::read(games, json, &mut problems)?;
        problems.finish().map(|()| scenario)
    }

    /// Fails if nothing more can be read. Otherwise it notes the problems, and leaves their causes out.
    fn read(games: Games, json: Value, problems: &mut Gathered) -> Result<Self> {
        let Value::Object(mut setup) = json else {
            return Err(Problem::new("A scenario is a JSON object, in braces.")
                .of_kind(ProblemKind::WrongType));
        };
        // It is there for editors.
        setup.remove("$schema");
        let version = setup
            .remove("version")
            .map_or(Ok(1), |version| read::<u32>(&version))
            .within("version")?;
        ensure!(
            (1..=FORMAT_VERSION).contains(&version),
            "version",
            "This is format version {version}, and the newest that this release reads is {FORMAT_VERSION}."
        );
        let ruleset = setup.remove("ruleset").ok_or_else(|| {
            Problem::at("ruleset", "The scenario must name its game, with the key “ruleset”.")
                .of_kind(ProblemKind::MissingKey)
        })?;
        let game =
            read::<String>(&ruleset).and_then(|id| Game::among(games, &id)).within("ruleset")?;
        let fixed = (!game.catalogue.is_setup()).then(|| game.catalogue.catalogue(&setup));
        names::clean_all(fixed.transpose()?.as_deref(), &mut setup);
        let limit = setup
            .remove(game.clock.steps)
            .map_or(Ok(game.clock.default_limit), |limit| read(&limit));
        let common = COMMON_KEYS.iter().filter_map(|key| setup.remove_entry(*key)).collect();
        let common = read_all::<Common>(&Value::Object(common));
        let (common, limit) = both(common, limit.within(game.clock.steps))?;
        let catalogue = game.catalogue.catalogue(&setup)?;
        let tweaks = Tweaks::parse(&catalogue, common.tweaks.iter(), problems);
        Ok(Self { limit, tweaks, setup: setup.into(), ..Self::of(game, catalogue, common) })
    }

    fn of(game: &'static Game, catalogue: Arc<Catalogue>, common: Common) -> Self {
        Self {
            name: common.name,
            about: common.about.lines().map(names::without_controls).collect::<Vec<_>>().join("\n"),
            seed: common.seed,
            game,
            revision: common.catalogue.unwrap_or_else(|| catalogue.revision().into()),
            catalogue,
            dice: common.dice,
            limit: game.clock.default_limit,
            goal: common.goal,
            tweaks: Tweaks::default(),
            custom: common.custom,
            expect: common.expect,
            calculator: common.calculator,
            lab: common.lab,
            setup: Map::new().into(),
        }
    }

    /// An empty map.
    pub fn blank(game: &'static Game) -> Self {
        let common = Common { name: "Untitled".into(), seed: "1".into(), ..Common::default() };
        Self::of(game, game.catalogue.catalogue(&Map::new()).unwrap_or_default(), common)
    }

    /// An empty map with no tweaks, of the same game and with the same catalogue file.
    pub fn blank_like(&self) -> Self {
        let blank = Self::blank(self.game);
        match self.game.catalogue.file().filter(|file| file.is_chosen_by(&self.setup)) {
            Some(file) => Self {
                setup: file.choice().into(),
                catalogue: self.catalogue.clone(),
                revision: self.catalogue.revision().into(),
                ..blank
            },
            None => blank,
        }
    }

    /// Whether the fight loads.
    pub fn check(&self) -> Result<()> {
        crate::Sandbox::new(self).map(drop)
    }

    pub(crate) fn check_limits(&self) -> Result<()> {
        let steps = self.game.clock.steps;
        limit!(
            self.limit <= MAX_STEPS,
            steps,
            "A fight may last {} {steps} at most.",
            grouped(MAX_STEPS)
        );
        // A sampled fight's seed is the scenario's with a number after it.
        let seed = self.study_seed();
        let stem = seed
            .rsplit_once('-')
            .filter(|(_, number)| number.len() <= 10 && number.parse::<u32>().is_ok());
        limit!(
            stem.map_or(seed, |(stem, _)| stem).chars().count() <= MAX_SEED_LENGTH,
            "seed",
            "A seed may have {MAX_SEED_LENGTH} characters at most."
        );
        names::check_all(self)?;
        at_most(MAX_CUSTOM_ITEMS, "custom", self.custom.len())?;
        at_most(MAX_CHECKS, "expect", self.expect.len())
    }

    pub(crate) fn check_expectations(&self) -> Result<()> {
        each("expect", &self.expect, Check::validate).map(drop)
    }

    /// The seed from which the lab numbers this scenario's fights, of which it may itself be one.
    pub fn study_seed(&self) -> &str {
        match (self.lab["seed"].as_str(), self.seed.rsplit_once('-')) {
            (Some(studied), Some((stem, fight)))
                if stem == studied && fight.len() <= 10 && fight.parse::<u32>().is_ok() =>
            {
                stem
            }
            _ => &self.seed,
        }
    }

    /// Whether the two play out alike, whatever they are called and whatever else they carry.
    pub fn same_fight(&self, other: &Self) -> bool {
        (self.game, &self.seed, self.dice, self.limit)
            == (other.game, &other.seed, other.dice, other.limit)
            && (&self.goal, &self.tweaks, &self.custom)
                == (&other.goal, &other.tweaks, &other.custom)
            && self.setup == other.setup
            && self.catalogue == other.catalogue
    }

    /// The game's part as written, before any tweak.
    pub fn read_setup<T: SetupType>(&self) -> Result<T> {
        self.setup.read()
    }

    /// Changes the game's part through its own types.
    pub fn edit_setup<T: Serialize + SetupType, R>(
        &mut self,
        edit: impl FnOnce(&mut T) -> Result<R>,
    ) -> Result<R> {
        let mut setup = self.read_setup()?;
        let result = edit(&mut setup)?;
        self.replace_setup(Setup::of(&setup))?;
        Ok(result)
    }

    /// Also changes the catalogue, in a game where that follows from the set-up.
    pub fn replace_setup(&mut self, setup: Setup) -> Result<()> {
        match self.game.catalogue {
            Source::Setup(make) => self.use_catalogue(make(&setup)?.into())?,
            Source::EmbeddedOrFile(_, file)
                if file.is_chosen_by(&setup) != file.is_chosen_by(&self.setup) =>
            {
                self.use_catalogue(self.game.catalogue.catalogue(&setup)?)?;
                self.revision = self.catalogue.revision().into();
            }
            Source::Embedded(_) | Source::EmbeddedOrFile(..) => {}
        }
        self.setup = setup;
        Ok(())
    }

    /// Plays with other tables or figures, such as a fetched file's, unless a tweak has no field in them.
    pub fn use_catalogue(&mut self, catalogue: Arc<Catalogue>) -> Result<()> {
        let mut problems = Gathered::default();
        let tweaks = Tweaks::parse(&catalogue, self.tweaks.written(), &mut problems);
        problems.finish()?;
        self.tweaks = tweaks;
        self.catalogue = catalogue;
        Ok(())
    }
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(list) => list.is_empty(),
        Value::Object(map) => map.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

/// Any JSON object, with one entry of each list to a line.
pub fn laid_out(json: &Value) -> String {
    layout::text(json, "")
}

/// For `skip_serializing_if`, which keeps defaults out of a saved scenario.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a seed or an id, which people write with or without quotes.
pub fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        other => Err(D::Error::custom(format!("Found {other}, expected text"))),
    }
}
