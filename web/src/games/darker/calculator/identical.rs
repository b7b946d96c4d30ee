//! One weapon fired again and again at one aircraft.

use std::collections::BTreeMap;
use std::rc::Rc;

use hitsplat_darker::calculator::{Answer, Delivery, Identical, MAX_HITS};
use hitsplat_darker::combat::clock::seconds_in;
use hitsplat_darker::combat::damage::OVERFLOW;
use hitsplat_darker::tables::WEAPONS;
use hitsplat_engine::Problem;
use hitsplat_engine::present::words::{counted, decimal};
use yew::prelude::*;

use super::{
    Asked, Cloner, accumulator, knob, matrix, seconds, target, underground, variable, weapon_picker,
};
use crate::charts::{Axis, Cell, Frame, Heatmap, LineChart, Series, legend, viridis};
use crate::ui::{Section, rows};

/// The key of the weapon's strength, if that is a number of its own.
fn strength_key(answer: &Answer) -> Option<&'static str> {
    let weapon = &answer.armoury.weapons[answer.weapon];
    let is_underground = answer.armoury.underground && weapon.strength_underground.is_some();
    weapon.has_fixed_strength().then_some(if is_underground {
        "strength_underground"
    } else {
        "strength"
    })
}

pub fn inputs(asked: &Asked, answer: &Answer) -> Html {
    let on_pick = asked.on_change(|it, weapon| it.weapon = weapon);
    let note =
        html!(<Cloner table={WEAPONS.clone()} item={asked.weapon.clone()} on_cloned={&on_pick} />);
    html! {
        <>
            <Section title="Weapon" {note}>
                {weapon_picker(answer, "Weapon".into(), &asked.weapon, on_pick)}
                <div>
                    {for strength_key(answer).map(|key| knob(asked, &WEAPONS, &asked.weapon, key))}
                </div>
                {variable::inputs(asked, answer, answer.weapon)}
                {asked.control(seconds("Spacing"), Some((0.0, 50.0)), |it| &mut it.spacing)}
                {underground(asked, answer)}
            </Section>
            {target(asked)}
            if let Some(hits) = answer.identical() {
                <Section title="One hit" note={html!({format!("strength {}", hits.strength)})}>
                    {rows(&hits.arithmetic(), None)}
                </Section>
                <Section title="Breakpoints">{rows(&hits.breakpoints(), None)}</Section>
            }
        </>
    }
}

pub fn results(asked: &Asked, answer: &Answer) -> Html {
    let last = answer.landed.iter().take(MAX_HITS).next_back().map_or(0, |hit| hit.tick);
    let strengths = Strengths::of(asked, answer);
    html! {
        <>
            {accumulator::chart(answer, (seconds_in(last) * 1.2).ceil().max(2.0), Vec::new(), None)}
            {variable::chart(asked, answer, answer.weapon)}
            <Section
                title="Hits to kill, by strength and spacing"
                note={html!({"click a cell to try it"})}
            >
                {map(asked, answer, &strengths)}
            </Section>
            <Section title="Every weapon, every aircraft" note={html!({"no recovery"})}>
                {matrix::table(asked, answer)}
            </Section>
            <Section title="What one hit adds" note={html!({"three regions"})}>
                {curve(asked, answer, &strengths)}
            </Section>
        </>
    }
}

/// The strengths that the weapon can be made to hit with, and how.
#[derive(Clone)]
enum Strengths {
    /// Any, by a tweak of the value at this path.
    Tweaked(String),
    Delivered(Rc<BTreeMap<u8, Delivery>>),
}

impl Strengths {
    fn of(asked: &Asked, answer: &Answer) -> Self {
        match strength_key(answer) {
            Some(key) => Self::Tweaked(WEAPONS.path(&asked.weapon, key)),
            None => Self::Delivered(answer.deliveries().into()),
        }
    }

    fn has(&self, strength: u8) -> bool {
        match self {
            Self::Tweaked(_) => true,
            Self::Delivered(deliveries) => deliveries.contains_key(&strength),
        }
    }

    /// Sets the strength and the spacing, unless the weapon cannot hit with that strength.
    fn try_out(&self, asked: &Asked) -> Callback<(f64, f64)> {
        let strengths = self.clone();
        let question = asked.clone();
        asked.context.on_edit(move |scenario, (strength, spacing): (f64, f64)| {
            let strength = strength as u8;
            let delivery = match &strengths {
                Self::Tweaked(path) => scenario.set(path, strength).map(|_| Delivery::Plain)?,
                Self::Delivered(deliveries) => *deliveries.get(&strength).ok_or_else(|| {
                    Problem::new(format!("No setting gives this weapon a strength of {strength}."))
                })?,
            };
            question.revise(scenario, |question| {
                question.deliver(delivery);
                question.spacing = spacing;
            })
        })
    }
}

fn map(asked: &Asked, answer: &Answer, strengths: &Strengths) -> Html {
    const MOST: u32 = 6;
    let resistance = u32::from(answer.aircraft.resistance);
    let weakest = resistance.saturating_sub(4);
    let strongest = (2 * resistance + 5).min(255);
    let colour = |hits: Option<u32>| {
        hits.map_or("var(--grid)".into(), |hits| {
            viridis(f64::from(MOST - hits.min(MOST)) / f64::from(MOST - 1))
        })
    };
    let colours: Vec<AttrValue> =
        (0..=MOST).map(|hits| colour((hits > 0).then_some(hits)).into()).collect();
    let spacing = 2.0 / f64::from(1 << answer.aircraft.recovery_shift.min(2));
    let columns = (weakest..=strongest).filter(|&strength| strengths.has(strength as u8));
    let has_gaps = !columns.clone().eq(weakest..=strongest);
    let places = columns.flat_map(|x| (0..24).map(move |y| (x, f64::from(y) * spacing)));
    let cell = |(x, y): (u32, f64)| {
        let hits = answer.with(x as u8, y).hits().unwrap_or(0).min(MOST);
        Cell { x: x.into(), y, colour: colours[hits as usize].clone() }
    };
    let aircraft = answer.aircraft.clone();
    let possible = strengths.clone();
    let describe = move |(strength, apart): (f64, f64)| {
        if !possible.has(strength as u8) {
            return Some(format!("Strength {strength}\nnot with this weapon"));
        }
        let hits = Identical::spaced(&aircraft, strength as u8, apart).hits();
        let hits = hits.map_or("never".into(), |hits| counted(hits, "hit", "hits"));
        Some(format!("Strength {strength}, {} s apart\n{hits}", decimal(apart, 1)))
    };
    let here = answer.identical().map(|hits| (f64::from(hits.strength), asked.spacing));
    let marks =
        Callback::from(move |frame: Frame| here.map(|(x, y)| frame.ring(x, y)).unwrap_or_default());
    let key = (1..=MOST)
        .map(|hits| (colour(Some(hits)), format!("{hits}{}", if hits == MOST { "+" } else { "" })));
    html! {
        <>
            <Heatmap
                label="Hits to kill"
                x={Axis::bands("strength", weakest.into(), strongest.into(), 1.0)}
                y={Axis::bands("seconds apart", 0.0, 23.0 * spacing, spacing)}
                cells={places.map(cell).collect::<Rc<[_]>>()}
                {describe}
                {marks}
                on_pick={strengths.try_out(asked)}
            />
            {legend(key.chain([(colour(None), "never".into())]))}
            if has_gaps {
                <p class="hint">{"Blank: no setting gives this weapon that strength."}</p>
            }
        </>
    }
}

fn curve(asked: &Asked, answer: &Answer, strengths: &Strengths) -> Html {
    let resistance = f64::from(answer.aircraft.resistance);
    let strongest = (resistance * 3.0).min(255.0);
    let point =
        |strength: u8| (f64::from(strength), f64::from(answer.with(strength, 0.0).increment()));
    let series: Rc<[_]> =
        [Series::new("Adds", "series", (0..=strongest as u8).map(point)).filled()].into();
    let spacing = asked.spacing;
    let here = answer.identical().map(|hits| point(hits.strength));
    let marks = Callback::from(move |frame: Frame| {
        let regions =
            [(0.0, "adds 1"), (resistance, "scales"), (2.0 * resistance, "kills outright")];
        html! {
            <>
                for (from, name) in regions.into_iter().filter(|region| region.0 < strongest) {
                    <path
                        class="line dashed muted"
                        d={format!("M{} {}V{}", frame.x(from), frame.top, frame.bottom)}
                    />
                    {frame.text(frame.x(from) + 6.0, frame.top + 14.0, "start", name)}
                }
                {for here.map(|(x, y)| frame.ring(x, y))}
            </>
        }
    });
    html! {
        <LineChart
            label="What one hit adds, by strength"
            x={Axis::whole("strength", 0.0, strongest)}
            y={Axis::up_to("damage", OVERFLOW.into())}
            {series}
            {marks}
            on_pick={strengths.try_out(asked).reform(move |strength| (strength, spacing))}
        />
    }
}
