//! Parts of the app that are downloaded when they are first wanted.
//!
//! A release moves whatever can be reached only through a [`LazyModule`] out of the shell, which
//! is the wasm that every address loads. Naming a part directly from the shell, or from another
//! part, puts it into that download too. Other builds are one piece, and load at once.

mod offline;
mod release;
mod view;
mod waiting;

use std::fmt;
use std::pin::Pin;
use std::sync::OnceLock;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

pub use offline::{KeepForOffline, OfflineButton};
pub use release::{NewRelease, check_for_release};
pub use waiting::Failure;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;
type Fetch<T> = fn() -> Pending<'static, Result<&'static T, SplitLoaderError>>;

/// A value, with the code and data that only it leads to. [`lazy_module!`] declares one.
pub struct LazyModule<T: 'static> {
    /// What a message calls it, at the start of a sentence.
    title: &'static str,
    fetch: Fetch<T>,
    contents: OnceLock<&'static T>,
}

/// Declares a [`LazyModule`] by its name, its title and its contents. Several may share a name.
///
/// ```ignore
/// lazy_module!(common_lab, "The Lab", static LAB: fn() -> Html = || html!(<LabView />));
/// ```
///
/// Work on a game keeps the modules named `<game>_…` and `common_…` for offline use.
macro_rules! lazy_module {
    ($module:ident, $title:expr, $vis:vis static $name:ident: $type:ty = $contents:expr) => {
        $vis static $name: $crate::download::LazyModule<$type> = {
            static CONTENTS: $type = $contents;

            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn $module() -> ::std::result::Result<&'static $type, wasm_split_helpers::SplitLoaderError> {
                Ok(&CONTENTS)
            }

            #[cfg(not(feature = "split"))]
            async fn $module() -> ::std::result::Result<&'static $type, wasm_split_helpers::SplitLoaderError> {
                Ok(&CONTENTS)
            }

            $crate::download::LazyModule::new($title, || Box::pin($module()))
        };
    };
}
pub(crate) use lazy_module;

impl<T> LazyModule<T> {
    pub const fn new(title: &'static str, fetch: Fetch<T>) -> Self {
        Self { title, fetch, contents: OnceLock::new() }
    }

    /// The contents, if they have been loaded.
    pub fn get(&self) -> Option<&'static T> {
        self.contents.get().copied()
    }

    /// After a failure, the next call tries again.
    pub async fn load(&self) -> Result<&'static T, Unavailable> {
        match (self.fetch)().await {
            Ok(contents) => Ok(self.contents.get_or_init(|| contents)),
            Err(_) => Err(Unavailable::investigate(self.title).await),
        }
    }

    /// Starts the download beside others. A failure is reported when the contents are wanted.
    pub fn preload(&'static self) {
        spawn_local(async { _ = (self.fetch)().await });
    }
}

#[wasm_bindgen(raw_module = "./release.js")]
extern "C" {
    /// Of a file that Trunk puts beside the wasm, which a release moves with that.
    #[wasm_bindgen(js_name = addressOf)]
    pub fn address_of(file: &str) -> String;

    #[wasm_bindgen(catch, js_name = importScript)]
    async fn import(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = readText)]
    async fn read_text(file: &str) -> Result<JsValue, JsValue>;
}

/// Hands over the text of a file that Trunk puts beside the wasm. `take` says whether it came whole.
pub async fn read_file(
    file: &str,
    title: &'static str,
    take: impl AsyncFnOnce(&str) -> bool,
) -> Result<(), Unavailable> {
    let text = read_text(file).await.ok().and_then(|text| text.as_string());
    if let Some(text) = text
        && take(&text).await
    {
        return Ok(());
    }
    Err(Unavailable::investigate(title).await)
}

/// The exports of `<name>.js`, a bundle that Trunk puts beside the wasm. It is named as a module is.
pub async fn import_script(name: &str, title: &'static str) -> Result<JsValue, Unavailable> {
    match import(name).await {
        Ok(exports) => Ok(exports),
        Err(_) => Err(Unavailable::investigate(title).await),
    }
}

/// A download that has failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable {
    title: &'static str,
    /// The site has a new release in place of this one, so trying again is of no use.
    pub needs_reload: bool,
}

impl Unavailable {
    async fn investigate(title: &'static str) -> Self {
        Self { title, needs_reload: check_for_release().await }
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = self.title;
        if self.needs_reload {
            write!(f, "{title} cannot be opened until the page is reloaded.")
        } else {
            write!(f, "{title} could not be downloaded. Check the connection and try again.")
        }
    }
}

impl std::error::Error for Unavailable {}
