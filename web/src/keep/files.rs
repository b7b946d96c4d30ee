//! Scenarios as files: saved, or opened by the picker, a drop or a paste.

use std::fmt::Display;

use gloo::file::futures::{read_as_bytes, read_as_text};
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use hitsplat_engine::Scenario;
use hitsplat_engine::csv;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::scenario::MAX_BYTES;
use hitsplat_sheets::tables::is_workbook;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList, HtmlAnchorElement, HtmlInputElement};
use yew::prelude::*;

use crate::download::{Pending, Unavailable, lazy_module};
use crate::exchange;
use crate::games::own_tables::{self, Arrival};
use crate::state::{Notice, Store, use_store};
use crate::ui::hooks::{is_typing, use_listener};

/// In place of a file's name.
pub const PASTE: &str = "What you pasted";

pub fn name_for(scenario: &Scenario) -> String {
    let name = scenario.name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("{}.json", if words.is_empty() { scenario.game.id.into() } else { words.join("-") })
}

pub fn download(name: &str, contents: impl Into<Blob>) {
    const LIFETIME_MS: u32 = 60_000;
    let url = ObjectUrl::from(contents.into());
    download_from(name, &url);
    Timeout::new(LIFETIME_MS, move || drop(url)).forget();
}

pub fn download_from(name: &str, address: &str) {
    let link: HtmlAnchorElement = document().create_element("a").expect("a tag").unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
}

/// As CSV that a spreadsheet opens. The first row has the headings.
pub fn download_table(name: &str, rows: &[Vec<serde_json::Value>]) {
    download_text(&format!("{name}.csv"), &(csv::BYTE_ORDER_MARK.to_owned() + &csv::of_json(rows)));
}

pub fn download_text(name: &str, text: &str) {
    download(name, Blob::new(text));
}

type Read<T> = for<'a> fn(&'a Store, &'a T) -> Pending<'a, Result<(), Unavailable>>;

struct Readers {
    open: Read<File>,
    write_back: Read<File>,
    paste: Read<str>,
}

lazy_module!(common_files, "The reader of files", static READERS: Readers = Readers {
    open: |store, file| Box::pin(open(store, file)),
    write_back: |store, file| Box::pin(write_back(store, file)),
    paste: |store, text| Box::pin(exchange::open_text(store, PASTE, text)),
});

async fn open(store: &Store, file: &File) -> Result<(), Unavailable> {
    let name = file.name();
    let start = read_as_bytes(&file.slice(0, 4)).await.unwrap_or_default();
    if is_workbook(&start) {
        match read_as_bytes(file).await {
            Ok(bytes) => exchange::open_workbook(store, &name, &bytes).await?,
            Err(error) => store.refuse(&name, error),
        }
        return Ok(());
    }
    match read_as_text(file).await {
        Ok(text) if name.ends_with(".rules") => {
            own_tables::bring(store, Arrival::Rules(text)).await?;
        }
        Ok(text) if super::backup::is_one(&text) => store.import_library(&text),
        Ok(text) => exchange::open_text(store, &name, &text).await?,
        Err(error) => store.refuse(&name, error),
    }
    Ok(())
}

async fn write_back(store: &Store, file: &File) -> Result<(), Unavailable> {
    match read_as_bytes(file).await {
        Ok(bytes) => exchange::offer_to_write_back(store, &file.name(), &bytes).await?,
        Err(error) => store.refuse(&file.name(), error),
    }
    Ok(())
}

impl Store {
    pub fn open_file(&self, file: File) {
        self.read(file, |readers| readers.open);
    }

    /// Only the user's own game takes several at once.
    fn open_files(&self, files: FileList) {
        let most = if self.is_in_own_game() { usize::MAX } else { 1 };
        gloo::file::FileList::from(files)
            .iter()
            .take(most)
            .for_each(|it| self.open_file(it.clone()));
    }

    pub fn open_pasted(&self, event: &ClipboardEvent) {
        let Some(data) = event.clipboard_data() else { return };
        let text = data.get_data("text").unwrap_or_default();
        // A spreadsheet program puts a picture of the cells beside their text. A file manager
        // puts the file's name beside the file.
        let is_wanted =
            |file: web_sys::File| text.is_empty() || !file.type_().starts_with("image/");
        match data.files().filter(|files| files.get(0).is_some_and(is_wanted)) {
            Some(files) => self.open_files(files),
            None => self.open_pasted_text(text),
        }
    }

    pub fn open_pasted_text(&self, text: String) {
        self.spawn(async move |store| (READERS.load().await?.paste)(store, &text).await);
    }

    /// Takes bytes, so that every one that is not a tweaked value is kept.
    pub fn write_back(&self, file: File) {
        self.read(file, |readers| readers.write_back);
    }

    fn read(&self, file: File, reader: fn(&Readers) -> Read<File>) {
        if file.size() > MAX_BYTES as u64 {
            let refusal =
                format!("{} is over the limit of {} bytes.", file.name(), grouped(MAX_BYTES));
            return self.notify(Notice::error(refusal));
        }
        self.spawn(async move |store| reader(READERS.load().await?)(store, &file).await);
    }

    pub fn refuse(&self, file: &str, cause: impl Display) {
        self.notify(Notice::error(format!("{file} was not opened. {cause}")));
    }
}

#[derive(PartialEq, Properties)]
pub struct ChooserProps {
    /// A hidden input, for a button to click.
    pub node: NodeRef,
    pub label: AttrValue,
    #[prop_or_default]
    pub multiple: bool,
    pub on_file: Callback<File>,
}

#[component]
pub fn Chooser(ChooserProps { node, label, multiple, on_file }: &ChooserProps) -> Html {
    let on_file = on_file.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            gloo::file::FileList::from(files).iter().for_each(|file| on_file.emit(file.clone()));
        }
        // Or choosing the same file again would not count as a change.
        input.set_value("");
    };
    html!(<input ref={node} type="file" hidden=true multiple={*multiple} aria-label={label} {onchange} />)
}

pub fn choose(node: &NodeRef) -> Callback<MouseEvent> {
    let node = node.clone();
    Callback::from(move |_| _ = node.cast::<HtmlInputElement>().map(|input| input.click()))
}

/// Opens whatever is dropped on the page, or pasted outside a field.
#[component]
pub fn DropAndPaste() -> Html {
    let store = use_store();
    use_listener(document().into(), "dragover", |event: &DragEvent| event.prevent_default());
    {
        let store = store.clone();
        use_listener(document().into(), "drop", move |event: &DragEvent| {
            let files = event.data_transfer().and_then(|data| data.files());
            if let Some(files) = files.filter(|files| files.length() > 0) {
                event.prevent_default();
                store.open_files(files);
            }
        });
    }
    use_listener(document().into(), "paste", move |event: &ClipboardEvent| {
        if !is_typing(event) {
            store.open_pasted(event);
        }
    });
    Html::default()
}
