//! Both ends of the line to one worker. `static/worker.js` joins them.

use std::cell::RefCell;

use gloo::events::EventListener;
use hitsplat_engine::{Problem, Scenario};
use hitsplat_lab::{Batch, BatchRunner, Totals};
use js_sys::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::download::{address_of, check_for_release};
use crate::games;

thread_local! {
    static PLAYER: RefCell<Option<BatchRunner>> = const { RefCell::new(None) };
}

/// Runs in the worker, before the first batch of each scenario.
#[wasm_bindgen]
pub async fn brief(scenario: String) -> Result<(), JsError> {
    let json: Value = serde_json::from_str(&scenario)?;
    let game = games::find(json["ruleset"].as_str().unwrap_or_default())?.load().await?;
    games::catalogue_file::load_for(game, &json).await?;
    PLAYER.set(Some(BatchRunner::new(Scenario::unchecked(&[game], json)?)));
    Ok(())
}

/// Runs in the worker.
#[wasm_bindgen]
pub fn play(batch: &str) -> Result<String, JsError> {
    let batch = serde_json::from_str(batch)?;
    let played = PLAYER.with_borrow_mut(|runner| Some(Played::time(runner.as_mut()?, &batch)));
    // Straight to text, as a sum of squares may pass the 64 bits that a `Value` can hold.
    Ok(serde_json::to_string(&played.ok_or_else(|| JsError::new("no scenario was sent"))?)?)
}

/// Timed in the worker, as a busy page is late to hear of it.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub totals: Totals,
    pub loading_ms: f64,
    pub playing_ms: f64,
}

impl Played {
    fn time(runner: &mut BatchRunner, batch: &Batch) -> Self {
        let started = Date::now();
        let loading = runner.load(batch);
        let loaded = Date::now();
        let totals = loading.map_or_else(|problem| batch.failed(problem), |()| runner.play(batch));
        Self { totals, loading_ms: loaded - started, playing_ms: Date::now() - loaded }
    }
}

pub enum Reply {
    /// It has what it needs for the scenario, and is starting on the batch.
    Briefed,
    Played(Result<Box<Played>, Problem>),
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_ADDRESS: JsValue;
}

/// Dropping it ends the worker, even in the middle of a fight.
pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub fn start(on_reply: impl Fn(Reply) + Clone + 'static) -> Result<Self, Problem> {
        let thread = web_sys::Worker::new(&address_of("worker.js")).map_err(|_| failure())?;
        let parts = js_sys::Object::new();
        for (key, part) in
            [("glue", GLUE_ADDRESS.with(JsValue::clone)), ("module", wasm_bindgen::module())]
        {
            js_sys::Reflect::set(&parts, &key.into(), &part).map_err(|_| failure())?;
        }
        thread.post_message(&parts).map_err(|_| failure())?;
        let on_error = on_reply.clone();
        let listeners = [
            EventListener::new(&thread, "error", move |_| {
                // Its game may have left the site.
                wasm_bindgen_futures::spawn_local(async { _ = check_for_release().await });
                on_error(Reply::Played(Err(failure())));
            }),
            EventListener::new(&thread, "message", move |event| {
                on_reply(match event.unchecked_ref::<MessageEvent>().data().as_string() {
                    None => Reply::Briefed,
                    Some(text) => Reply::Played(serde_json::from_str(&text).map_err(|_| failure())),
                });
            }),
        ];
        Ok(Self { thread, _listeners: listeners })
    }

    pub fn send(&self, scenario: Option<Value>, batch: Batch) {
        let scenario = scenario.map(|json| json.to_string());
        let request = js_sys::Array::of2(&json!(batch).to_string().into(), &scenario.into());
        self.thread.post_message(&request).expect("text can always be sent");
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

fn failure() -> Problem {
    Problem::new("A background worker failed, so these fights were not played.")
}
