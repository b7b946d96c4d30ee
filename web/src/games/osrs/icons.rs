//! Our own drawing of each equipment slot.

use hitsplat_osrs::catalogue::Slot;
use yew::prelude::*;

/// In a square of 24, to be stroked and faintly filled.
fn outline(slot: Slot) -> &'static str {
    match slot {
        Slot::Head => "M5 20V11a7 7 0 0 1 14 0v9l-4.5 1.5V15l2-1v-3h-9v3l2 1v6.5ZM12 4v7",
        Slot::Cape => {
            "M8 3q4 3 8 0q1 9 5 17q-4.5 2.5-9 .5q-4.5 2-9-.5Q7 12 8 3ZM10 9l-1.5 8M14 9l1.5 8"
        }
        Slot::Neck => "M5 3q0 8 7 10q7-2 7-10q-2 7-7 10Q7 10 5 3ZM12 13l3.5 4.2L12 22l-3.5-4.8Z",
        Slot::Ammo => "M3 21 16.5 7.5M21 3l-2 7-5-5ZM6 18v-3.5l2-2V16h3.5l-2 2Z",
        Slot::Weapon => "M21 3l-1 5-9 8-3-3 8-9ZM5.5 11.5l7 7M9 15l-4 4M3 19l2 2",
        Slot::Body => "M8.5 3q3.5 3.5 7 0L21 6l-1.5 6-3-1v4l1 6h-11l1-6v-4l-3 1L3 6ZM7.5 16h9",
        Slot::Shield => "M12 2.5 20 5v7q0 6.5-8 9.5Q4 18.5 4 12V5ZM12 6.5V17M8 10.5h8",
        Slot::Legs => "M7 3h10l2 18h-5l-2-11-2 11H5ZM6.7 6.5h10.6",
        Slot::Hands => {
            "M8 21v-4l-4.5-5.5 1.8-1.5L8 12V5q1.3-2 2.7 0V4q1.3-2 2.7 0v1q1.3-2 2.6 0v2q1.3-2 2.6 0v7L17 17v4ZM10.7 5v5M13.4 5v5M16 7v3M8 17.5h9"
        }
        Slot::Feet => "M6 3h8v10l6 3q1.5 1 1.5 4.5h-9l-2-1.5v1.5H5L6 13ZM6 6.5h8",
        Slot::Ring => {
            "M12 8.5a6.5 6.5 0 1 0 .01 0ZM12 11.5a3.5 3.5 0 1 0 .01 0ZM9.5 2.5h5L16 4.5l-4 4-4-4Z"
        }
    }
}

pub fn slot_icon(slot: Slot) -> Html {
    html!(<svg class="slot-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline(slot)} /></svg>)
}
