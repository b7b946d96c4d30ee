// The page calls `open_page`, and each of the lab's workers `brief` and `play`.
use hitsplat_web as _;

// It is quicker and smaller than the standard one, and fights allocate on every step.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
