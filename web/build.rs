fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // scripts/split.sh follows the linker's relocations to see what the first screen can reach.
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
