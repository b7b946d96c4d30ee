//! Walking, obstacles and safe zones, and the edits that the map makes.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::tools::{Click, Picks, ToolAction};
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_rulebook::{GAME, Tile, edit};
use serde_json::{Value, json};

use crate::{after, scenario, scenario_with};

fn apart(rules: &str, mut more: Value) -> Scenario {
    more["fighters"] = json!([
        { "id": 1, "side": "red", "unit": "knight", "position": [0, 0] },
        { "id": 2, "side": "blue", "unit": "orc", "position": [6, 0] },
    ]);
    scenario_with(&format!("{rules}\non attack: deal 1"), more)
}

#[test]
fn a_fighter_walks_until_it_is_in_reach_and_attacks_in_the_same_turn() {
    for grid in ["hex", "square"] {
        let fight = apart(
            &format!("grid: {grid}\nreach: if(me.power = 3, 3, 1)\nmove: if(me.power = 3, 2.9, 0)"),
            json!({}),
        );
        assert_eq!(after(&fight, 1, "/position"), json!([[2, 0], [6, 0]]));
        assert_eq!(after(&fight, 5, "/position"), json!([[3, 0], [6, 0]]));
        assert_eq!(after(&fight, 5, "/hp"), json!([100, 96]));
    }
}

#[test]
fn a_fighter_goes_round_a_wall_and_never_onto_it() {
    let wall: Vec<_> = (-3..=3).map(|y| json!([3, y])).collect();
    for grid in ["hex", "square"] {
        let fight =
            apart(&format!("grid: {grid}\nmove: me.power = 3"), json!({ "obstacles": wall }));
        assert!((0..20).all(|step| !wall.contains(&after(&fight, step, "/position")[0])));
        assert_eq!(after(&fight, 6, "/hp"), json!([100, 100]));
        assert_ne!(after(&fight, 14, "/hp"), json!([100, 100]));
    }
}

#[test]
fn whoever_starts_in_a_safe_zone_takes_no_part() {
    let fight =
        apart("grid: hex\nreach: 9", json!({ "safe_zones": [{ "centre": [7, 0], "radius": 1 }] }));
    assert_eq!(after(&fight, 5, "/hp"), json!([100, 100]));
    assert!(matches!(Sandbox::new(&fight).unwrap().outcome(), Outcome::Undecided { step: 0, .. }));
}

#[test]
fn fighters_keep_the_places_at_which_they_were_drawn_when_a_grid_appears() {
    let mut fight = scenario("on attack: deal 1");
    GAME.editor.duplicate(&mut fight, "2").unwrap();
    edit::set_rules(&mut fight, "grid: square\non attack: deal 1").unwrap();
    assert_eq!(after(&fight, 0, "/position"), json!([[-2, 0], [2, 0], [2, 2]]));
}

fn click(scenario: &mut Scenario, tool: &str, tile: Tile) -> String {
    let tools = GAME.editor.tools(scenario, &Picks::default()).tools;
    let ToolAction::Place(place) = &tools.iter().find(|it| it.id == tool).unwrap().action else {
        panic!()
    };
    place(scenario, &Click { at: tile.centre(Grid::Square), ..Click::default() }).unwrap()
}

#[test]
fn a_whole_map_can_be_made_from_nothing() {
    let mut fight = Scenario::blank(&GAME);
    let first = click(&mut fight, "fighter", Tile(0, 0));
    fight.check().unwrap();
    edit::set_rules(&mut fight, "grid: square\non attack: deal me.damage").unwrap();
    let pieces =
        [first, click(&mut fight, "obstacle", Tile(4, 0)), click(&mut fight, "zone", Tile(0, 9))];
    for (piece, x) in pieces.iter().zip([10, 20, 30]) {
        let copy = GAME.editor.duplicate(&mut fight, piece).unwrap();
        GAME.editor.shift(&mut fight, &copy, Tile(x, 0).centre(Grid::Square)).unwrap();
        assert!(
            Sandbox::new(&fight)
                .unwrap()
                .moment()
                .card(&copy)
                .unwrap()
                .whereabouts
                .contains(&Tile(x, 0).to_string())
        );
        fight.remove_piece(piece).unwrap();
    }
    let json = fight.to_json();
    assert_eq!(
        json["fighters"],
        json!([{ "id": 2, "side": "red", "unit": "fighter", "position": [10, 0] }])
    );
    assert_eq!(json["obstacles"], json!([[20, 0]]));
    assert_eq!(json["safe_zones"], json!([{ "centre": [30, 0], "radius": 2 }]));
    click(&mut fight, "fighter", Tile(20, 0));
    assert!(fight.check().unwrap_err().cause.starts_with("There is an obstacle"));
}
