use std::io::Write;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::tables::{Answers, read};

const XLSX: &[u8] = include_bytes!("../../../fixtures/skirmish.xlsx");
const ODS: &[u8] = include_bytes!("../../../fixtures/skirmish.ods");

/// The workbook with one of its files replaced.
fn with_file(workbook: &[u8], name: &str, content: &str) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let file = old.by_index(index).unwrap();
        if file.name_raw() != name.as_bytes() {
            new.raw_copy_file(file).unwrap();
        }
    }
    let unpacked = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    new.start_file(name, unpacked).unwrap();
    new.write_all(content.as_bytes()).unwrap();
    new.finish().unwrap().into_inner()
}

fn refusal(workbook: &[u8]) -> String {
    read_workbook(workbook).unwrap_err().to_string()
}

#[test]
fn both_kinds_give_their_sheets_with_results_formulas_and_dates() {
    for workbook in [XLSX, ODS] {
        let csv = |(name, sheet): &(String, Sheet)| {
            format!("{name}\n{}", read(sheet, &Answers::new()).unwrap().0.to_csv())
        };
        assert_eq!(
            read_workbook(workbook).unwrap().iter().map(csv).collect::<Vec<_>>(),
            [
                "Heroes\nName,Health,Armour,Weapon\nKnight,30,2,Sword\nThief,22,0,Sling\n",
                "Weapons\nName,Damage,Hit,Range,Heavy\nSword,1d8+1,0.85,1,TRUE\n\
                 Sling,'=me.armour+3,0.3,2026-01-03,FALSE\n",
            ]
        );
    }
}

#[test]
fn a_far_cell_is_refused_before_room_is_made_for_it() {
    let sheet = r#"<worksheet><sheetData><row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>"#;
    assert_eq!(
        refusal(&with_file(XLSX, "xl/worksheets/sheet1.xml", sheet)),
        "Sheet “Heroes”: A sheet may have 20,000 rows at most, and row 900,000 is filled."
    );
}

#[test]
fn what_would_grow_on_reading_is_refused() {
    let ods = |rows: u32, cell: &str| {
        let content = format!(
            r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}">
            <table:table-cell table:number-columns-repeated="400" office:value-type="string">{cell}</table:table-cell>
            </table:table-row></table:table>"#
        );
        refusal(&with_file(ODS, "content.xml", &content))
    };
    assert!(ods(19_000, "a").ends_with("1,000,000 cells at most."));
    let strings = r#"<sst uniqueCount="99999999999"></sst>"#;
    for cause in [
        ods(1, r#"<text:s text:c="4000000000"/>"#),
        ods(2_000, &"a".repeat(1_000)),
        refusal(&with_file(XLSX, "xl/sharedStrings.xml", strings)),
        refusal(&with_file(XLSX, "xl/styles.xml", &" ".repeat(50_000_001))),
    ] {
        assert_eq!(cause, "A workbook may have 50,000,000 bytes at most, once it is unpacked.");
    }
}

#[test]
fn a_damaged_workbook_is_refused() {
    assert!(refusal(&XLSX[..XLSX.len() / 2]).starts_with("This workbook cannot be read"));
    assert_eq!(
        refusal(&with_file(ODS, "content.xml", r#"<table:table table:name="A">"#)),
        "This workbook cannot be read: it is cut short."
    );
}
