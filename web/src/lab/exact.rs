//! Exact odds beside the map, in a game that can work them out within a second.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use gloo::timers::callback::Timeout;
use hitsplat_engine::Scenario;
use hitsplat_engine::present::Tone;
use hitsplat_engine::ruleset::Side;
use hitsplat_lab::Measure;
use wasm_bindgen_futures::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use crate::download::LazyModule;
use crate::state::{EditorContext, Store, use_editor_context};
use crate::ui::{alert, tone_name};

/// Long enough for the edit to be drawn first, and for a slider's next move to take its place.
const DELAY_MS: u32 = 25;

#[derive(Clone, PartialEq)]
pub struct ExactOdds {
    /// By each side's id.
    pub wins: Vec<(String, f64)>,
    pub draws: f64,
    pub undecided: f64,
    /// Why some fights are undecided, if that is not for lack of time.
    pub reason: Option<String>,
}

impl ExactOdds {
    fn wins_of(&self, side: &Side) -> Option<f64> {
        self.wins.iter().find(|(id, _)| *id == side.id).map(|(_, chance)| *chance)
    }
}

/// Each call does a slice of the work. It ends with `None` for a fight that would take too long.
pub type Solving = Box<dyn FnMut() -> Poll<Option<ExactOdds>>>;

pub type Solver = fn(&Scenario) -> Option<Solving>;

/// Gives `None` where there is none, or none worth downloading for this fight.
pub type SolverFor = fn(&Scenario) -> Option<&'static LazyModule<Solver>>;

pub struct Solved {
    sides: Vec<Side>,
    odds: ExactOdds,
    baseline: Option<ExactOdds>,
}

/// One scenario's solving, which ends once another is on show.
struct Attempt {
    store: Store,
    scenario: Rc<Scenario>,
    solver: Solver,
}

impl Attempt {
    fn is_wanted(&self) -> bool {
        Rc::ptr_eq(&self.scenario, self.store.state().scenario())
    }

    /// `on_pause` is called between slices.
    async fn solve(&self, scenario: &Scenario, on_pause: impl Fn()) -> Option<ExactOdds> {
        let mut solving = (self.solver)(scenario)?;
        while self.is_wanted() {
            if let Poll::Ready(odds) = solving() {
                return odds;
            }
            on_pause();
            sleep(Duration::ZERO).await;
        }
        None
    }

    /// A baseline stays the same while a slider moves, so it is solved once.
    async fn solve_baseline(&self, last: &RefCell<Option<SolvedBaseline>>) -> Option<ExactOdds> {
        let baseline = self.scenario.baseline().ok()??;
        if let Some((_, odds)) = last.borrow().as_ref().filter(|it| it.0.same_fight(&baseline)) {
            return odds.clone();
        }
        let odds = self.solve(&baseline, || ()).await;
        if self.is_wanted() {
            last.replace(Some((baseline, odds.clone())));
        }
        odds
    }
}

type SolvedBaseline = (Scenario, Option<ExactOdds>);

/// Through an edit, the odds from before it stay for one slice. After that there are none until
/// the new ones are known.
#[hook]
pub fn use_exact_odds(solver_for: SolverFor) -> Option<Rc<Solved>> {
    let context = use_editor_context();
    let solved = use_state(|| None);
    let setter = solved.setter();
    let store = context.store.clone();
    let last_baseline = use_mut_ref(|| None);
    use_effect_with(context.scenario.clone(), move |scenario| {
        let scenario = scenario.clone();
        let solve = async move {
            // If the solver cannot be downloaded, the sampled odds will do.
            let solver = async { solver_for(&scenario)?.load().await.ok() }.await;
            let Some(&solver) = solver else { return setter.set(None) };
            let attempt = Attempt { store, scenario, solver };
            let odds = attempt.solve(&attempt.scenario, || setter.set(None)).await;
            let baseline = match odds {
                Some(_) => attempt.solve_baseline(&last_baseline).await,
                None => None,
            };
            if attempt.is_wanted() {
                let sides = attempt.store.state().workspace.fight.start.sides().to_vec();
                setter.set(odds.map(|odds| Rc::new(Solved { sides, odds, baseline })));
            }
        };
        let timer = Timeout::new(DELAY_MS, move || spawn_local(solve));
        move || drop(timer)
    });
    (*solved).clone()
}

/// As [`summary::shares`](super::summary::shares), with no margins and no fights to watch.
pub fn shares(context: &EditorContext, Solved { sides, odds, baseline }: &Solved) -> Html {
    let Some(first) = sides.first() else { return Html::default() };
    let has_no_end = odds.undecided == 1.0;
    let clock = &context.scenario.game.clock;
    let wins = sides.iter().map(|side| {
        (Measure::Wins.of(side), Tone::Side(side.hue), odds.wins_of(side).unwrap_or_default())
    });
    let others = [(Measure::Draws, odds.draws), (Measure::Undecided, odds.undecided)];
    let others = others.into_iter().filter(|(_, chance)| *chance > 0.0);
    let others = others.map(|(measure, chance)| (measure.overall(), Tone::Muted, chance));
    let outcomes: Vec<_> = wins.filter(|_| !has_no_end).chain(others).collect();
    let (metric, tone, chance) = &outcomes[0];
    let baseline = baseline.as_ref().filter(|_| !has_no_end);
    html! {
        <>
            <div class="headline">
                <p>
                    <b class={classes!("toned", tone_name(*tone))}>{metric.show(*chance)}</b>
                    <span>{metric.label(sides, clock)}</span>
                </p>
                if let Some(before) = baseline.and_then(|odds| odds.wins_of(first)) {
                    <p class="difference">
                        <b>{metric.show_change(chance - before)}</b>
                        <span>{"from "}{metric.show(before)}</span>
                    </p>
                }
            </div>
            <div class="shares" aria-hidden="true">
                for (_, tone, chance) in &outcomes {
                    <i class={tone_name(*tone)} style={format!("flex: {chance}")} />
                }
            </div>
            <div class="outcomes">
                for (metric, _, chance) in &outcomes[1..] {
                    <p class="hint">{metric.label(sides, clock)}{" "}{metric.show(*chance)}</p>
                }
            </div>
            {alert(odds.reason.as_ref())}
        </>
    }
}
