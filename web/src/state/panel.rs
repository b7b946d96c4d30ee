//! The workbench's tabs.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Unit,
    Catalogue,
    Scenario,
    Json,
}

impl Panel {
    pub fn name(self) -> &'static str {
        match self {
            Panel::Unit => "Unit",
            Panel::Catalogue => "Catalogue",
            Panel::Scenario => "Scenario",
            Panel::Json => "JSON",
        }
    }

    /// Such a panel takes room from the map.
    pub fn is_wide(self) -> bool {
        self == Panel::Catalogue
    }
}
