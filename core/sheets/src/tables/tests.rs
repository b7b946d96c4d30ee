use serde_json::json;

use super::*;

fn read_with(text: &str, answers: &[(&str, &str)]) -> (Table, Vec<Finding>) {
    let answers = answers.iter().map(|(id, answer)| ((*id).into(), (*answer).into())).collect();
    read(&Sheet::read(text).unwrap(), &answers).unwrap()
}

/// A column of these cells, beside a name and a number.
fn sheet(heading: &str, cells: &[&str]) -> String {
    let mut rows = vec![vec!["Name".into(), heading.to_string(), "Tier".into()]];
    rows.extend(
        cells
            .iter()
            .zip('a'..)
            .map(|(cell, id)| vec![format!("item {id}"), (*cell).into(), "1".into()]),
    );
    hitsplat_engine::csv::write(&rows)
}

fn columns(table: &Table) -> Value {
    let cells = |index: usize| table.rows.iter().map(|(_, cells)| cells[index].clone()).collect();
    let columns = table.columns.iter().enumerate().filter(|(_, name)| *name != "Tier");
    Value::Object(columns.map(|(index, name)| (name.clone(), cells(index))).collect())
}

fn names(table: &Table) -> Vec<&str> {
    table.rows.iter().map(|(name, _)| name.as_str()).collect()
}

/// However it is read, a sheet leaves as it came, also after its origin was saved.
fn assert_comes_back(text: &str) {
    let (_, findings) = read_with(text, &[]);
    let about_cells =
        findings.iter().filter(|it| !matches!(it.topic, Topic::Items | Topic::Headings));
    for (id, answer) in
        about_cells.flat_map(|it| it.choices.iter().map(|choice| (&it.id, &choice.id)))
    {
        let (mut table, _) = read_with(text, &[(id, answer)]);
        table.origin = serde_json::from_str(&json!(table.origin).to_string()).unwrap();
        assert_eq!(table.to_csv(), text, "{id}={answer}");
    }
}

#[test]
fn each_sort_of_column_has_a_default_that_loses_nothing() {
    for (heading, cells, expected) in [
        ("Roll", &["1D8+2", "d4", "1", ""][..], json!({ "Roll": ["1d8+2", "d4", 1, null] })),
        ("Roll", &["=me.hp / 2", "2d6+1d4"], json!({ "Roll": ["=me.hp / 2", "=2d6+1d4"] })),
        ("Hit", &["95%", "7.5 %", "0"], json!({ "Hit": [0.95, 0.075, 0] })),
        ("Hit", &["95%", "80"], json!({ "Hit": [95, 80] })),
        ("Hit", &["80", "95%", "70%"], json!({ "Hit": [0.8, 0.95, 0.7] })),
        ("Hit", &["0.8", "95%", "70%"], json!({ "Hit": [0.8, 0.95, 0.7] })),
        ("Cost", &["1,200", "35", "—", "N/A"], json!({ "Cost": [1200, 35, null, null] })),
        ("Magic", &["Yes", "no", "TRUE"], json!({ "Magic": [true, false, true] })),
        ("Save", &["3+", "5+"], json!({ "Save": [3, 5] })),
        ("Weight", &["2 lb.", "1/4 lb."], json!({ "Weight": [2, 0.25] })),
        ("Cost", &["2 gp", "3 sp", "1 gp"], json!({ "Cost": [2, 0.3, 1] })),
        ("Wait", &["1.5s", "250 ms", "2s"], json!({ "Wait": [1.5, 0.25, 2] })),
        ("Cost", &["2 ore", "5 wood"], json!({ "Cost": [2, 5], "Cost text": ["ore", "wood"] })),
        ("Hit", &["０．９５", "1"], json!({ "Hit": [0.95, 1] })),
        ("Roll", &["1d8 slashing"], json!({ "Roll": ["1d8"], "Roll text": ["slashing"] })),
        ("Reach", &["1", "1-2"], json!({ "Reach min": [1, 1], "Reach max": [1, 2] })),
        ("Reach", &["1", "2-Jan"], json!({ "Reach min": [1, 1], "Reach max": [1, 2] })),
        ("Reach", &["20/60", "5"], json!({ "Reach first": [20, 5], "Reach second": [60, 5] })),
        ("Damage", &["5-33", "1-6", "4"], json!({ "Damage": ["1d29+4", "1d6", 4] })),
        ("Added", &["2026-03-01"], json!({ "Added": ["2026-03-01"] })),
        (
            "Roll",
            &["d6", "(4)", "Special"],
            json!({ "Roll": ["d6", 4, null], "Roll text": [null, "(4)", "Special"] }),
        ),
        ("Note", &["Slow", "No", "1d6", "-"], json!({ "Note": ["Slow", "No", "'1d6", null] })),
        ("Note", &["=B2*2"], json!({ "Note": ["'=B2*2"] })),
    ] {
        let text = sheet(heading, cells);
        assert_eq!(columns(&read_with(&text, &[]).0), expected, "{cells:?}");
        assert_comes_back(&text);
    }
}

#[test]
fn a_finding_says_where_it_is_and_takes_an_answer() {
    let text = sheet("Reach", &["1", "2-3"]);
    let (table, findings) = read_with(&text, &[("ranges:reach", "second")]);
    assert_eq!(columns(&table), json!({ "Reach": [1, 3] }));
    let [finding] = &findings.iter().filter(|it| !it.is_usual).collect::<Vec<_>>()[..] else {
        panic!("{findings:?}")
    };
    assert_eq!(finding.text, "“Reach” has “2-3”, first for “item b”.");
    assert_eq!((finding.place, finding.is_answered), (Some((3, 2)), true));
    assert_eq!(table.origin.answers, [("ranges:Reach".into(), "second".into())].into());
}

#[test]
fn an_open_decimal_mark_is_a_guess_until_the_sheet_or_the_user_settles_it() {
    let cost = |text, answers| {
        let (table, findings) = read_with(text, answers);
        (table.rows[0].1[0].clone(), findings.iter().any(|it| it.is_guess && !it.is_answered))
    };
    assert_eq!(cost("Name\tCost\nAxe\t1.500", &[]), (json!(1.5), true));
    assert_eq!(cost("Name\tCost\nAxe\t1.500", &[("decimal-mark", "comma")]), (json!(1500), false));
    assert_eq!(cost("Name;Cost\nAxe;1.500\nBow;2,5", &[]), (json!(1500), false));
}

#[test]
fn titles_sections_and_totals_are_not_items() {
    let text = "Arms v2,,,\n,,,\nNo.,Name,,Might\nBlades,,,\n1,Sword,,5\n,,,\nBows,,,\n2,Sling,,3\nTotal,,,8\n";
    let (table, _) = read_with(text, &[]);
    assert_eq!(names(&table), ["Sword", "Sling"]);
    assert_eq!(columns(&table), json!({ "No.": [1, 2], "Might": [5, 3] }));
    let (table, _) = read_with(text, &[("sections", "column")]);
    assert_eq!(columns(&table)["Section"], json!(["Blades", "Bows"]));
    assert_comes_back(text);
}

#[test]
fn a_row_of_units_is_not_an_item() {
    let text = "Name,Weight,Price\n,kg,$\nAxe,2,30\n";
    assert_eq!(columns(&read_with(text, &[]).0), json!({ "Weight": [2], "Price": [30] }));
    assert_comes_back(text);
}

#[test]
fn a_changed_figure_is_written_in_its_own_cells_unit() {
    let (mut table, _) = read_with(&sheet("Cost", &["3 sp", "2 gp", "5 gp"]), &[]);
    table.rows[0].1[0] = json!(0.7);
    assert_eq!(table.to_rows()[1][1], "7 sp");
}

#[test]
fn rows_and_columns_get_names_that_differ() {
    let text = "Name,Hit,Hit %,2H,,%\nAxe,1,2,3,4,5\naxe,1,2,3,4,5\nAxe 2,1,2,3,4,5\n,1,2,3,4,5\n";
    let (table, _) = read_with(text, &[]);
    assert_eq!(names(&table), ["Axe", "axe 3", "Axe 2", "Row 5"]);
    assert_eq!(table.columns, ["Hit", "Hit % 2", "Column 2H", "Column E", "Column F"]);
    assert_comes_back(text);
}

#[test]
fn a_sheet_without_headings_keeps_its_first_row() {
    let text = "Axe,melee,1D6+1,4\nBow,missile,1D8,2\n";
    let (table, _) = read_with(text, &[]);
    assert_eq!(names(&table), ["Axe", "Bow"]);
    assert_eq!(table.columns, ["Column B", "Damage", "Column D"]);
    assert_comes_back(text);
    assert_eq!(names(&read_with(text, &[("headings", "1")]).0), ["Bow"]);
}

#[test]
fn items_may_run_across_and_a_chart_has_an_empty_corner() {
    let across = "Stat;Knight;Thief\nHP;30;18\nSpeed;1,5;4\n";
    let (table, _) = read_with(across, &[]);
    assert_eq!(names(&table), ["Knight", "Thief"]);
    assert_eq!(columns(&table), json!({ "HP": [30, 18], "Speed": [1.5, 4] }));
    assert_comes_back(across);

    let chart = ",fire,ice\nfire,1,2\nice,0.5,1\n";
    assert_eq!(columns(&read_with(chart, &[]).0), json!({ "fire": [1, 0.5], "ice": [2, 1] }));
    assert_comes_back(chart);
}

#[test]
fn a_changed_cell_is_written_as_its_neighbours_are() {
    for (heading, cell, part, value, written) in [
        ("Weight", "2 lb.", 0, json!(2.5), "2.5 lb."),
        ("Hit", "95%", 0, json!(0.07), "7%"),
        ("Reach", "1-2", 1, json!(4), "1-4"),
        ("Reach", "20/60", 0, json!(30), "30/60"),
        ("Damage", "5-33", 0, json!("1d29+6"), "7-35"),
        ("Damage", "1D8+2", 0, json!("2d8+2"), "2D8+2"),
        ("Damage", "1d8 slashing", 0, json!("1d10"), "1d10 slashing"),
        ("Damage", "1d8 slashing", 1, json!("fire"), "1d8 fire"),
        ("Magic", "Yes", 0, json!(0), "No"),
        ("Bonus", "+2", 0, json!(3), "+3"),
    ] {
        let (mut table, _) = read_with(&sheet(heading, &[cell]), &[]);
        table.rows[0].1[part] = value;
        assert_eq!(table.to_rows()[1][1], written, "{cell}");
    }
}

#[test]
fn added_and_deleted_rows_and_columns_are_written() {
    let (mut table, _) = read_with("Name,Reach,Weight\nAxe,1-2,2 lb.\n", &[]);
    table.columns = ["Reach max", "Weight", "Crit"].map(String::from).into();
    let row = |name: &str| (name.to_string(), vec![json!(2), json!(3), json!(0.1)]);
    table.rows = vec![row("Axe"), row("Bow")];
    assert_eq!(table.to_csv(), "Name,Reach max,Weight,Crit\nAxe,2,3 lb.,0.1\nBow,2,3 lb.,0.1\n");
}

#[test]
fn a_sheet_past_the_limits_or_without_items_is_refused() {
    let cause = |text: &str| read(&Sheet::read(text).unwrap(), &Answers::new()).unwrap_err().cause;
    assert_eq!(cause("Name,HP\n"), "There are no rows under the headings.");
    assert_eq!(cause(&"a,1\n".repeat(2_001)), "A table may have 2,000 rows at most.");
    assert_eq!(cause(&format!("a{}", ",1".repeat(201))), "A table may have 200 columns at most.");
}
