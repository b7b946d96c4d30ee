//! Patch notes as one HTML page, which needs no other file and runs no script.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::names::without_controls;

use super::notes::Linker;
use super::{Figure, PatchNotes, PatchReport, PatchSection, Verdict};

const STYLE: &str = include_str!("notes.css");

impl PatchNotes<'_> {
    pub fn html(&self) -> String {
        let mut linker = self.linker();
        let articles: String = self.reports.iter().map(|it| article(it, &mut linker)).collect();
        let title = match self.reports {
            [report] => escaped(&report.title()),
            _ => "Patch report".into(),
        };
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <title>{title}</title>\n<style>\n{STYLE}</style>\n\
            <main>\n{articles}<p class=\"note\">{} Made with Hitsplat.</p>\n</main>\n</html>\n",
            linker.remark()
        )
    }
}

fn article(report: &PatchReport, linker: &mut Linker) -> String {
    let sections: String = report.sections.iter().map(|it| section(report, it, linker)).collect();
    let [title, headline, detail, basis] =
        [&report.title(), &report.verdict.0, &report.verdict.1, &report.basis]
            .map(|it| escaped(it));
    format!(
        "<article>\n<h1>{title}</h1>\n<p class=\"verdict\"><b>{headline}</b> {detail}</p>\n\
        {sections}<p class=\"note\">{basis}</p>\n</article>\n"
    )
}

fn section(report: &PatchReport, section: &PatchSection, linker: &mut Linker) -> String {
    let mut html = format!("<h2>{}</h2>\n", section.title);
    if !section.rows.is_empty() {
        html += "<div class=\"table\" tabindex=\"0\"><table>\n<thead><tr>";
        html.extend(section.headings.iter().map(|it| format!("<th scope=\"col\">{it}</th>")));
        html += "</tr></thead>\n<tbody>\n";
        for row in &section.rows {
            let mut cells = row.iter().map(|figure| content(report, figure, linker));
            html += &format!("<tr><th scope=\"row\">{}</th>", cells.next().unwrap_or_default());
            html.extend(cells.map(|cell| format!("<td>{cell}</td>")));
            html += "</tr>\n";
        }
        html += "</tbody>\n</table></div>\n";
    }
    html.extend(section.notes.iter().map(|it| format!("<p class=\"note\">{}</p>\n", escaped(it))));
    html
}

fn content(report: &PatchReport, figure: &Figure, linker: &mut Linker) -> String {
    let mut html = escaped(&figure.text);
    if let Some(address) = linker.address(report, figure) {
        html = format!("<a href=\"{address}\">{html}</a>");
    }
    match figure.verdict {
        Some(Verdict::Passes) => format!("<b class=\"passes\">{html}</b>"),
        Some(Verdict::Fails) => format!("<b class=\"fails\">{html}</b>"),
        Some(Verdict::Changed) => format!("<b class=\"changed\">{html}</b>"),
        None => html,
    }
}

fn escaped(text: &str) -> String {
    without_controls(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
