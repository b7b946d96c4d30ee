//! A part of the page whose code may have yet to be downloaded.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::waiting::{Busy, Failure};
use super::{LazyModule, Pending, Unavailable};
use crate::ui::Dialog;
use crate::ui::hooks::sets;

impl<T> LazyModule<T> {
    /// Draws the contents once they are here, or says in their place why they are not.
    pub fn view(&'static self, draw: impl Fn(&'static T) -> Html + 'static) -> Html {
        self.lazy(None, draw)
    }

    /// As [`view`](Self::view), for a dialog. A failure is then shown in a dialog too.
    pub fn dialog(
        &'static self,
        on_close: Callback<()>,
        draw: impl Fn(&'static T, Callback<()>) -> Html + 'static,
    ) -> Html {
        self.lazy(Some(on_close.clone()), move |contents| draw(contents, on_close.clone()))
    }

    fn lazy(
        &'static self,
        on_close: Option<Callback<()>>,
        draw: impl Fn(&'static T) -> Html + 'static,
    ) -> Html {
        let draw = Callback::from(move |()| self.get().map(&draw));
        let load = Callback::from(move |()| -> Pending<'static, _> {
            Box::pin(async move { self.load().await.map(drop) })
        });
        html!(<Lazy key={std::ptr::from_ref(self).addr()} {draw} {load} {on_close} />)
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    draw: Callback<(), Option<Html>>,
    load: Callback<(), Pending<'static, Result<(), Unavailable>>>,
    on_close: Option<Callback<()>>,
}

#[component]
fn Lazy(Props { draw, load, on_close }: &Props) -> Html {
    let outcome = use_state(|| None);
    let drawn = draw.emit(());
    let load = load.clone();
    let setter = outcome.setter();
    use_effect_with(drawn.is_none() && outcome.is_none(), move |&is_wanted| {
        if is_wanted {
            spawn_local(async move {
                let _busy = Busy::show();
                setter.set(Some(load.emit(()).await));
            });
        }
    });
    match (drawn, *outcome) {
        (Some(drawn), _) => drawn,
        (None, Some(Err(failure))) => {
            let failure = html!(<Failure {failure} on_retry={sets(&outcome, None)} />);
            match on_close {
                Some(on_close) => {
                    html!(<Dialog title="Not downloaded" {on_close}>{failure}</Dialog>)
                }
                None => failure,
            }
        }
        (None, _) => Html::default(),
    }
}
