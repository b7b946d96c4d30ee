//! Settings that several games have.

use hitsplat_engine::grid::Floor;
use hitsplat_engine::problem::read;
use hitsplat_engine::scenario::SetupType;
use hitsplat_engine::values::Field;
use serde::Serialize;
use serde_json::json;
use yew::prelude::*;

use crate::state::EditorContext;
use crate::ui::Control;

pub fn map_size<S>(context: &EditorContext, size: fn(&mut S) -> &mut [i32; 2]) -> Html
where
    S: Default + Serialize + SetupType,
{
    let now = *size(&mut context.scenario.read_setup().unwrap_or_default());
    html! {
        <div>
            for (axis, label) in ["Map width", "Map height"].into_iter().enumerate() {
                <Control
                    field={Field::integer("", label, 1, Floor::MAX_SIDE.into())}
                    value={json!(now[axis])}
                    on_change={context.on_edit_setup(move |setup, value| {
                        read(&value).map(|tiles| size(setup)[axis] = tiles)
                    })}
                />
            }
        </div>
    }
}
