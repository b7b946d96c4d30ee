use hitsplat_engine::present::words::{counted, percent};
use hitsplat_lab::{Entrant, Flag, Matchups, MatchupsReport, Question, Reading};
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::{figure, no_verdict, problems, refused};
use crate::lab::StudyFrame;
use crate::lab::export::table_button;
use crate::lab::questions::{Questions, use_questions_with};
use crate::lab::running::use_study;
use crate::state::Store;
use crate::ui::{Choice, Picker, Section, cross, scrolling};

#[component]
pub fn MatchupsPage() -> Html {
    let asked = use_questions_with(Question::with_entrants);
    let eligible = use_memo(asked.context.clone(), |context| {
        Matchups::eligible(&context.scenario, &asked.roster, &asked.setup)
    });
    let study = use_study(asked.setup.clone(), Matchups::plan);
    let questions = html! {
        <>
            {asked.unit()}
            {asked.rival()}
            {asked.slot(Some("The whole fit"))}
            {entry_list(&asked, &eligible)}
            {asked.fights()}
        </>
    };
    let running = match &*study {
        Ok(running) => running,
        Err(problem) => return refused(questions, problem),
    };
    let report = running.plan.borrow().report();
    let exported = report.clone();
    html! {
        <StudyFrame
            {questions}
            answer={Ok(report.verdict().unwrap_or(no_verdict(running)))}
            actions={running.status()}
        >
            <Section
                title={format!("{0} by {0}: the row’s wins against the column, draws aside", report.entrants.len())}
                class="wide"
                note={table_button("matchups", move || exported.rows())}
            >
                {scrolling("Matchups", "", grid(&asked.context, &report))}
                {problems(&report.readings)}
            </Section>
            <LeftOutList all={report.left_out.clone()} />
        </StudyFrame>
    }
}

fn entry_list(asked: &Questions, eligible: &[(String, String)]) -> Html {
    let entrants = asked.setup.entrants.as_deref().unwrap_or_default();
    // Entrants belong to a unit's slot, so choosing them settles that too.
    let with = |change: fn(&mut Vec<String>, String)| {
        let shown = asked.setup.clone();
        asked.context.on_lab(move |setup, id| {
            setup.clone_from(&shown);
            change(setup.entrants.get_or_insert_default(), id);
        })
    };
    let (entered, others): (Vec<_>, Vec<_>) =
        eligible.iter().cloned().partition(|(id, _)| entrants.contains(id));
    let choices = move |()| {
        others.iter().cloned().map(|(id, name)| Choice { id, name, ..Choice::default() }).collect()
    };
    let remove = with(|entrants, id| entrants.retain(|other| *other != id));
    html! {
        <>
            <small>{counted(entered.len(), "entrant", "entrants")}</small>
            <div>
                for (id, name) in entered {
                    <div class="row">
                        <span class="grow">{&name}</span>
                        {cross(format!("Remove {name}"), remove.reform(move |_| id.clone()))}
                    </div>
                }
            </div>
            <Picker label="Entrant" current="Add one…" {choices} on_pick={with(Vec::push)} />
        </>
    }
}

fn grid(store: &Store, report: &MatchupsReport) -> Html {
    let cell = |reading: &Reading| {
        let share = reading.figure.map_or(0.5, |figure| figure.value);
        let tone = if share > 0.5 { "safe" } else { "hit" };
        let text =
            reading.figure.map_or_else(|| reading.in_words(&report.metric), |it| percent(it.value));
        html! {
            <td class={tone} style={format!("--lead: {:.0}%", (share - 0.5).abs() * 70.0)}>
                {figure(store, text, reading)}
            </td>
        }
    };
    let row = |(entrant, readings): (&Entrant, &[Reading])| {
        let tone = if entrant.flag == Some(Flag::Dominant) { "safe" } else { "hit" };
        html! {
            <tr>
                <th scope="row">
                    {&entrant.name}
                    {" "}
                    <b class={classes!("toned", tone)}>{entrant.flag.map(Flag::name)}</b>
                </th>
                <td><b>{entrant.average.map(|average| percent(average.value))}</b></td>
                {for readings.iter().map(cell)}
            </tr>
        }
    };
    html! {
        <table class="matchups">
            <thead>
                <tr>
                    <td />
                    <th>{"Average"}</th>
                    {for report.entrants.iter().map(|it| html!(<th>{&it.name}</th>))}
                </tr>
            </thead>
            <tbody>
                {for report.entrants.iter().zip(report.readings.chunks(report.entrants.len())).map(row)}
            </tbody>
        </table>
    }
}
