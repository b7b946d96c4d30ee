//! The paper doll: each zone's share of the blows, and what is worn there.

use hitsplat_engine::present::words::percent;
use hitsplat_ultima::combat::{Durability, Fighter, Piece, Zone};
use hitsplat_ultima::present::wording::parry_chance;
use yew::prelude::*;

/// From head to foot, each with its outline.
const PARTS: [(Zone, &str); 6] = [
    (Zone::Head, "M21 11a9 10 0 1 0 18 0a9 10 0 1 0-18 0"),
    (Zone::Neck, "M24 23h12l2 6h-16z"),
    (Zone::Chest, "M16 31h28l-2 42h-24z"),
    (Zone::Arms, "M14 31l-6 3-6 33 8 1 5-22zM46 31l6 3 6 33-8 1-5-22z"),
    (Zone::Hands, "M1 75a4.5 5 0 1 0 9 0a4.5 5 0 1 0-9 0M50 75a4.5 5 0 1 0 9 0a4.5 5 0 1 0-9 0"),
    (Zone::Legs, "M18 75h24l2 54h-10l-4-40-4 40h-10z"),
];
/// Exceptional plate's, which is drawn solid.
const FULL_RATING: f64 = 48.0;

/// Each zone is as solid as its armour is strong.
pub fn figure(fighter: &Fighter) -> Html {
    let opacity = |zone| (f64::from(fighter.rating(zone)) / FULL_RATING).min(1.0).to_string();
    html! {
        <svg class="wearer" viewBox="0 0 60 130" aria-hidden="true">
            for (zone, outline) in PARTS {
                <path d={outline} fill-opacity={opacity(zone)} />
            }
        </svg>
    }
}

pub fn doll(fighter: &Fighter) -> Html {
    html! {
        <div class="doll">
            {figure(fighter)}
            <table>
                <thead>
                    <tr><td /><th>{"Blows"}</th><th>{"Rating"}</th><th>{"Hits"}</th></tr>
                </thead>
                <tbody>
                    for (zone, _) in PARTS {
                        {row(zone.slot().name(), percent(zone.share()), fighter.pieces[zone as usize])}
                    }
                    if fighter.shield.is_some() {
                        {row("shield", parry_chance(fighter.parry_chance()), fighter.shield)}
                    }
                    <tr>
                        <th scope="row" colspan="3">{"weapon"}</th>
                        <td>{hits(fighter.weapon.durability)}</td>
                    </tr>
                </tbody>
            </table>
        </div>
    }
}

fn row(place: &str, share: String, piece: Option<Piece>) -> Html {
    let piece = piece.unwrap_or_default();
    html! {
        <tr>
            <th scope="row">{place}</th>
            <td>{share}</td>
            <td>{piece.effective_rating()}</td>
            <td>{hits(piece.durability)}</td>
        </tr>
    }
}

fn hits(durability @ Durability(hits, maximum): Durability) -> String {
    if durability.wears() { format!("{hits}/{maximum}") } else { "—".into() }
}
