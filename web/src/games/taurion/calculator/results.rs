use std::rc::Rc;

use hitsplat_engine::present::words::{decimal, grouped, listed, percent};
use hitsplat_taurion::calculator::{Answer, Column, HORIZON, Question};
use yew::prelude::*;

use crate::charts::{Axis, BarChart, Series};
use crate::games::calculator::Asked;
use crate::games::curves::{histogram, kill_curves};
use crate::games::loadouts::{comparison, letter};
use crate::ui::Section;

pub fn results(asked: &Asked<Question>, Answer { columns, .. }: &Answer, chosen: usize) -> Html {
    let kills: Vec<_> = columns.iter().map(|column| &column.kill).collect();
    let set_within =
        asked.on_change(|it, blocks: f64| it.within = (blocks as u32).clamp(1, HORIZON));
    let bars = |label, unit, of: fn(&Column) -> Vec<(u32, f64)>| {
        histogram(label, unit, columns.iter().map(of))
    };
    html! {
        <>
            <Section title="Blocks to kill" note={html!({"regeneration counted"})}>
                {bars("Blocks to kill", "blocks", |column| column.kill.chances().collect())}
            </Section>
            <Section title="Dead by then" note={html!({"click to ask about a block"})}>
                {kill_curves("blocks", &kills, |_, blocks| blocks.into(), Some(set_within))}
            </Section>
            <Section title="Side by side">{table(asked, columns)}</Section>
            <Section title="Damage by distance" note={html!({format!("fit {}", letter(chosen))})}>
                {by_distance(asked, &columns[chosen])}
            </Section>
            <Section title="A block’s damage to shield">
                {bars("Damage to shield", "damage", |column| column.to_shield.outcomes().to_vec())}
            </Section>
            <Section title="A block’s damage to armour">
                {bars("Damage to armour", "damage", |column| column.to_armour.outcomes().to_vec())}
            </Section>
        </>
    }
}

fn table(question: &Question, columns: &[Column]) -> Html {
    let row = |label: &str, figure: &dyn Fn(&Column) -> String| {
        (label.into(), columns.iter().map(figure).collect())
    };
    let blocks = |column: &Column, figure: Option<String>| match figure {
        Some(figure) => figure,
        None if column.kill.is_never() => "never".into(),
        None => format!("over {}", grouped(HORIZON)),
    };
    let hit_chances = |column: &Column| {
        let mut chances: Vec<_> = column.shots.iter().map(|shot| shot.hit_chance).collect();
        tiny_sort::stable::sort(&mut chances);
        chances.dedup();
        listed(chances.into_iter().map(|chance| format!("{chance}%")))
    };
    let rows = vec![
        row("Hit chance", &hit_chances),
        row("Mean damage to shield", &|it| decimal(it.to_shield.mean(), 1)),
        row("Mean damage to armour", &|it| decimal(it.to_armour.mean(), 1)),
        row("Mean blocks to kill", &|it| blocks(it, it.kill.mean().map(|mean| decimal(mean, 2)))),
        row("Half of kills by block", &|it| blocks(it, it.kill.needed_for(0.5).map(grouped))),
        row("95% of kills by block", &|it| blocks(it, it.kill.needed_for(0.95).map(grouped))),
        row(&format!("Kill within {} blocks", question.within), &|it| {
            percent(it.kill.within(question.within))
        }),
        row("Figures are", &Column::footing),
    ];
    comparison(columns.iter().map(Column::name).collect(), rows)
}

fn by_distance(asked: &Asked<Question>, column: &Column) -> Html {
    let reach = column.shots.iter().map(|shot| shot.reach as u32).max().unwrap_or(0);
    let furthest = reach.max(asked.distance).min(998) + 2;
    let pool = |name, colour, pool: usize| {
        Series::new(
            name,
            colour,
            (0..=furthest).map(|tiles| (tiles.into(), column.damage_at(tiles)[pool])),
        )
    };
    let series: Rc<[_]> = [pool("To shield", "shield", 0), pool("To armour", "armour", 1)].into();
    html! {
        <BarChart
            label="Damage by distance"
            x={Axis::bands("tiles", 0.0, furthest.into(), 1.0)}
            y={Axis::up_to("mean damage a block", Series::highest(&series))}
            {series}
            on_pick={asked.on_change(|it, tiles: f64| it.distance = tiles as u32)}
        />
    }
}
