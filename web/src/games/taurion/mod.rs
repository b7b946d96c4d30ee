mod calculator;
mod editor;
mod fitting;

use hitsplat_engine::present::words::grouped;
use hitsplat_taurion::Taurion;
use hitsplat_taurion::editor::use_real_map;
use hitsplat_taurion::present::wording;
use hitsplat_taurion::setup::Setup;
use yew::prelude::*;

use super::GameUi;
use crate::state::{use_editor_context, use_moment};
use crate::ui::{Section, Switch, side_icon};

pub use calculator::Calculator;

pub static UI: GameUi = GameUi {
    editor: |piece| html!(<editor::Editor {piece} />),
    sides_panel: || html!(<Accounts />),
    settings: || html!(<Settings />),
    data_extension: Some(".pb.text"),
    detail: wording::detail,
    stylesheet: include_str!("style.css"),
    ..GameUi::PLAIN
};

#[component]
fn Settings() -> Html {
    let context = use_editor_context();
    let setup: Setup = context.scenario.read_setup().unwrap_or_default();
    html! {
        <>
            <Switch
                label="Allow illegal fits"
                on={setup.allow_illegal_fits}
                on_change={context.on_edit_setup(|setup: &mut Setup, on| setup.allow_illegal_fits = on)}
            />
            <Switch
                label="The real map’s zones and buildings"
                on={setup.real_map}
                on_change={context.on_edit(use_real_map)}
            />
            if setup.real_map {
                <p class="hint">{"The nearest is some 600 tiles from (0, 0), so zoom out to see them."}</p>
            }
        </>
    }
}

#[component]
fn Accounts() -> Html {
    const SHOWN: usize = 30;
    let moment = use_moment();
    let mut accounts: Vec<_> = moment.fight().into_iter().flat_map(Taurion::accounts).collect();
    tiny_sort::stable::sort_by_key(&mut accounts, |(.., ledger)| std::cmp::Reverse(ledger.fame));
    let note = html!(if accounts.len() > SHOWN {
        { format!("the top {SHOWN} of {}", grouped(accounts.len())) }
    });
    html! {
        <Section title="Fame" {note}>
            <table>
                <thead><tr><th>{"Account"}</th><th>{"Kills"}</th><th>{"Fame"}</th></tr></thead>
                <tbody>
                    for (name, faction, ledger) in accounts.into_iter().take(SHOWN) {
                        <tr>
                            <th scope="row">{side_icon(faction.tone())}{name}</th>
                            <td>{grouped(ledger.kills)}</td>
                            <td>{grouped(ledger.fame)}</td>
                        </tr>
                    }
                </tbody>
            </table>
        </Section>
    }
}
