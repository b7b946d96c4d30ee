//! Strength against cost, and what a fair price would be.

use std::rc::Rc;

use hitsplat_engine::present::words::{decimal, percent};
use hitsplat_engine::problem::Result;
use hitsplat_engine::values::parse_amount;
use hitsplat_lab::{CostReport, Deal, Fairness, Matchups, MatchupsReport, PricedItem, Question};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::roster::{actions, controls, details, on_watch};
use super::scatter::{DOT_RADIUS, Room};
use super::{no_verdict, refused};
use crate::charts::{Axis, Frame, Plot, legend};
use crate::lab::StudyFrame;
use crate::lab::export::{chart_buttons, table_button};
use crate::lab::questions::use_questions_with;
use crate::lab::running::use_study;
use crate::state::Store;
use crate::ui::{Section, TextField, plain_table, scrolling};

#[component]
pub fn CostPage() -> Html {
    let asked = use_questions_with(|question, scenario, roster| Question {
        situations: Some(question.situations.clone().unwrap_or_default()),
        ..question.with_entrants(scenario, roster)
    });
    let study = use_study(asked.setup.clone(), Matchups::plan);
    let questions = controls(&asked, html!(<>{asked.cost_column()}{asked.situations()}</>));
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let store = &asked.context;
    let report = Rc::new(running.plan.borrow().report());
    let costs = match report.costs(&store.scenario, &asked.setup) {
        Ok(costs) => Rc::new(costs),
        Err(problem) => return refused(questions, &problem),
    };
    let answer = costs.verdict().unwrap_or_else(|| no_verdict(running));
    let exported = costs.clone();
    let repriced: Vec<_> = costs.items.iter().filter(|it| it.new_price().is_some()).collect();
    let note = html! {
        <>
            if report.is_done && repriced.len() > 1 {
                <button class="link" onclick={reprice(store, &costs, &repriced)}>
                    {"Apply all fair prices"}
                </button>
            }
            {table_button("cost", move || exported.rows())}
        </>
    };
    html! {
        <StudyFrame {questions} answer={Ok(answer)} actions={actions(&asked, running, Fairness::by_cost())}>
            if costs.line.is_some() {
                <Section title="Strength against cost" class="wide" note={chart_buttons("cost")}>
                    {scatter(store, &report, &costs)}
                </Section>
            }
            <Section title="Prices" class="wide prices" {note}>
                {scrolling("Prices", "", prices(store, &report, &costs))}
            </Section>
            <LeftOutList all={report.left_out.clone()} />
        </StudyFrame>
    }
}

fn reprice(store: &Store, costs: &CostReport, items: &[&PricedItem]) -> Callback<MouseEvent> {
    let prices = costs.prices.clone();
    let changes: Vec<_> =
        items.iter().filter_map(|item| Some((item.id.clone(), item.new_price()?))).collect();
    store.on_edit(move |scenario, _| {
        changes.iter().try_for_each(|(item, price)| prices.set(scenario, item, *price))
    })
}

fn tone(deal: Option<Deal>) -> &'static str {
    match deal {
        Some(Deal::Bargain) => "safe",
        Some(Deal::Overpriced) => "hit",
        Some(Deal::Fair) | None => "muted",
    }
}

/// An entrant's place, its price and its strength.
type Dot = (usize, f64, f64);

fn scatter(store: &Store, report: &Rc<MatchupsReport>, costs: &Rc<CostReport>) -> Html {
    let dot = |(place, it): (usize, &PricedItem)| Some((place, it.price?, it.strength?.value));
    let dots: Rc<[Dot]> = costs.items.iter().enumerate().filter_map(dot).collect();
    let dearest = dots.iter().map(|dot| dot.1).fold(0.0, f64::max);
    let x = Axis::up_to(costs.prices.label().to_owned(), 1.1 * dearest);
    let strongest = dots.iter().map(|dot| dot.2).fold(0.0, f64::max);
    let y = Axis::chance(report.label(), (1.2 * strongest).clamp(0.1, 1.0));
    let (width, height) = (x.max, y.max);
    let draw = {
        let (dots, costs) = (dots.clone(), costs.clone());
        move |frame: Frame| marks(&frame, &costs, &dots)
    };
    let nearest = move |(x, y): (f64, f64)| {
        let distance = |dot: &Dot| (2.0 * (dot.1 - x) / width).hypot((dot.2 - y) / height);
        dots.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    };
    let describe = {
        let (nearest, costs) = (nearest.clone(), costs.clone());
        move |at| {
            let (place, price, share) = nearest(at)?;
            let name = &costs.items[place].name;
            Some(format!("{name}\n{} for {}", percent(share), decimal(price, 2)))
        }
    };
    let watched = report.clone();
    let on_pick = store.callback(move |store, at| {
        let replay = nearest(at).and_then(|dot| watched.replay(&watched.entrants[dot.0].score));
        replay.inspect(|replay| store.watch(replay));
    });
    let key = [Deal::Bargain, Deal::Fair, Deal::Overpriced]
        .map(|deal| (format!("var(--{})", tone(Some(deal))), deal.name().into()));
    html! {
        <>
            <Plot label="Strength against cost" {x} {y} height=360.0 {draw} {describe} {on_pick} />
            {legend(key)}
            <p class="hint">{"Dashed: "}{costs.line.map(|line| line.meaning())}{" Dots that would hide each other stand side by side."}</p>
        </>
    }
}

fn marks(frame: &Frame, costs: &CostReport, dots: &[Dot]) -> Html {
    let rate = costs.line.map(|line| {
        let ends =
            [0.0, frame.y_axis.max].map(|share| line.price_of(share).clamp(0.0, frame.x_axis.max));
        frame.line(ends.map(|cost| (cost, line.strength_at(cost))))
    });
    // Those that are priced unfairly have the first claim to the room for a name.
    let mut dots = dots.to_vec();
    tiny_sort::stable::sort_by_key(&mut dots, |dot| costs.items[dot.0].new_price().is_none());
    let mut room = Room::within(frame);
    let dots: Vec<_> =
        dots.iter().map(|it| (it.0, room.dot(frame.x(it.1), frame.y(it.2)))).collect();
    let mark = |(place, (x, y)): (usize, (f64, f64))| {
        let item = &costs.items[place];
        let name = room.name(x, y, &item.name);
        html! {
            <>
                <circle class={classes!("solid", tone(item.deal))} cx={x.to_string()} cy={y.to_string()} r={DOT_RADIUS.to_string()} />
                if let Some((x, y, anchor)) = name { {frame.text(x, y, anchor, item.name.clone())} }
            </>
        }
    };
    html!(<><path class="line dashed muted" d={rate} />{for dots.into_iter().map(mark)}</>)
}

fn prices(store: &Store, report: &Rc<MatchupsReport>, costs: &CostReport) -> Html {
    let label = costs.prices.label();
    let row = |(place, item): (usize, &PricedItem)| {
        let (prices, id) = (costs.prices.clone(), item.id.clone());
        let on_commit = store.on_edit(move |scenario, text: String| -> Result<()> {
            prices.set(scenario, &id, parse_amount(&text)?)
        });
        let entrant = &report.entrants[place];
        let value = item.price.map(|price| decimal(price, 6)).unwrap_or_default();
        let never_wins = (report.is_done && !entrant.ever_wins()).then_some("never wins");
        let remark = item.deal.map(Deal::name).or(never_wins);
        html! {
            <tr key={item.id.clone()}>
                <th scope="row">
                    {&item.name}{" "}<small class={classes!("toned", tone(item.deal))}>{remark}</small>
                </th>
                <td>
                    <button
                        class="link"
                        title={details(report, &entrant.score)}
                        disabled={entrant.score.fights == 0}
                        onclick={on_watch(store, report, move |it| &it.entrants[place].score)}
                    >
                        {entrant.score.in_words()}
                    </button>
                </td>
                <td><TextField label={format!("{label} of {}", item.name)} {value} {on_commit} /></td>
                <td>
                    {item.fair_price.map(|price| decimal(price, 2))}
                    if report.is_done && item.new_price().is_some() {
                        <button
                            class="quiet"
                            aria-label={format!("Apply the fair price of {}", item.name)}
                            onclick={reprice(store, costs, &[item])}
                        >
                            {"Apply"}
                        </button>
                    }
                </td>
            </tr>
        }
    };
    plain_table(
        &["Entrant", "Average", label, "Fair price"],
        costs.items.iter().enumerate().map(row),
    )
}
