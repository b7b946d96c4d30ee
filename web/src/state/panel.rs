//! The workbench's tabs.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Unit,
    Catalogue,
    /// These two stand in for the catalogue where the game is the user's own.
    Rules,
    Tables,
    Scenario,
    Json,
}

impl Panel {
    pub fn name(self) -> &'static str {
        match self {
            Panel::Unit => "Unit",
            Panel::Catalogue => "Catalogue",
            Panel::Rules => "Rules",
            Panel::Tables => "Tables",
            Panel::Scenario => "Scenario",
            Panel::Json => "JSON",
        }
    }

    /// Such a panel takes room from the map.
    pub fn is_wide(self) -> bool {
        matches!(self, Panel::Catalogue | Panel::Rules | Panel::Tables)
    }
}
