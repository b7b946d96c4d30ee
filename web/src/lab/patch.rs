//! The patch report, to read here or to save as Markdown and HTML.

use gloo::utils::window;
use hitsplat_lab::{Figure, Patch, PatchNotes, PatchReport, PatchSection, Question, Verdict};
use yew::prelude::*;

use super::StudyFrame;
use super::export::table_button;
use super::questions::use_questions_with;
use super::running::use_study;
use crate::keep::files::{download_text, name_for};
use crate::panels::BaselineBar;
use crate::state::{EditorContext, Store};
use crate::ui::{Section, copy_to_clipboard, plain_table, scrolling};

#[component]
pub fn PatchPage() -> Html {
    let asked = use_questions_with(Question::aimed_at_changes);
    let context = &asked.context;
    let study = use_study(asked.setup.clone(), Patch::plan);
    let has_roster = asked.setup.slot.is_some() || asked.setup.entrants.is_some();
    let questions = html! {
        <>
            <BaselineBar />
            if has_roster { {asked.roster_controls()} }
            {asked.fights()}
        </>
    };
    let report = Result::as_ref(&study)
        .map_err(Clone::clone)
        .and_then(|running| Ok((running, running.plan.borrow().report(&context.scenario)?)));
    let (running, report) = match report {
        Ok(found) => found,
        Err(problem) => return html!(<StudyFrame {questions} answer={Err(problem.cause)} />),
    };
    let is_settled = running.progress().done || running.is_stopped();
    let actions = html! {
        <>
            {running.status()}
            if is_settled && !report.sections.is_empty() { {save_buttons(context, &report)} }
        </>
    };
    html! {
        <StudyFrame {questions} answer={Ok(report.verdict.clone())} {actions}>
            {for report.sections.iter().map(|it| section(context, it))}
            <section class="section wide">
                if report.has_changes {
                    <p class="hint">{&report.basis}{" A figure opens a typical fight."}</p>
                } else {
                    <p>{"Tweak a number, or let the lab choose the numbers. What changes is written up here."}</p>
                    <p><button onclick={context.on_lab(|it, _| it.open("balance"))}>{"Find a fair patch"}</button></p>
                }
            </section>
        </StudyFrame>
    }
}

fn save_buttons(context: &EditorContext, report: &PatchReport) -> Html {
    let write = |form: fn(&PatchNotes) -> String| {
        let reports = [report.clone()];
        move || {
            let address = window().location().href().unwrap_or_default();
            let site = address.split('#').next().unwrap_or_default();
            form(&PatchNotes { reports: &reports, site })
        }
    };
    let save = |extension: &str, form| {
        let name = name_for(&context.scenario).replace(".json", &format!("-patch.{extension}"));
        let write = write(form);
        move |_| download_text(&name, &write())
    };
    let markdown = write(|notes| notes.markdown());
    let copy = context.callback(move |store, _| copy_to_clipboard(store, "Markdown", markdown()));
    html! {
        <div class="row saves">
            <button onclick={copy}>{"Copy Markdown"}</button>
            <button onclick={save("md", |notes| notes.markdown())}>{"Save Markdown"}</button>
            <button class="primary" onclick={save("html", |notes| notes.html())}>{"Save HTML"}</button>
        </div>
    }
}

fn section(store: &Store, section: &PatchSection) -> Html {
    let row = |row: &Vec<Figure>| {
        html! {
            <tr>
                <th scope="row">{&row[0].text}</th>
                {for row[1..].iter().map(|it| html!(<td>{figure(store, it)}</td>))}
            </tr>
        }
    };
    let exported = section.clone();
    html! {
        <Section
            title={section.title}
            class="wide patch"
            note={table_button("patch-report", move || exported.to_rows())}
        >
            if !section.rows.is_empty() {
                {scrolling(section.title, "", plain_table(&section.headings, section.rows.iter().map(row)))}
            }
            for note in &section.notes { <p class="hint">{note}</p> }
        </Section>
    }
}

fn figure(store: &Store, figure: &Figure) -> Html {
    let class = figure.verdict.map(|verdict| match verdict {
        Verdict::Passes => "toned safe",
        Verdict::Fails => "toned hit",
        Verdict::Changed => "changed",
    });
    let text = html!(<span {class}>{&figure.text}</span>);
    if figure.replay.is_none() {
        return text;
    }
    let onclick = store.on_watch(figure.replay.clone());
    html!(<button class="link" title="Watch a typical fight" {onclick}>{text}</button>)
}
