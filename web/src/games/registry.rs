//! What the shell knows of each game: its name, and how to download the rest.

use hitsplat_engine::Problem;
use hitsplat_engine::game::Game;
use hitsplat_engine::import::Formats;
use hitsplat_engine::values::{Inputs, Table};
use yew::prelude::*;

use super::ALL;
use crate::download::{LazyModule, Unavailable, lazy_module};
use crate::lab::LabView;
use crate::state::View;

lazy_module!(common_lab, "The Lab", static LAB: fn() -> Html = || html!(<LabView />));

/// Whatever is not in a module is copied out of the game when compiling.
pub struct Entry {
    pub id: &'static str,
    pub name: &'static str,
    /// Of the real game's data files, if tweaks can be written into them.
    pub data_extension: Option<&'static str>,

    pub rules: &'static LazyModule<Rules>,
    pub fight: &'static LazyModule<Part<fn() -> Html>>,
    pub calculator: &'static LazyModule<Part<fn() -> Html>>,
    pub formats: &'static LazyModule<Part<&'static Formats>>,
}

/// Which of the real game's files can be opened. It is apart, as only opening a file needs it.
pub struct FileKinds {
    pub entry: &'static Entry,
    /// Tells its data files from other text.
    pub is_data_file: Option<fn(&str) -> bool>,
    /// Whether it has a report of its state.
    pub has_state: bool,
}

/// What every view of a game needs, and all that a worker does.
pub struct Rules {
    pub game: &'static Game,
    pub detail: fn(&Inputs, &Table, &str) -> Option<String>,
    pub stylesheet: &'static str,
}

/// Each part leads to all of the rules, so that those stay in one piece. Cut by which parts use
/// them, a fight would call from piece to piece, which is slower.
pub struct Part<T> {
    pub rules: &'static Rules,
    pub contents: T,
}

/// Takes each game's id. Its module here has `UI` and `Calculator`, and its crate,
/// `hitsplat_<id>`, has `GAME` and `FORMATS`.
macro_rules! register {
    // A game that has no module of its own here.
    (@plain $game:ident) => { pastey::paste! {
        mod $game {
            use yew::prelude::*;
            use [<hitsplat_ $game>]::CALCULATOR;

            use $crate::calculator::CalculatorPage;
            use $crate::games::GameUi;

            pub static UI: GameUi = GameUi::PLAIN;

            #[component]
            pub fn Calculator() -> Html {
                html!(<CalculatorPage calculator={&CALCULATOR} />)
            }
        }
    }};
    ($($game:ident $(as $plain:ident)?,)+) => { pastey::paste! {
        $($($crate::games::registry::register!(@$plain $game);)?)+

        /// In the order in which the page lists them.
        pub static ALL: &[&Entry] = &[$(&[<$game:upper>]),+];

        static FILE_KINDS: &[$crate::games::registry::FileKinds] = &[$({
            use [<hitsplat_ $game>]::FORMATS;

            $crate::games::registry::FileKinds {
                entry: &[<$game:upper>],
                is_data_file: match &FORMATS.data_file {
                    Some(format) => Some(format.looks_like),
                    None => None,
                },
                has_state: FORMATS.state.is_some(),
            }
        }),+];

        $(static [<$game:upper>]: Entry = {
            use hitsplat_engine::import::Formats;
            use $crate::download::lazy_module;
            use $crate::fight::FightView;
            use $crate::games::registry::{Part, Rules};
            use [<hitsplat_ $game>]::{FORMATS, GAME};

            static RULES: Rules =
                Rules { game: &GAME, detail: $game::UI.detail, stylesheet: $game::UI.stylesheet };
            const fn part<T>(contents: T) -> Part<T> {
                Part { rules: &RULES, contents }
            }

            lazy_module!([<$game _rules>], GAME.name, static ALONE: Rules = Rules { ..RULES });
            lazy_module!([<$game _fight>], GAME.name,
                static FIGHT: Part<fn() -> Html> = part(|| html!(<FightView ui={&$game::UI} />)));
            lazy_module!([<$game _calculator>], "The Calculator",
                static CALCULATOR: Part<fn() -> Html> = part(|| html!(<$game::Calculator />)));
            lazy_module!([<$game _formats>], "The reader of this file",
                static READERS: Part<&'static Formats> = part(&FORMATS));

            Entry {
                id: GAME.id,
                name: GAME.name,
                data_extension: $game::UI.data_extension,
                rules: &ALONE,
                fight: &FIGHT,
                calculator: &CALCULATOR,
                formats: &READERS,
            }
        };)+
    }};
}
pub(super) use register;

impl Entry {
    pub async fn load(&self) -> Result<&'static Game, Unavailable> {
        Ok(self.rules.load().await?.game)
    }

    /// Loads the game with all that one of its views needs.
    pub async fn load_view(&self, view: View) -> Result<&'static Game, Unavailable> {
        Ok(match view {
            View::Fight => self.load_part(self.fight).await?.rules.game,
            View::Calculator => self.load_part(self.calculator).await?.rules.game,
            View::Lab => {
                LAB.preload();
                let game = self.load().await?;
                LAB.load().await?;
                game
            }
        })
    }

    pub async fn load_formats(&self) -> Result<&'static Formats, Unavailable> {
        Ok(self.load_part(self.formats).await?.contents)
    }

    async fn load_part<T>(
        &self,
        module: &LazyModule<Part<T>>,
    ) -> Result<&'static Part<T>, Unavailable> {
        let part = module.load().await?;
        self.load().await?;
        Ok(part)
    }

    pub fn draw(&self, view: View) -> Html {
        match view {
            View::Fight => self.fight.view(draw_with_stylesheet),
            View::Calculator => self.calculator.view(draw_with_stylesheet),
            View::Lab => LAB.view(|draw| draw()),
        }
    }
}

fn draw_with_stylesheet(part: &Part<fn() -> Html>) -> Html {
    let style = html!(<style>{part.rules.stylesheet}</style>);
    html!(<>{(part.contents)()}{create_portal(style, gloo::utils::head().into())}</>)
}

pub fn find(id: &str) -> Result<&'static Entry, Problem> {
    let known = ALL.iter().map(|entry| entry.id);
    let found = ALL.iter().copied().find(|entry| entry.id == id);
    found.ok_or_else(|| Problem::unknown("ruleset", id, known))
}

/// The games that have been downloaded.
pub fn loaded() -> Vec<&'static Game> {
    ALL.iter().filter_map(|entry| Some(entry.rules.get()?.game)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_lists_the_games_of_the_core() {
        use std::collections::BTreeSet;

        let listed: BTreeSet<_> = super::ALL.iter().map(|entry| entry.id).collect();
        assert_eq!(listed, hitsplat_core::GAMES.iter().map(|game| game.id).collect());
    }
}
