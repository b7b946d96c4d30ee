//! The calculator's question as Best gear reads and changes it. Each change is an edit, so it is
//! saved and undone like any other.

use std::rc::Rc;
use std::sync::Arc;

use hitsplat_engine::problem::Result;
use hitsplat_engine::report::Action;
use hitsplat_engine::report::loadouts::{MAX_LOADOUTS, letter};
use hitsplat_osrs::best::Wishes;
use hitsplat_osrs::calculator::today::Question;
use hitsplat_osrs::setup::Player;
use hitsplat_osrs::today::GameData;
use serde_json::{Value, json};
use yew::prelude::*;

use crate::calculator::Session;
use crate::state::Reply;

#[derive(Clone)]
pub struct Asking {
    pub session: Session,
    pub data: Arc<GameData>,
    pub question: Rc<Question>,
    pub wishes: Rc<Wishes>,
    pub on_close: Callback<()>,
}

/// The rest follows from the session's scenario.
impl PartialEq for Asking {
    fn eq(&self, other: &Self) -> bool {
        self.session == other.session
    }
}

impl Asking {
    pub fn new(session: &Session, on_close: &Callback<()>) -> Result<Self> {
        let question: Question = session.question()?;
        Ok(Self {
            session: session.clone(),
            data: GameData::of(&session.context.inputs)?,
            wishes: Wishes::read(&question.best)?.into(),
            question: question.into(),
            on_close: on_close.clone(),
        })
    }

    /// The place of the selected loadout.
    pub fn place(&self) -> usize {
        self.question.selected.min(self.question.loadouts.len() - 1)
    }

    pub fn on_write<R: Reply>(&self, key: &str) -> Callback<Value, R> {
        self.session.on_value(&Action::Write(key.into()))
    }

    pub fn on_wish<E: 'static, R: Reply + 'static>(
        &self,
        change: impl Fn(&mut Wishes, E) + 'static,
    ) -> Callback<E, R> {
        let wishes = self.wishes.clone();
        self.on_write("best").reform(move |event| {
            let mut wishes = Wishes::clone(&wishes);
            change(&mut wishes, event);
            json!(wishes)
        })
    }

    /// To put a loadout in place of the selected one, or beside the others. Both close the dialog.
    pub fn loadout_buttons(&self, player: &Player, name: &str) -> Html {
        let closing = |values| {
            let write: Callback<Value> = self.session.on_value(&Action::Set(values));
            self.on_close.reform(move |_| write.emit(Value::Null))
        };
        let count = self.question.loadouts.len();
        let all: Vec<_> = self.question.loadouts.iter().chain([player]).collect();
        let wear = format!("Replace {}", letter(self.place()));
        html! {
            <div class="row">
                <button
                    aria-label={format!("Add as a loadout: {name}")}
                    disabled={count >= MAX_LOADOUTS}
                    onclick={closing(vec![("loadouts".into(), json!(all)), ("selected".into(), json!(count))])}
                >
                    {"Add as a loadout"}
                </button>
                <button
                    aria-label={format!("{wear}: {name}")}
                    onclick={closing(vec![(format!("loadouts.{}", self.place()), json!(player))])}
                >
                    {wear}
                </button>
            </div>
        }
    }
}
