//! A scenario in a URL's fragment: `#<game>/<view>/<step>/<JSON, deflated, in base 64>`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::game::{Game, Games};
use crate::prelude::*;
use crate::present::words::grouped;
use crate::problem::ensure;
use crate::scenario::{MAX_BYTES, MAX_STEPS, Scenario, json};

/// Browsers take far longer addresses, but chat programs and mail cut them.
pub const MAX_LENGTH: usize = 8_000;

/// What follows the `#` of an address.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: &'static Game,
    pub view: String,
    /// Without it, the link only says which page to show.
    pub shared: Option<Shared>,
}

/// The scenario in a link, and the step at which it opens.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub scenario: Scenario,
    pub step: u32,
}

impl Link {
    /// Whether the text is meant as a link, even a damaged one.
    pub fn is_one(text: &str) -> bool {
        ["http://", "https://", "#"]
            .iter()
            .any(|start| without_punctuation(text).starts_with(start))
    }

    /// Takes a whole address or only its fragment.
    pub fn parse(games: Games, address: &str) -> Result<Self> {
        let link = Self::unchecked(games, address)?;
        link.shared.iter().try_for_each(|shared| shared.scenario.check())?;
        Ok(link)
    }

    /// As [`parse`](Self::parse), for a caller that is about to load the fight anyway.
    pub fn unchecked(games: Games, address: &str) -> Result<Self> {
        let mut parts = parts(address);
        let game = Game::among(games, parts.next().unwrap_or_default())?;
        let view = parts.next().unwrap_or_default().into();
        let Some(step) = parts.next().filter(|step| !step.is_empty()) else {
            return Ok(Self { game, view, shared: None });
        };
        let step = step.parse().ok().filter(|step| *step <= MAX_STEPS).ok_or_else(damaged)?;
        let scenario = unpack(games, parts.next().unwrap_or_default())?;
        Ok(Self { game: scenario.game, view, shared: Some(Shared { scenario, step }) })
    }

    /// The ids of the game and the view, which can be told before the game is at hand.
    pub fn page(address: &str) -> (&str, &str) {
        let mut parts = parts(address);
        (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
    }

    /// Fails for a link that holds none.
    pub fn into_scenario(self) -> Result<Scenario> {
        self.shared.map(|shared| shared.scenario).ok_or_else(|| {
            Problem::new("This address holds no scenario. Press Share for one that does.")
        })
    }

    /// With its `#`. It refuses one that is too long to be sent in a message.
    pub fn fragment(&self) -> Result<String> {
        let fragment = self.long_fragment();
        let length = parts(&fragment).nth(3).map_or(0, str::len);
        ensure!(
            length <= MAX_LENGTH,
            "",
            "This scenario is too big for a link: it would take {} characters, and the limit is {}.",
            grouped(length),
            grouped(MAX_LENGTH)
        );
        Ok(fragment)
    }

    /// As [`fragment`](Self::fragment), however long. Every reader of links takes it.
    pub fn long_fragment(&self) -> String {
        let page = format!("#{}/{}", self.game.id, self.view);
        let Some(Shared { scenario, step }) = &self.shared else {
            return page;
        };
        let packed = URL_SAFE_NO_PAD
            .encode(compress_to_vec_zlib(scenario.to_json().to_string().as_bytes(), 9));
        format!("{page}/{step}/{packed}")
    }
}

impl Scenario {
    /// Reads JSON text, or a link that the page has shared.
    pub fn open(games: Games, text: &str) -> Result<Self> {
        if !Link::is_one(text) {
            return Self::parse(games, text);
        }
        Link::parse(games, text)?.into_scenario()
    }
}

fn parts(address: &str) -> impl Iterator<Item = &str> {
    let address = without_punctuation(address);
    address.split_once('#').map_or(address, |(_, fragment)| fragment).splitn(4, '/')
}

/// A link that is copied out of a sentence brings its neighbours along.
fn without_punctuation(address: &str) -> &str {
    let address = address.trim().trim_start_matches(['<', '(', '"', '\'', '“', '‘', '`', '*']);
    address.trim_end_matches(|letter: char| !is_base64(letter) && !matches!(letter, '#' | '/'))
}

fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

fn unpack(games: Games, packed: &str) -> Result<Scenario> {
    // A browser turns a `>` after it into `%3E`. The checksum still catches a link that is cut short.
    let packed = packed.split(|letter| !is_base64(letter)).next().unwrap_or_default();
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let text =
        decompress_to_vec_zlib_with_limit(&deflated, MAX_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => Problem::new(format!(
                    "This link unpacks to more than the limit of {} bytes.",
                    grouped(MAX_BYTES)
                )),
                _ => damaged(),
            }
        })?;
    let text = String::from_utf8(text).map_err(|_| damaged())?;
    Scenario::unchecked(games, json::parse(&text)?)
}

fn damaged() -> Problem {
    Problem::new(
        "This link is cut off or damaged. Ask for it again, or for the scenario as a file.",
    )
}
