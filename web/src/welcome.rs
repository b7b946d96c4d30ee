//! A line for somebody's first visit.

use yew::prelude::*;

use crate::keep::storage::Storage;
use crate::keyboard::ShortcutList;
use crate::ui::hooks::sets;

const SEEN: &str = "welcomed";

#[component]
pub fn Welcome() -> Html {
    let is_seen = use_state(|| Storage::Lasting.read(SEEN).is_some());
    let shows_keys = use_state(|| false);
    if *is_seen {
        return Html::default();
    }
    // Where storage is blocked, the line merely comes back next time.
    let dismiss = sets(&is_seen, true).reform(|_| _ = Storage::Lasting.write(SEEN, "yes"));
    html! {
        <div class="welcome">
            <p>
                {"Press "}<b>{"Play"}</b>{". Click a hit for its arithmetic. "}
                {"Move a slider, and the odds follow."}
            </p>
            <button class="link for-keys" onclick={sets(&shows_keys, true)}>{"Shortcuts"}</button>
            <button class="link" onclick={dismiss}>{"Got it"}</button>
            if *shows_keys {
                <ShortcutList on_close={sets(&shows_keys, false)} />
            }
        </div>
    }
}
