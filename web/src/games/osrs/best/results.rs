//! The best set-up in each class, and the upgrades of one.

use hitsplat_engine::present::words::{capitalised, decimal, percent};
use hitsplat_osrs::best::{Answer, Piece, SetUp, StyleAnswer, Upgrade};
use hitsplat_osrs::today::Class;
use yew::prelude::*;

use super::asking::Asking;
use super::price::{PriceDialog, is_tweaked, price_button};
use super::searching::{Searching, use_searching};
use crate::games::osrs::icons::slot_icon;
use crate::keep::files::download_table;
use crate::ui::hooks::{sets, stores};
use crate::ui::{Section, Segments, alert, plain_table, scrolling};

const FIRST_UPGRADES: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asking: Asking,
}

/// What the parts are drawn with.
struct View<'a> {
    asking: &'a Asking,
    editing: UseStateHandle<Option<Piece>>,
    /// The class whose upgrades are listed, once the user has chosen one.
    class: UseStateHandle<Option<usize>>,
    /// 0 by gain for the price, and 1 by gain.
    order: UseStateHandle<usize>,
    shows_all: UseStateHandle<bool>,
}

#[component]
pub fn Results(Props { asking }: &Props) -> Html {
    let editing = use_state(|| None);
    let class = use_state(|| None);
    let order = use_state(|| 0);
    let shows_all = use_state(|| false);
    let searching = use_searching(asking);
    let searching = match searching {
        Ok(searching) => searching,
        Err(problem) => return alert(Some(problem)),
    };
    let view = View { asking, editing, class, order, shows_all };
    let Searching { answer, former, progress, .. } = &searching;
    let outdated = former.as_ref().filter(|_| answer.styles.len() < Class::ALL.len());
    let shown = outdated.unwrap_or(answer);
    let strongest = shown.strongest().filter(|_| shown.styles.len() == Class::ALL.len());
    html! {
        <div class="found" aria-busy={(progress.is_some() && !searching.is_stopped).to_string()}>
            {status(&searching)}
            <div class={classes!("styles-found", outdated.map(|_| "outdated"))}>
                for style in &shown.styles {
                    {view.card(style, strongest.is_some_and(|it| it.style == style.style))}
                }
            </div>
            if !asking.wishes.is_unlimited() && (progress.is_none() || former.is_some()) {
                <div class={classes!(former.as_ref().map(|_| "outdated"))}>
                    {view.upgrades(former.as_ref().unwrap_or(answer))}
                </div>
            }
            <ul class="hint notes">
                {for answer.notes.iter().map(|note| html!(<li>{note}</li>))}
                <li>
                    {format!("Prices are those of {}, for one of each. Choose one to change it.", answer.as_of)}
                </li>
            </ul>
            if let Some(piece) = (*view.editing).clone() {
                <PriceDialog {piece} on_close={sets(&view.editing, None)} />
            }
        </div>
    }
}

fn status(searching: &Searching) -> Html {
    let Searching { answer, progress, is_stopped, on_toggle, .. } = searching;
    let Some(progress) = progress else {
        let rows = answer.clone();
        let save = move |_| download_table("osrs-best-gear", &rows.to_rows());
        return html! {
            <div class="row status">
                <p class="grow" role="status">{&answer.verdict}</p>
                <button class="link" aria-label="Best gear as CSV" onclick={save}>{"CSV"}</button>
            </div>
        };
    };
    let doing = match Class::ALL.get(answer.styles.len()) {
        _ if *is_stopped => "Stopped. The set-ups on show are the best.".into(),
        Some(class) => format!("Searching {}…", class.name()),
        None => "Ranking upgrades…".into(),
    };
    html! {
        <div class="row status">
            <p role="status">{doing}</p>
            <progress aria-label="Progress" value={progress.to_string()} />
            <button onclick={on_toggle}>{if *is_stopped { "Go on" } else { "Stop" }}</button>
        </div>
    }
}

impl View<'_> {
    fn price(&self, piece: &Piece) -> Html {
        price_button(piece, is_tweaked(&self.asking.session.context.scenario, piece), &self.editing)
    }

    fn card(&self, style: &StyleAnswer, is_strongest: bool) -> Html {
        let title = style.title();
        let note = html!(if is_strongest { <span class="tag yours">{"deals the most"}</span> });
        html! {
            <Section title={title.clone()} class={classes!("stack", is_strongest.then_some("strongest"))} {note}>
                if let Some(best) = &style.best {
                    {self.set_up(best)}
                    {self.asking.loadout_buttons(&best.loadout, &title)}
                } else {
                    <p class="hint">{"Nothing that may be chosen harms this monster."}</p>
                }
            </Section>
        }
    }

    fn set_up(&self, best: &SetUp) -> Html {
        html! {
            <>
                <div>
                    <p class="dps"><b>{decimal(best.dps, 3)}</b>{" damage a second"}</p>
                    <small>{best.figures()}</small>
                </div>
                <ul class="pieces">
                    for piece in &best.pieces {
                        <li>
                            {slot_icon(piece.slot)}
                            <span class="grow">{&piece.name}</span>
                            if !piece.owned { {self.price(piece)} }
                        </li>
                    }
                    if best.cost > 0 {
                        <li class="total"><span class="grow">{"To buy"}</span>{best.bill()}</li>
                    }
                </ul>
                <p class="grow">{best.uses.join(" · ")}</p>
                {for best.caveats.iter().map(|it| html!(<small class="toned warning">{it}</small>))}
            </>
        }
    }

    fn upgrades(&self, answer: &Answer) -> Html {
        let chosen = self.class.unwrap_or(answer.strongest().map_or(0, |it| it.style as usize));
        let mut upgrades: Vec<_> = answer.styles[chosen].upgrades.iter().collect();
        if *self.order == 1 {
            tiny_sort::stable::sort_by(&mut upgrades, |one, other| other.gain.total_cmp(&one.gain));
        }
        let count = upgrades.len();
        if !*self.shows_all {
            // What cannot be bought comes last for the price, however much it adds.
            let largest = upgrades.iter().map(|it| it.gain).fold(0.0, f64::max);
            let is_notable = |it: &&Upgrade| it.price.is_none() && it.gain >= largest / 2.0;
            let rest = upgrades.split_off(FIRST_UPGRADES.min(count));
            upgrades.extend(rest.into_iter().filter(is_notable));
        }
        let classes = Class::ALL.map(|class| AttrValue::from(capitalised(class.name()))).to_vec();
        let orders = ["For the price", "Largest gain"].map(AttrValue::from).to_vec();
        let rows = upgrades.iter().map(|upgrade| self.upgrade(upgrade));
        let heads = ["Get", "DPS gained", "Coins per +1 DPS", "Already own it?"];
        html! {
            <Section title="Next upgrades" class="stack upgrades" note="each by itself">
                <div class="links">
                    <Segments label="Style of the upgrades" options={classes} {chosen} on_choose={stores(&self.class).reform(Some)} />
                    <Segments label="Order" options={orders} chosen={*self.order} on_choose={stores(&self.order)} />
                </div>
                if upgrades.is_empty() {
                    <p class="hint">{"No item and no set would add to this style’s damage."}</p>
                } else {
                    {scrolling("Upgrades", "", plain_table(&heads, rows))}
                }
                if upgrades.len() < count {
                    <button class="link" onclick={sets(&self.shows_all, true)}>
                        {format!("Show all {count}")}
                    </button>
                }
            </Section>
        }
    }

    fn upgrade(&self, upgrade: &Upgrade) -> Html {
        let ids: Vec<_> = upgrade.buy.iter().map(|piece| piece.id.clone()).collect();
        let own = self.asking.on_wish(move |wishes, _| wishes.own(ids.clone()));
        html! {
            <tr>
                <th scope="row">
                    for piece in &upgrade.buy {
                        <span class="bought">{&piece.name}{" "}{self.price(piece)}</span>
                    }
                    if let Some(weapon) = &upgrade.switches_to {
                        <small class="row-note">{"with your "}{weapon}</small>
                    }
                </th>
                <td>
                    {"+"}{decimal(upgrade.gain, 3)}
                    {upgrade.share().map(|share| html!(<small>{" "}{percent(share)}</small>))}
                </td>
                <td>{upgrade.coins_per_dps()}</td>
                <td>
                    <button class="link" aria-label={format!("Add to bank: {}", upgrade.title())} onclick={own}>
                        {"Add to bank"}
                    </button>
                </td>
            </tr>
        }
    }
}
