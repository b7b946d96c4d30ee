//! Highlighting and completion.

use hitsplat_rulebook::Place;
use hitsplat_rulebook::assist::{completions, highlights, mistakes, unused_columns};
use hitsplat_rulebook::setup::Setup;

use crate::scenario;

fn setup(rules: &str) -> Setup {
    scenario(rules).read_setup().unwrap()
}

#[test]
fn keywords_are_known_by_their_place() {
    let text = "slot move: moves\nmove: move.legs\non attack: # é\n  chance = chance(5%)\n  if not me.d6: deal d6 to other";
    let kinds: Vec<_> =
        highlights(text).iter().map(|it| format!("{}={:?}", it.span.of(text), it.kind)).collect();
    assert_eq!(
        kinds.join(" "),
        "slot=Keyword move=Name moves=Name move=Keyword move=Name legs=Column on=Keyword attack=Keyword # é=Comment \
        chance=Name ==Operator chance=Function 5%=Number if=Keyword not=Keyword me=Builtin d6=Column deal=Keyword \
        d6=Dice to=Keyword other=Name"
    );
}

#[test]
fn completion_offers_what_fits_the_place() {
    let places = [
        ("  deal target.po|wr", "powr", "power poison pace max_hp", "might"),
        ("  deal weapon.|", "", "crit_chance might", "power"),
        ("  deal target.weapon.m|", "m", "might", "power"),
        ("  deal chart[me.element].|", "", "fire ice", "might"),
        ("  deal weapons[\"s|", "s", "sword club", "fire"),
        ("  if me.tags = \"|", "", "holy Mounted", "=me.power + 1"),
        ("  deal ro|", "ro", "roll round bonus weapon me", "deal elsewhere"),
        ("  de|", "de", "deal roll", "floor"),
        ("  if roll: do |", "", "strike", "roll"),
        ("  for other in |", "", "enemies", "roll"),
        ("gr|", "gr", "grid:", "deal"),
        ("slot element: |", "", "chart", "units"),
        ("  # me.|", "", "", "power"),
    ];
    for (line, replaced, offered, not_offered) in places {
        let text = format!(
            "slot weapon: weapons\nbonus = 1\nstate poison = 0\nstat pace = 1\nto strike: elsewhere = 1\non attack:\n  roll = d20\n{line}"
        );
        let at = text.find('|').unwrap();
        let text = text.replace('|', "");
        let found = completions(&setup(""), &text, at);
        let has = |name: &str| found.options.iter().any(|option| option.text == name);
        assert_eq!(found.span.of(&text), replaced, "{line}");
        assert!(
            offered.split_whitespace().all(has) && !not_offered.split(' ').any(has),
            "{line}: {found:?}"
        );
    }
}

#[test]
fn the_nearest_name_can_replace_a_mistakes_span() {
    let setup = setup("");
    let mut text = String::from("on attack: # ✓\n  deal me.powr + chart[\"fier\"].ise + potions");
    while let Some(mistake) = mistakes(&setup, &text).first() {
        let Place::Rules { span, .. } = mistake.place else { panic!("{mistake:?}") };
        text.replace_range(span.start..span.end, mistake.nearest.as_ref().unwrap());
    }
    assert_eq!(text, "on attack: # ✓\n  deal me.power + chart[\"fire\"].ice + me.potions");
}

#[test]
fn columns_that_nothing_mentions_are_listed() {
    let setup = setup(
        "slot weapon: weapons\non attack:\n  me.potions -= weapon.might\n  deal chart[me.element][me.element]",
    );
    let unused: Vec<_> = unused_columns(&setup)
        .into_iter()
        .map(|(table, column)| format!("{table}.{column}"))
        .collect();
    assert_eq!(
        unused.join(" "),
        "units.guard units.tags weapons.Crit chance weapons.cost weapons.damage weapons.edge weapons.kind"
    );
}
