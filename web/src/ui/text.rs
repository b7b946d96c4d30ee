//! The core's sentences, rows and bars as markup.

use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Bar, Glyph, Row, Sentence, Span, Tone};
use yew::prelude::*;

use super::tone_name;
use crate::map::glyphs::{self, Part};

pub fn sentence(sentence: &Sentence) -> Html {
    let span = |span: &Span| match span {
        Span::Text(text) => html!({ text }),
        Span::Unit(unit) => {
            html!(<span class={classes!("toned", tone_name(unit.tone))}>{&*unit.name}</span>)
        }
    };
    sentence.0.iter().map(span).collect()
}

/// Labels with their figures, and a bold total if there is one.
pub fn rows(rows: &[Row], total: Option<i64>) -> Html {
    rows_with(rows, total, |row| html!({ &row.label }))
}

/// As [`rows`], with the labels drawn by the caller.
pub fn rows_with(rows: &[Row], total: Option<i64>, label: impl Fn(&Row) -> Html) -> Html {
    html! {
        <dl class="rows">
            for row in rows {
                <div>
                    <dt>{label(row)}if !row.detail.is_empty() { <small>{&row.detail}</small> }</dt>
                    <dd class={classes!("toned", tone_name(row.tone))}>{&row.value}</dd>
                </div>
            }
            if let Some(total) = total {
                <div class="total"><dt>{"Total"}</dt><dd>{grouped(total)}</dd></div>
            }
        </dl>
    }
}

pub fn bar(bar: &Bar) -> Html {
    html! {
        <div class={classes!("bar", tone_name(bar.tone))}>
            <span class="label">{bar.label.clone()}</span>
            <span class="track"><i style={format!("width: {:.1}%", bar.share() * 100.0)} /></span>
            <span class="figure">{grouped(bar.value)}{" / "}{grouped(bar.max)}</span>
        </div>
    }
}

/// A side's colour and shape.
pub fn side_icon(tone: Tone) -> Html {
    unit_icon(Glyph::Vehicle, tone)
}

/// A unit's colour and shape, as on the map.
pub fn unit_icon(glyph: Glyph, tone: Tone) -> Html {
    html! {
        <svg class={classes!("icon", tone_name(tone))} viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
            for Part { path, scale, is_emblem, .. } in glyphs::parts(glyph, tone) {
                <path class={classes!(is_emblem.then_some("emblem"))} d={path} transform={format!("scale({scale})")} />
            }
        </svg>
    }
}

/// An error beside its cause, or nothing.
pub fn alert(message: Option<impl ToString>) -> Html {
    html! {
        if let Some(message) = message {
            <p class="alert" role="alert">{message.to_string()}</p>
        }
    }
}

pub fn plain_table(heads: &[&str], rows: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <table>
            <thead><tr>{for heads.iter().map(|head| html!(<th>{*head}</th>))}</tr></thead>
            <tbody>{for rows}</tbody>
        </table>
    }
}

/// Lets what may be too wide be scrolled, by keyboard too.
pub fn scrolling(label: impl Into<AttrValue>, class: &'static str, content: Html) -> Html {
    html! {
        <div class={classes!("scrolls", class)} tabindex="0" role="group" aria-label={label.into()}>
            {content}
        </div>
    }
}

/// A table that scrolls if it is long, or wide.
pub fn table(label: &'static str, heads: &[&str], rows: impl IntoIterator<Item = Html>) -> Html {
    scrolling(label, "tight long", plain_table(heads, rows))
}
