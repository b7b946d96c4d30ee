//! Settings that several games have.

use hitsplat_core::values::Field;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use yew::prelude::*;

use crate::state::Desk;
use crate::ui::Control;

pub fn map_size<S>(desk: &Desk, size: fn(&mut S) -> &mut [i32; 2]) -> Html
where
    S: Default + Serialize + DeserializeOwned + 'static,
{
    let now = *size(&mut desk.scenario.read_setup().unwrap_or_default());
    html! {
        <div>
            for (axis, label) in ["Map width", "Map height"].into_iter().enumerate() {
                <Control
                    field={Field::integer("", label, 1, hitsplat_core::grid::Floor::MAX_SIDE.into())}
                    value={json!(now[axis])}
                    on_change={desk.try_setup_value(move |setup, tiles| size(setup)[axis] = tiles)}
                />
            }
        </div>
    }
}
