//! What makes a template worth starting from.

use hitsplat_rulebook::{GAME, assist};

use super::*;

#[test]
fn each_has_a_priced_roster_in_its_first_slot_and_uses_its_columns() {
    for template in GAME.presets() {
        let setup = setup(&template);
        let roster = setup.table(&setup.slots()[0].1).unwrap();
        assert!(roster.rows.len() >= 5 && roster.column("cost").is_some(), "{}", template.name);
        let mut unused = assist::unused_columns(&setup);
        unused.retain(|(_, column)| !column.eq_ignore_ascii_case("cost"));
        assert_eq!(unused, [], "{}", template.name);
    }
}

#[test]
fn either_side_can_win_and_no_fight_drags() {
    const FIGHTS: usize = 40;
    for mut template in GAME.presets() {
        let first_side = setup(&template).fighters[0].side.clone();
        let mut wins = 0;
        for fight in 0..FIGHTS {
            template.seed = fight.to_string();
            let (side, turns) = play(&template);
            assert!((3..=50).contains(&turns), "{}: {turns} turns", template.name);
            wins += usize::from(side == first_side);
        }
        assert!((FIGHTS / 5..=FIGHTS * 4 / 5).contains(&wins), "{}: {wins} wins", template.name);
    }
}
