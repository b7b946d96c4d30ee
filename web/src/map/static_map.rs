//! A scene that is only to be looked at, such as a side view.

use hitsplat_engine::present::Scene;
use yew::prelude::*;

use super::use_canvas;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub scene: Scene,
}

#[component]
pub fn StaticMap(Props { label, scene }: &Props) -> Html {
    let node = use_node_ref();
    let stage = use_canvas(&node);
    use_effect_with(scene.clone(), move |scene| {
        stage.change(|stage| {
            stage.frame.scene.clone_from(scene);
            stage.fit_to_view();
        });
    });
    html! {
        <figure class="still">
            <canvas ref={node} aria-hidden="true" />
            <figcaption>{label}</figcaption>
        </figure>
    }
}
