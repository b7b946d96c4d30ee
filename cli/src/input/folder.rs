//! Finds the files of a game that is kept as a folder: its rules, its sheets and a scenario.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::listed;
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_rulebook_sheets::{Folder, SCENARIO_FILE, TextFile};

use super::{remark, tables, text};

const SHEETS: [&str; 4] = ["csv", "tsv", "xlsx", "ods"];

/// The game that a path stands for, if it is a folder, a file of rules, or a scenario beside one.
pub fn load(path: &Path) -> Result<Option<Scenario>> {
    let (rules, scenario) = if path.is_dir() {
        let rules = rules_in(path)?;
        (
            rules
                .with_context(|| format!("{} is a folder with no .rules file.", path.display()))?,
            scenario_in(path)?,
        )
    } else if has_extension(path, &["rules"]) {
        (path.into(), scenario_in(&folder_of(path))?)
    } else if let Some(rules) = rules_for(path)? {
        (rules, Some(text_file(path)?))
    } else {
        return Ok(None);
    };
    let rules_file = text_file(&rules)?;
    let mut sources = Vec::new();
    for file in files_in(&folder_of(&rules), &SHEETS)? {
        sources.extend(tables::sources(&file.display().to_string())?);
    }
    let (scenario, mut remarks) = Folder { rules: rules_file, sources, scenario }.load()?;
    let tweaks = scenario.tweaks.written().map(|(path, value)| format!("{path} is {value}"));
    remarks.extend(
        tweaks.map(|tweak| format!("A tweak in the scenario overrules the files: {tweak}.")),
    );
    remarks.iter().for_each(|text| remark(&(without_controls(text) + "\n")));
    Ok(Some(scenario))
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")).into()
}

fn text_file(path: &Path) -> Result<TextFile> {
    let name = path.display().to_string();
    Ok(TextFile { text: text(&name)?, name })
}

/// By name, without hidden files and those that a spreadsheet keeps while it has one open.
fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let is_hidden = entry.file_name().to_string_lossy().starts_with(['.', '~']);
        files.extend(
            Some(entry.path())
                .filter(|it| !is_hidden && it.is_file() && has_extension(it, extensions)),
        );
    }
    files.sort();
    Ok(files)
}

fn rules_in(folder: &Path) -> Result<Option<PathBuf>> {
    let mut files = files_in(folder, &["rules"])?;
    if files.len() > 1 {
        let names = listed(files.iter().map(|file| file.display().to_string()));
        bail!("There are several files of rules: {names}. Name one, or keep one in the folder.");
    }
    Ok(files.pop())
}

/// A scenario takes its rules from its own folder, or from the one above.
fn rules_for(file: &Path) -> Result<Option<PathBuf>> {
    let is_json = file.is_file() && has_extension(file, &["json"]);
    if !is_json || !Folder::takes(&text_file(file)?.text) {
        return Ok(None);
    }
    let folder = folder_of(file);
    let above = if folder.file_name().is_some() { folder_of(&folder) } else { folder.join("..") };
    rules_in(&folder)?.map_or_else(|| rules_in(&above), |rules| Ok(Some(rules)))
}

fn scenario_in(folder: &Path) -> Result<Option<TextFile>> {
    let main = folder.join(SCENARIO_FILE);
    if main.is_file() {
        return text_file(&main).map(Some);
    }
    let files = files_in(folder, &["json"])?;
    let mut files = files.iter().map(|file| text_file(file)).collect::<Result<Vec<_>>>()?;
    files.retain(|file| Folder::takes(&file.text));
    if files.len() > 1 {
        let names = listed(files.iter().map(|file| &file.name));
        bail!("There are several scenarios: {names}. Name one, or call one {SCENARIO_FILE}.");
    }
    Ok(files.pop())
}
