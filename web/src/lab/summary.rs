//! The parts of an odds report that both the Fight view and the Lab show.

use std::rc::Rc;

use hitsplat_engine::present::Tone;
use hitsplat_engine::present::words::{grouped, percent};
use hitsplat_lab::{Bin, Example, Measure, OddsReport, Replay, Tally};
use yew::prelude::*;

use crate::charts::{Axis, BarChart, Series};
use crate::panels::BaselineBar;
use crate::state::EditorContext;
use crate::ui::{alert, tone_name};

const MOST_BARS: u32 = 32;

pub fn replay(example: Option<Example>) -> Option<Replay> {
    example.map(|example| Replay::of(example.fight))
}

/// In large, the first outcome that ever came about. Then a bar of all outcomes.
pub fn shares(context: &EditorContext, report: &OddsReport) -> Html {
    let tally = report.tally();
    let clock = &context.scenario.game.clock;
    let wins = tally.sides.iter().enumerate().map(|(index, side)| {
        (Measure::Wins.of(side), tone_name(Tone::Side(side.hue)), tally.typical_win(index))
    });
    let others = [
        (Measure::Draws.overall(), "muted", tally.typical_draw()),
        (Measure::Undecided.overall(), "muted", tally.typical_undecided()),
    ];
    let outcomes = wins.chain(others.into_iter().filter(|outcome| outcome.2.is_some()));
    let outcomes: Vec<_> =
        outcomes.map(|it| (tally.figure(&it.0).unwrap_or_default(), it)).collect();
    let first = outcomes.iter().position(|(figure, _)| figure.value > 0.0).unwrap_or(0);
    let Some((figure, (metric, tone, example))) = outcomes.get(first) else {
        return Html::default();
    };
    let label = metric.label(&tally.sides, clock);
    let is_certain = tally.exact || !tally.was_fought();
    let others = outcomes.iter().enumerate().filter(|(place, _)| *place != first && !is_certain);
    let before = report.baseline().and_then(|baseline| baseline.figure(metric));
    let before =
        before.map(|it| metric.show(it.value)).filter(|it| *it != metric.show(figure.value));
    html! {
        <>
            <div class="headline">
                <button class="link" onclick={context.on_watch(replay(*example))}>
                    if is_certain {
                        <b class={classes!("toned", "certain", *tone)}>{label}</b>
                        <span>{"every time"}</span>
                    } else {
                        <b class={classes!("toned", *tone)}>{metric.show(figure.value)}</b>
                        <small>{" "}{figure.show_margin(metric)}</small>
                        <span>{label}</span>
                    }
                </button>
                if let Some(change) = report.difference(metric) {
                    <p class="difference">
                        <b>{metric.show_change(change.value)}</b>
                        if change.value != 0.0 && change.margin() > 0.0 && change.has_interval() {
                            <small>{" ±"}{metric.show_amount(change.margin())}</small>
                        }
                        <span>{report.difference_note(metric)}</span>
                        if let Some(before) = before { <span>{"was "}{before}</span> }
                    </p>
                }
            </div>
            <div class="shares" aria-hidden="true">
                for (figure, (_, tone, _)) in &outcomes {
                    <i class={*tone} style={format!("flex: {}", figure.value)} />
                }
            </div>
            <div class="outcomes">
                for (_, (figure, (metric, _, example))) in others {
                    <button
                        class="link plainly"
                        disabled={example.is_none()}
                        onclick={context.on_watch(replay(*example))}
                    >
                        {metric.label(&tally.sides, clock)}{" "}{figure.show(metric)}
                    </button>
                }
            </div>
            for (reason, count) in &tally.reasons {
                <p class="hint">{percent(f64::from(*count) / f64::from(tally.fights))}{": "}{reason}</p>
            }
        </>
    }
}

pub fn lengths(context: &EditorContext, report: &OddsReport, height: f64) -> Html {
    let clock = &context.scenario.game.clock;
    let (bins, baseline) = report.histograms(MOST_BARS);
    let tally = report.tally();
    let Some(fastest) = tally.fastest() else {
        return html!(<p class="hint">{tally.length_note(clock)}</p>);
    };
    let &[first, .., last] = &bins[..] else {
        let subject = match tally.finished() {
            _ if tally.exact => "It ends".into(),
            1 => "The one fight that was decided ended".into(),
            finished => format!("All {} fights that were decided ended", grouped(finished)),
        };
        return html!(<p class="hint">{subject}{" after "}{clock.span(fastest.steps)}{"."}</p>);
    };
    let bars =
        |bins: &[Bin]| bins.iter().map(|bin| (f64::from(bin.from), bin.share)).collect::<Vec<_>>();
    let baseline = baseline.map(|bins| Series::new("Baseline", "muted", bars(&bins)).dashed());
    let series: Rc<[_]> =
        [Series::new("Now", "series", bars(&bins))].into_iter().chain(baseline).collect();
    let width = f64::from(first.to - first.from + 1);
    let on_pick = context.callback(move |store, from: f64| {
        let bin = bins.iter().find(|bin| f64::from(bin.from) == from);
        replay(bin.and_then(|bin| bin.example)).inspect(|replay| store.watch(replay));
    });
    html! {
        <BarChart
            label="Length of the fight"
            x={Axis::bands(format!("{} to finish", clock.steps), first.from.into(), last.from.into(), width)}
            y={Axis::chance("share of fights", Series::highest(&series))}
            {series}
            {height}
            {on_pick}
        />
    }
}

pub fn examples(context: &EditorContext, tally: &Tally) -> Html {
    let examples = [
        ("Typical", tally.typical()),
        ("Fastest", tally.fastest()),
        ("Slowest", tally.slowest()),
        ("Upset", tally.upset()),
    ];
    html! {
        if !tally.exact && tally.was_fought() {
            <div class="row examples">
                <span class="label">{"Watch"}</span>
                for (name, example) in examples {
                    <button disabled={example.is_none()} onclick={context.on_watch(replay(example))}>
                        {name}
                    </button>
                }
            </div>
        }
    }
}

pub fn baseline(report: &OddsReport) -> Html {
    html! {
        <>
            <BaselineBar />
            {alert(report.baseline_problem.as_ref().map(|problem| {
                format!("The baseline cannot be played. {}", problem.cause)
            }))}
        </>
    }
}
