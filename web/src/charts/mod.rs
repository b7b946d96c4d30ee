//! SVG charts with axes, units and hover values, all usable by touch and keyboard.

mod axis;
mod bars;
mod heatmap;
mod lines;
mod plot;

use yew::prelude::*;

pub use hitsplat_engine::report::round_step;

pub use axis::Axis;
pub use bars::BarChart;
pub use heatmap::{Cell, Heatmap, viridis};
pub use lines::{LineChart, Series};
pub use plot::{Frame, Plot};

/// Each entry is a CSS colour and what it stands for.
pub fn legend(entries: impl IntoIterator<Item = (String, String)>) -> Html {
    html! {
        <ul class="legend">
            for (colour, meaning) in entries {
                <li><i style={format!("background: {colour}")} />{meaning}</li>
            }
        </ul>
    }
}
