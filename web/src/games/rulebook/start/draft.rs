//! What the dialog holds. It outlives a reload, as a pasted sheet may exist nowhere else.

use std::rc::Rc;

use hitsplat_rulebook_sheets::{Import, Source};
use serde::{Deserialize, Serialize};

use super::Arrival;
use crate::keep::storage::Storage;
use crate::state::{Action, Offer, Offered, Store};

pub const KEY: &str = "tables-under-review";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub import: Import,
    /// Whether it is for a new game or the open one, if the user has said.
    pub is_new_game: Option<bool>,
}

impl Draft {
    pub fn of(offer: &Offer) -> Option<Rc<Self>> {
        let Offered::Tables(draft) = &offer.file else { return None };
        draft.clone().downcast().ok()
    }

    pub fn is_empty(&self) -> bool {
        self.import.sources.is_empty() && self.import.rules.is_none()
    }
}

pub fn receive(store: &Store, arrival: Arrival) {
    store.dispatch(Action::Notify(None));
    change(store, |draft| match arrival {
        Arrival::NewGame => draft.is_new_game = Some(true),
        Arrival::Tables => {}
        Arrival::Rules(text) => draft.import.rules = Some(text),
        Arrival::Sheets(sheets) => {
            for (title, cells) in sheets {
                draft.import.add(Source::new(&title, cells));
            }
        }
    });
}

pub fn change(store: &Store, edit: impl FnOnce(&mut Draft)) {
    let shown = store.state().offer.as_deref().and_then(Draft::of);
    let kept = || serde_json::from_str(&Storage::ThisTab.read(KEY)?).ok();
    let mut draft = shown.as_deref().cloned().or_else(kept).unwrap_or_default();
    edit(&mut draft);
    // Where there is no room for it, the review still works until a reload.
    let text = serde_json::to_string(&draft).unwrap_or_default();
    if draft.is_empty() || Storage::ThisTab.write(KEY, &text).is_err() {
        Storage::ThisTab.remove(KEY);
    }
    let offer = Offer { name: String::new(), file: Offered::Tables(Rc::new(draft)) };
    store.dispatch(Action::Offer(Some(offer.into())));
}

pub fn close(store: &Store) {
    Storage::ThisTab.remove(KEY);
    store.dispatch(Action::Offer(None));
}
