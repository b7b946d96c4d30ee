//! Each aircraft from above. The drawings are the sandbox's.

use hitsplat_engine::present::Emblem;

pub const PLAYER: Emblem =
    Emblem("M20 0 12 5 1 6-5 17-12 17-10 6-17 5-17 0-17-5-10-6-12-17-5-17 1-6 12-5Z");

/// By its type's id in the catalogue.
pub fn of_aircraft(id: &str) -> Emblem {
    Emblem(match id {
        "oppressor" => {
            "M17 0 13 6 3 7 3 11 14 12 14 17-15 17-15 11-7 10-7 6-17 4-17 0-17-4-7-6-7-10-15-11-15-17 14-17 14-12 3-11 3-7 13-6Z"
        }
        "assassin" => "M22 0 2 4-17 18-10 4-18 0-10-4-17-18 2-4Z",
        "stalker" => "M16 0 8 4-2 5 12 18 1 18-13 6-19 8-16 0-19-8-13-6 1-18 12-18-2-5 8-4Z",
        "terrablitz" => {
            "M17 0 14 7 3 20-7 20-4 9-11 8-13 13-19 13-17 0-19-13-13-13-11-8-4-9-7-20 3-20 14-7Z"
        }
        _ => "M20 0 8 5 2 17-6 19-5 6-14 7-11 0-14-7-5-6-6-19 2-17 8-5Z",
    })
}
