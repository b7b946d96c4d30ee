// The page calls `open_page`, and each of the lab's workers `brief` and `play`.
use hitsplat_web as _;

fn main() {}
