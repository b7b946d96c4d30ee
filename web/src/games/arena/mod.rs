mod calculator;
mod editor;
mod players;

use hitsplat_arena::catalogue::{Role, Type};
use hitsplat_arena::cell::Bounds;
use hitsplat_arena::editor::fence;
use hitsplat_arena::setup::Setup;
use hitsplat_arena::tables::TYPES;
use hitsplat_engine::problem::read;
use hitsplat_engine::values::{Field, Inputs, Table};
use serde_json::json;
use yew::prelude::*;

use super::GameUi;
use crate::state::use_editor_context;
use crate::ui::{Control, Switch};

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    editor: |piece| html!(<editor::Editor {piece} />),
    sides_panel: || html!(<players::Players />),
    events_panel: || html!(<players::Destructions />),
    settings: || html!(<Settings />),

    detail,
    stylesheet: include_str!("style.css"),
    ..GameUi::PLAIN
};

fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    let Type { role, hp, shield, damage, price, .. } =
        Type::read(inputs, item).ok().filter(|_| *table == *TYPES)?;
    Some(match role {
        Role::Core => format!("{hp} HP · {shield} shield"),
        Role::Worker => format!("{hp} HP · costs {price}"),
        Role::Vanguard | Role::Ranger => format!("{hp} HP · {damage} damage · costs {price}"),
    })
}

#[component]
fn Settings() -> Html {
    let context = use_editor_context();
    let setup: Setup = context.scenario.read_setup().unwrap_or_default();
    let edge = |label, part: fn(&mut Bounds) -> &mut i64| {
        let value = json!(*part(&mut setup.bounds?));
        let on_change = context.on_edit_setup(move |setup: &mut Setup, value| {
            read(&value).map(|cell| setup.bounds.iter_mut().for_each(|it| *part(it) = cell))
        });
        let field = Field::integer("", label, -1_000_000, 1_000_000);
        Some(html!(<Control {field} {value} span={(-64.0, 63.0)} {on_change} />))
    };
    let bound = context.on_edit(|scenario, on| match on {
        true => fence(scenario),
        false => scenario.edit_setup(|setup: &mut Setup| {
            setup.bounds = None;
            Ok(())
        }),
    });
    html! {
        <>
            <Switch
                label="Resource points regrow" on={setup.regrow}
                on_change={context.on_edit_setup(|setup: &mut Setup, on| setup.regrow = on)}
            />
            <Switch label="The world has bounds" on={setup.bounds.is_some()} on_change={bound} />
            <div>
                {edge("Left edge", |it| &mut it.min.x)}
                {edge("Right edge", |it| &mut it.max.x)}
                {edge("Top edge", |it| &mut it.min.y)}
                {edge("Bottom edge", |it| &mut it.max.y)}
            </div>
        </>
    }
}
