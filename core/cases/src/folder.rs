//! Finds the cases in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Checked, Tally, checker};

impl Tally {
    /// Runs `<root>/<ruleset>/cases/*.jsonl`, for one ruleset or for all that are there.
    pub fn of_directory(root: &Path, only: Option<&str>) -> Checked<Self> {
        let folders = match only {
            Some(ruleset) => checker(ruleset).map(|_| vec![root.join(ruleset)])?,
            None => entries(root)?,
        };
        let mut tally = Self::default();
        for folder in folders.iter().filter(|folder| folder.join("cases").is_dir()) {
            for file in entries(&folder.join("cases"))? {
                tally.run_file(&stem(folder), &file)?;
            }
        }
        if tally.passed == 0 && tally.failures.is_empty() {
            let place = root.join(only.unwrap_or("<ruleset>")).join("cases/<kind>.jsonl");
            return Err(format!("There are no cases. They go in {}.", place.display()).into());
        }
        Ok(tally)
    }

    /// Notes and other files may lie beside the cases, but cases are never passed over.
    fn run_file(&mut self, ruleset: &str, file: &Path) -> Checked {
        let refusal = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("jsonl") => {
                let lines = fs::read_to_string(file).map_err(|error| refusal(&error))?;
                self.run(ruleset, &stem(file), &lines);
                Ok(())
            }
            Some("json" | "ndjson") => {
                Err(refusal(&"Cases go in a .jsonl file, one to a line.").into())
            }
            _ => Ok(()),
        }
    }
}

fn entries(folder: &Path) -> Checked<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Checked<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
