# shellcheck shell=bash
# Finds or installs Rust with the wasm target, and Trunk. The user's own Rust comes first;
# conda-forge's is for machines where rustup is missing, too old or cannot download.

WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
CONDA_RUST_VERSION=1.96.0
CONDA_BINARYEN_VERSION=121

CONDA_DIR=$SNAKE_CACHE/conda
TOOLS_DIR=$SNAKE_CACHE/tools

need_rust() {
  export PATH="$TOOLS_DIR/bin:$PATH" TRUNK_SKIP_VERSION_CHECK=true
  if [[ $(command -v rustc) != "$CONDA_DIR"/* ]] && use_own_rust; then
    # Trunk downloads wasm-bindgen and wasm-opt by itself.
    have trunk || install_tool trunk "$TRUNK_VERSION" --locked
  else
    use_conda_rust
  fi
}

oldest_rust() {
  sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml
}

use_own_rust() {
  have rustc && at_least "$(rustc --version | cut -d ' ' -f 2)" "$(oldest_rust)" || return 1
  [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]] && return
  # If conda's Rust is here, rustup has had its chance.
  ! conda_rust_is_installed && have rustup && rustup target add "$WASM_TARGET"
}

conda_rust_is_installed() {
  [[ -d $CONDA_DIR/lib/rustlib/$WASM_TARGET && -x $CONDA_DIR/bin/cargo ]] &&
    [[ -x $CONDA_DIR/bin/trunk && -x $CONDA_DIR/bin/wasm-opt ]]
}

use_conda_rust() {
  conda_rust_is_installed || install_conda_rust
  # Where rustup cannot download, neither can Trunk; offline, it looks on PATH.
  export PATH="$CONDA_DIR/bin:$PATH" TRUNK_OFFLINE=true
  # Offline, Trunk does not let Cargo download either.
  cargo fetch --quiet

  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $wanted" ]]; then
    # Unoptimised, it installs sooner and is still quick enough.
    install_tool wasm-bindgen-cli "$wanted" --no-default-features --bin wasm-bindgen --debug
  fi
}

install_conda_rust() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "cannot install Rust $(oldest_rust) or newer with the $WASM_TARGET target." \
      "Run 'rustup update' and 'rustup target add $WASM_TARGET', or install micromamba."
  say "Installing Rust $CONDA_RUST_VERSION and Trunk from conda-forge in $CONDA_DIR"
  "$conda" create --yes --prefix "$CONDA_DIR" --override-channels --channel conda-forge \
    "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" \
    "trunk=$TRUNK_VERSION" "binaryen=$CONDA_BINARYEN_VERSION" ||
    fail "cannot install Rust, Trunk and wasm-opt from conda-forge"
}

install_tool() {
  local crate=$1 version=$2
  shift 2
  say "Installing $crate $version in $TOOLS_DIR"
  # Its build is of no use to the project's, so it goes to a temporary folder.
  env -u CARGO_TARGET_DIR cargo install "$crate" --version "$version" --root "$TOOLS_DIR" "$@" ||
    fail "cannot install $crate $version"
}

need_rust_linters() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
  rustup component add clippy rustfmt || fail "cannot install Clippy and rustfmt"
}
