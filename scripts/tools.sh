# shellcheck shell=bash
# Installs the tools that `run` needs, into a per-user cache that checkouts share, and puts them
# first on PATH. Each has one version, whatever else is installed, so that CI tries what users get.

rust_version=1.96.0
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hitsplat

has() { command -v "$1" > /dev/null; }

give_up() {
  echo "$1" >&2
  exit 1
}

# Takes a version, if not the usual one.
need_rust() {
  local version=${1:-$rust_version}
  local folder=$cache/rust-$version
  if [[ -x $folder/bin/cargo ]]; then
    PATH=$folder/bin:$PATH
  elif has micromamba; then
    echo "Installing Rust $version into $folder" >&2
    micromamba create --yes --quiet --channel conda-forge --prefix "$folder" \
      "rust=$version" "rust-std-wasm32-unknown-unknown=$version" >&2
    PATH=$folder/bin:$PATH
  elif has rustup; then
    export RUSTUP_TOOLCHAIN=$version
    # Asking first keeps later runs off the network.
    rustup target list --installed 2> /dev/null | grep -q wasm32-unknown-unknown \
      || rustup toolchain install "$version" --profile minimal --no-self-update \
        --component clippy,rustfmt --target wasm32-unknown-unknown >&2
  else
    give_up "Install rustup (https://rustup.rs) or micromamba, then run this again."
  fi
}

# Takes a crate, its version and options for `cargo install`. Most of these tools run for moments,
# so they are built without optimisation.
need_crate() {
  local folder=$cache/$1-$2
  if [[ ! -d $folder/bin ]]; then
    echo "Building $1 $2, once" >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
      CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 CARGO_PROFILE_RELEASE_DEBUG=false \
      cargo install --quiet --root "$folder" --version "$2" "$1" "${@:3}"
  fi
  PATH=$folder/bin:$PATH
}

# As need_crate, but takes conda-forge's build of that version where micromamba can get one.
need_prebuilt_crate() {
  local folder=$cache/$1-$2
  if [[ ! -d $folder/bin ]] && has micromamba; then
    micromamba create --yes --quiet --channel conda-forge --prefix "$folder" "$1=$2" >&2 \
      || rm -rf "$folder"
  fi
  need_crate "$@"
}

need_site_tools() {
  has npm || give_up "Install Node.js 20 or later, with npm, then run this again."
  need_rust
  # The default features of both are TLS, which they need only to reach other machines.
  need_prebuilt_crate trunk 0.21.14 --locked --no-default-features
  # Its version must be that of the crate in Cargo.toml. It runs after every edit, so the parts that
  # read and write wasm are optimised.
  need_crate wasm-bindgen-cli 0.2.130 --no-default-features --bin=wasm-bindgen{,-test-runner} \
    --config=profile.release.package.{walrus,wasm-encoder,wasm-bindgen-cli-support}.opt-level=1
}

need_release_tools() {
  need_site_tools
  need_prebuilt_crate wasm-pack 0.14.0 --locked
  # It must read what wasm_split_helpers in web/Cargo.toml writes.
  need_crate wasm_split_cli_support 0.2.4 --locked --features build-binary
  has xz || give_up "Install xz, then run this again."
  # npm's Binaryen is itself wasm, and several times as slow.
  local binaryen=121
  local folder=$cache/binaryen-$binaryen
  if [[ ! -d $folder/bin ]] && has micromamba; then
    micromamba create --yes --quiet --channel conda-forge --prefix "$folder" "binaryen=$binaryen" >&2 \
      || rm -rf "$folder"
  fi
  [[ -d $folder/bin ]] || npm install --silent --global --prefix "$folder" "binaryen@$binaryen.0.0"
  PATH=$folder/bin:$PATH
}

# Installs Debian packages where that needs no password.
system_install() {
  local as_root=()
  [[ $(id -u) == 0 ]] || as_root=(sudo --non-interactive)
  has apt-get && "${as_root[@]}" apt-get update -qq && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" > /dev/null
}

find_chromium() {
  local name
  for name in chromium-headless-shell chromium chromium-browser google-chrome \
    /Applications/{Chromium.app/Contents/MacOS/Chromium,"Google Chrome.app/Contents/MacOS/Google Chrome"}; do
    command -v "$name" && return
  done
}

need_browser() {
  if ! { has chromedriver && [[ -n ${CHROMIUM:-$(find_chromium)} ]]; }; then
    # Chromium without its windows opens a page in half the time. Not every system packages it.
    system_install chromium-headless-shell chromium-driver || system_install chromium chromium-driver \
      || give_up "Install Chromium or Chrome, and chromedriver. CHROMIUM names a browser that is not found."
  fi
  CHROMIUM=${CHROMIUM:-$(find_chromium)}
  export CHROMIUM
}

# WebKitGTK is packaged for Linux only. Elsewhere the tests leave WebKit out.
need_other_browsers() {
  if [[ $(uname) == Linux ]] && ! { { has firefox || has firefox-esr; } && has WebKitWebDriver && has xvfb-run; }; then
    system_install firefox-esr webkit2gtk-driver xvfb xauth \
      || give_up "Install Firefox, WebKitGTK's WebKitWebDriver, and Xvfb."
  fi
  need_prebuilt_crate geckodriver 0.37.1 --locked
}

write_webdriver_settings() {
  local flags='"--disable-background-networking", "--disable-component-update", "--disable-sync"'
  # Chromium does not start as root with its sandbox on.
  [[ $(id -u) != 0 ]] || flags+=', "--no-sandbox"'
  echo "{ \"goog:chromeOptions\": { \"binary\": \"$CHROMIUM\", \"args\": [$flags] } }"
}
