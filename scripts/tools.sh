# shellcheck shell=bash
# Finds or installs the tools that `run` needs. They go in a per-user cache that checkouts share.

rust_version=1.96.0
# Must equal the crate's version in Cargo.toml.
bindgen_version=0.2.130
# Must read what wasm_split_helpers in web/Cargo.toml writes.
split_version=0.2.4
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hitsplat
conda_rust=$cache/rust-$rust_version
cargo_tools=$cache/wasm-bindgen-$bindgen_version
export PATH=$conda_rust/bin:$cargo_tools/bin:$PATH:$cache/node/bin

has() { command -v "$1" > /dev/null; }

give_up() {
  echo "$1" >&2
  exit 1
}

conda_install() { micromamba create --yes --quiet --channel conda-forge --prefix "$@"; }

# These tools run for moments, so a quick build matters more than a fast program.
cargo_install() {
  CARGO_PROFILE_RELEASE_OPT_LEVEL=${opt_level:-1} cargo install --root "$cargo_tools" "$@"
}

need_rust() {
  if [[ -x $conda_rust/bin/cargo ]]; then
    return
  elif has micromamba; then
    echo "Installing Rust $rust_version into $conda_rust"
    conda_install "$conda_rust" "rust=$rust_version" \
      "rust-std-wasm32-unknown-unknown=$rust_version" trunk wasm-pack binaryen
  elif has rustup; then
    export RUSTUP_TOOLCHAIN=$rust_version
    rustup --quiet toolchain install "$rust_version" --profile minimal --no-self-update \
      --component clippy,rustfmt --target wasm32-unknown-unknown > /dev/null
  else
    give_up "Install rustup (https://rustup.rs) or micromamba, then run this again."
  fi
}

need_wasm_tools() {
  need_rust
  # Trunk runs offline, and has Cargo do the same.
  cargo fetch --quiet
  has trunk || cargo_install --locked trunk
  has wasm-pack || cargo_install --locked wasm-pack
  has wasm-opt || cargo_install --locked wasm-opt
  has wasm-split-cli || opt_level=0 cargo_install --locked wasm_split_cli_support \
    --version "$split_version" --features build-binary
  if [[ $(wasm-bindgen --version 2> /dev/null) != "wasm-bindgen $bindgen_version" ]]; then
    echo "Building wasm-bindgen $bindgen_version, which takes a minute or two once"
    # Its default features are TLS, which it needs only for a remote browser.
    opt_level=0 cargo_install wasm-bindgen-cli --version "$bindgen_version" --no-default-features
  fi
}

# Installs Debian packages where that needs no password.
system_install() {
  local as_root=()
  [[ $(id -u) == 0 ]] || as_root=(sudo --non-interactive)
  has apt-get && "${as_root[@]}" apt-get update -qq \
    && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" > /dev/null
}

find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

need_browser() {
  if ! { has chromedriver && [[ -n ${CHROMIUM:-$(find_chromium)} ]]; }; then
    system_install chromium chromium-driver \
      || give_up "Install Chromium and its driver (on Debian: apt install chromium chromium-driver)."
  fi
  CHROMIUM=${CHROMIUM:-$(find_chromium)}
  export CHROMIUM
  need_node
}

need_node() {
  has npm || { has micromamba && conda_install "$cache/node" nodejs; } || system_install nodejs npm \
    || give_up "Install Node.js 20 or later, with npm."
}

write_webdriver_settings() {
  local flags='"--disable-background-networking", "--disable-component-update", "--disable-sync"'
  # Chromium does not start as root with its sandbox on.
  [[ $(id -u) != 0 ]] || flags+=', "--no-sandbox"'
  echo "{ \"goog:chromeOptions\": { \"binary\": \"$CHROMIUM\", \"args\": [$flags] } }"
}
