//! A report's sections, text and controls.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::problem::Result;
use hitsplat_engine::report::{
    self, Action, Block, Button, ButtonStyle, Options, OptionsStyle, Pick, TextStyle,
};
use hitsplat_engine::values::Subject;
use yew::prelude::*;

use super::Session;
use super::chart::{ChartView, heatmap};
use super::table::{csv_button, table};
use crate::games::detail;
use crate::games::pickers::{ItemPicker, SlotPicker, type_its_stats};
use crate::panels::{CloneDialog, SubjectCard, knob_control};
use crate::ui::hooks::sets;
use crate::ui::{Control, Section, Segments, Select};

impl Session {
    pub fn blocks(&self, blocks: &[Block]) -> Html {
        blocks.iter().map(|block| self.block(block).unwrap_or_default()).collect()
    }

    pub(super) fn section(&self, section: &report::Section) -> Html {
        let class = classes!(section.spaced.then_some("stack"), section.wide.then_some("wide"));
        let blocks = self.blocks(&section.blocks);
        if section.title.is_empty() {
            return html!(<div class={classes!("section", class)}>{blocks}</div>);
        }
        let name = format!("{}-{}", self.context.scenario.game.id, section.id);
        let export = section.table().map(|table| match section.jobs.is_empty() {
            true => csv_button(name, &section.title, table),
            false => html!(<span class="working">{"working…"}</span>),
        });
        let note = html!(<>{self.blocks(&section.note)}{export}</>);
        html!(<Section key={&*section.id} title={section.title.clone()} {note} {class}>{blocks}</Section>)
    }

    /// Fails if the block names something that the catalogue lacks.
    fn block(&self, block: &Block) -> Result<Html> {
        let scenario = &self.context.scenario;
        Ok(match block {
            Block::Text(style, words) => text(*style, words),
            Block::Table(it) => table(self, it),
            Block::Chart(chart) => {
                html!(<ChartView session={self.clone()} chart={chart.clone()} />)
            }
            Block::Heatmap(map) => heatmap(self, map),
            Block::Control(control) => {
                let report::Control { field, value, span, action } = control.clone();
                html!(<Control {field} {value} {span} on_change={self.on_value(&action)} />)
            }
            Block::Options(options) => self.options(options),
            Block::Pick(pick) => self.pick(pick)?,
            Block::Button(button) => self.button(button),
            Block::Tweak(path) => knob_control(&self.context, &scenario.knob(path)?),
            Block::Card { table, item, on_cloned } => self.card(table, item, on_cloned.as_ref())?,
            Block::CloneLink { table, item, action } => {
                let subject = self.context.subject(scenario.catalogue.table(table)?, item);
                html!(<CloneLink {subject} on_cloned={self.on_item(action)} />)
            }
            Block::Custom(custom) => {
                self.custom.emit((self.clone(), custom.clone())).unwrap_or_default()
            }
            Block::Row(blocks) => html!(<div class="row blocks">{self.blocks(blocks)}</div>),
            Block::Group(blocks) => html!(<div>{self.blocks(blocks)}</div>),
            Block::Section(section) => self.section(section),
        })
    }

    fn options(&self, Options { label, style, options, chosen }: &Options) -> Html {
        let label = label.clone();
        let actions: Vec<Callback<()>> =
            options.iter().map(|(_, action)| self.on_click(action)).collect();
        let on_choose = Callback::from(move |index: usize| actions[index].emit(()));
        let options: Vec<AttrValue> = options.iter().map(|(name, _)| name.clone().into()).collect();
        match style {
            OptionsStyle::Segments => html!(<Segments {label} {options} {chosen} {on_choose} />),
            OptionsStyle::Tabs => {
                html!(<div class="tabs"><Segments {label} {options} {chosen} {on_choose} /></div>)
            }
            OptionsStyle::List => html!(<Select {label} {options} {chosen} {on_choose} />),
        }
    }

    fn pick(&self, pick: &Pick) -> Result<Html> {
        let Pick { label, item, only, .. } = pick.clone();
        let scenario = &self.context.scenario;
        let table = scenario.catalogue.table(&pick.table)?.clone();
        let on_pick = self.on_item(&pick.action);
        if !pick.shows_label {
            let only = only.map(|ids| Callback::from(move |id| ids.contains(&id)));
            return Ok(html!(<ItemPicker {label} {table} {item} {only} {on_pick} />));
        }
        let mut slot = Slot::any(scenario, &label, &table, &item);
        slot.options = only.unwrap_or(slot.options);
        slot.may_be_empty = pick.may_be_empty;
        slot.item.take_if(|item| item.is_empty());
        let typed = pick
            .offers_typing
            .then(|| type_its_stats(&self.context, &table, item, on_pick.clone()));
        Ok(html!(<SlotPicker {table} {slot} {on_pick}>{typed.unwrap_or_default()}</SlotPicker>))
    }

    fn button(&self, Button { label, style, action }: &Button) -> Html {
        let onclick = action.as_ref().map(|action| self.on_click(action));
        let (class, shown, read_out) = match style {
            ButtonStyle::Plain => (None, &**label, None),
            ButtonStyle::Quiet => (Some("quiet"), &**label, None),
            ButtonStyle::Link => (Some("link"), &**label, None),
            ButtonStyle::Add => (Some("add"), &**label, None),
            ButtonStyle::Cross => (Some("quiet"), "✕", Some(label.clone())),
        };
        html!(<button {class} aria-label={read_out} disabled={action.is_none()} {onclick}>{shown}</button>)
    }

    /// It starts open if the item is the user's own, whose stats are there to be typed.
    fn card(&self, table: &str, item: &str, on_cloned: Option<&Action>) -> Result<Html> {
        let scenario = &self.context.scenario;
        let table = scenario.catalogue.table(table)?;
        let subject = self.context.subject(table, item);
        let detail = detail(&self.context.inputs, table, item);
        let open = scenario.item(table, item).custom;
        let on_cloned = on_cloned.map(|action| self.on_item(action));
        // A fragment keeps the key from its unkeyed neighbours, and another item starts afresh.
        Ok(
            html!(<><SubjectCard key={table.path(item, "")} {subject} {detail} {open} {on_cloned} /></>),
        )
    }
}

fn text(style: TextStyle, text: &str) -> Html {
    match style {
        TextStyle::Inline => html!(<small>{text}</small>),
        TextStyle::Paragraph => html!(<p>{text}</p>),
        TextStyle::Hint => html!(<p class="hint">{text}</p>),
        TextStyle::Caution => html!(<p class="caution" role="status">{text}</p>),
        TextStyle::Warning => html!(<small class="toned warning">{text}</small>),
        TextStyle::Code => html!(<pre class="json">{text}</pre>),
    }
}

#[derive(PartialEq, Properties)]
struct CloneProps {
    subject: Subject,
    on_cloned: Callback<String>,
}

#[component]
fn CloneLink(CloneProps { subject, on_cloned }: &CloneProps) -> Html {
    let is_naming = use_state(|| false);
    html! {
        <>
            <button class="link" onclick={sets(&is_naming, true)}>{"make my own "}{&*subject.table.noun}</button>
            if *is_naming {
                <CloneDialog subject={subject.clone()} {on_cloned} on_close={sets(&is_naming, false)} />
            }
        </>
    }
}
