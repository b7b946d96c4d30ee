//! A siege, or a capture.

mod capture;
mod siege;

use hitsplat_arena::calculator::{self as questions, Answer, Question, answer};
use yew::prelude::*;

use crate::games::calculator::{self, use_answer};
use crate::ui::Segments;

type Asked = calculator::Asked<questions::Calculator>;

#[component]
pub fn Calculator() -> Html {
    let (asked, answer) = match use_answer(answer) {
        Ok(both) => both,
        Err(refusal) => return refusal,
    };
    let beside = html! {
        <Segments
            label="Question" options={["Siege", "Capture"].map(AttrValue::from).to_vec()}
            chosen={asked.question as usize}
            on_choose={asked.on_change(
                |it, index: usize| it.question = [Question::Siege, Question::Capture][index]
            )}
        />
    };
    match &*answer {
        Answer::Siege(model) => siege::sheet(&asked, model, beside),
        Answer::Capture(verdict) => capture::sheet(&asked, verdict, beside),
    }
}
