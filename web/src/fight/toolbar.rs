//! The map with the tools that its game describes laid over it.

use gloo::utils::document;
use hitsplat_engine::tools::{Choices, Click, Picks, Tool, ToolAction, ToolBar, ToolOption};
use yew::prelude::*;

use super::Banner;
use crate::games::ItemPicker;
use crate::map::Map;
use crate::state::{Action, Store, use_editor_context};
use crate::ui::hooks::{is_shortcut, is_within, listen, sets};
use crate::ui::{Segments, Select, tone_name};

/// The id of the tool in use, or `None` for plain selection.
type ToolId = Option<&'static str>;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether a phone shows the tools.
    pub is_editing: bool,
    pub on_switch: Callback<MouseEvent>,
}

#[component]
pub fn ToolMap(Props { is_editing, on_switch }: &Props) -> Html {
    let context = use_editor_context();
    let in_use = use_state(|| None);
    let picks = use_state(Picks::default);
    let scenario = &context.scenario;
    let ToolBar { tools, arrow, splats } = scenario.game.editor.tools(scenario, &picks);
    let ids: Vec<ToolId> = [None].into_iter().chain(tools.iter().map(|it| Some(it.id))).collect();
    use_tool_keys(ids.clone(), in_use.setter());

    let labels = ["Select"].into_iter().chain(tools.iter().map(|tool| tool.label));
    let options: Vec<_> = labels.map(AttrValue::from).collect();
    let chosen = ids.iter().position(|id| *id == *in_use).unwrap_or(0);
    let tool = tools.iter().find(|tool| Some(tool.id) == *in_use);
    let switch_mode = {
        let put_down = sets(&in_use, None);
        on_switch.reform(move |event| {
            put_down.emit(());
            event
        })
    };
    let on_choose = move |button: usize| in_use.set(ids[button]);
    let on_click = tool.map(|Tool { action, .. }| {
        let action = action.clone();
        context.callback(move |store, click| apply_tool(store, &action, &click))
    });
    html! {
        <div class="tool-map">
            <div class="tools">
                <Segments label="Tool" {options} {chosen} {on_choose} />
                if let Some(tool) = tool {
                    <div key={tool.id} class="tool-settings">
                        {for tool.options.iter().map(|option| option_control(&context, option, &picks))}
                        <p class="hint">{tool.hint}</p>
                    </div>
                }
            </div>
            <Map {on_click}>
                <button class="mode" onclick={switch_mode}>
                    {if *is_editing { "Done" } else { "Edit" }}
                </button>
                <div class="map-foot">
                    <Banner />
                    <ul class="legend">
                        <li>{"⇢ "}{arrow}</li>
                        for (kind, meaning) in splats {
                            <li><i class={classes!("dot", tone_name(kind.tone()))} />{*meaning}</li>
                        }
                    </ul>
                </div>
            </Map>
        </div>
    }
}

fn apply_tool(store: &Store, action: &ToolAction, click: &Click) {
    match action {
        ToolAction::Place(put) => store.select_new(store.edit(|scenario| put(scenario, click))),
        ToolAction::Edit(change) => _ = store.edit(|scenario| change(scenario, click)),
        ToolAction::Order { give, plays } => {
            let given = store.edit(|scenario| give(&store.moment_for_orders()?, scenario, click));
            if *plays {
                store.dispatch(Action::Play(given.is_some()));
            }
        }
    }
}

fn option_control(store: &Store, option: &ToolOption, picks: &UseStateHandle<Picks>) -> Html {
    let on_pick = {
        let option = option.clone();
        let picks = picks.clone();
        Callback::from(move |choice| picks.set(picks.with(&option, choice)))
    };
    let label = option.label;
    match &option.choices {
        &Choices::Items { ref table, offers } => {
            let only =
                store.callback(move |store, id: String| offers(store.state().scenario(), &id));
            html!(<ItemPicker {label} table={table.clone()} item={option.chosen.clone()} {only} {on_pick} />)
        }
        Choices::Buttons(choices) | Choices::List(choices) => {
            let options: Vec<_> = choices.iter().map(|(_, label)| label.clone().into()).collect();
            let chosen = option.position();
            let choices = choices.clone();
            let on_choose = on_pick.reform(move |place: usize| choices[place].0.clone());
            match option.choices {
                Choices::List(_) => html!(<Select {label} {options} {chosen} {on_choose} />),
                _ => html!(<Segments {label} {options} {chosen} {on_choose} />),
            }
        }
    }
}

/// A digit picks a tool by its place in the bar, and Escape puts it down.
#[hook]
fn use_tool_keys(ids: Vec<ToolId>, in_use: UseStateSetter<ToolId>) {
    use_effect_with(ids, |ids| {
        let ids = ids.clone();
        let listener = listen(&document(), "keydown", move |event: &KeyboardEvent| {
            let place = event.key().parse().ok().and_then(|digit: usize| digit.checked_sub(1));
            if event.key() == "Escape" && !is_within(event, "dialog") {
                in_use.set(None);
            } else if let Some(id) = place.and_then(|place| ids.get(place))
                && is_shortcut(event)
                && !is_within(event, "input")
            {
                in_use.set(*id);
            }
        });
        move || drop(listener)
    });
}
