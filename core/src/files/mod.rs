//! The one way in for a file, a drop or a paste: says what it is, and reads it.

mod sniff;

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Games;
use hitsplat_engine::import::{DataFile, DataFormat, Formats};
use hitsplat_engine::link::Link;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{ensure, limit};
use hitsplat_engine::scenario::{MAX_BYTES, json};
use hitsplat_sheets::Sheet;

use crate::{FORMATS, GAMES};

#[derive(Clone, Debug)]
pub enum Opened {
    /// A saved scenario, or one made from a game's report of its state.
    Scenario(Scenario),
    Link(Link),
    Sheet(Sheet),
    GameData(Rc<dyn DataFile>),
}

/// Reads for some of the games, so that the page need not download them all.
pub struct Reader<'a> {
    pub games: Games<'a>,
    pub formats: &'a [&'static Formats],
}

static EVERY_GAME: Reader = Reader { games: GAMES, formats: FORMATS };

/// [`Reader::open`], for every game.
pub fn open(text: &str) -> Result<Opened> {
    EVERY_GAME.open(text)
}

/// [`Reader::open_data_file`], for every game.
pub fn open_data_file(scenario: &Scenario, bytes: &[u8]) -> Result<Rc<dyn DataFile>> {
    EVERY_GAME.open_data_file(scenario, bytes)
}

impl Reader<'_> {
    /// The content decides, so that a paste is read like a file and a wrong extension does no harm.
    pub fn open(&self, text: &str) -> Result<Opened> {
        limit!(
            text.len() <= MAX_BYTES,
            "",
            "A file may have {} bytes at most.",
            grouped(MAX_BYTES)
        );
        let text = text.trim_start_matches('\u{feff}');
        let content = text.trim();
        ensure!(!content.is_empty(), "", "This is empty.");
        ensure!(
            !content.contains('\0'),
            "",
            "This is not text. Save a workbook’s sheet as CSV, or copy its cells and paste them."
        );
        if Link::is_one(content) && !content.contains(char::is_whitespace) {
            Link::parse(self.games, content).map(Opened::Link)
        } else if sniff::looks_like_json(content) {
            self.scenario(text).map(Opened::Scenario)
        } else if let Some(format) = self.data_formats().find(|format| (format.looks_like)(content))
        {
            (format.read)(text.as_bytes()).map(Opened::GameData)
        } else {
            Sheet::read(text).map(Opened::Sheet)
        }
    }

    /// Reads the data file into which a scenario's tweaks are to be written.
    pub fn open_data_file(&self, scenario: &Scenario, bytes: &[u8]) -> Result<Rc<dyn DataFile>> {
        let game = scenario.game;
        let format = self.data_formats().find(|format| format.game == game);
        let refusal = || Problem::new(format!("{} has no data files to write into.", game.name));
        (format.ok_or_else(refusal)?.read)(bytes)
    }

    fn data_formats(&self) -> impl Iterator<Item = &'static DataFormat> {
        self.formats.iter().filter_map(|formats| formats.data_file.as_ref())
    }

    fn scenario(&self, text: &str) -> Result<Scenario> {
        Scenario::parse(self.games, text).or_else(|problem| {
            let json = json::parse(text).unwrap_or_default();
            self.formats.iter().find_map(|formats| formats.state?(&json)).unwrap_or(Err(problem))
        })
    }
}
