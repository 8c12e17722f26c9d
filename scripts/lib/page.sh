# shellcheck shell=bash
# Builds the release page, with none of this machine's paths in the wasm's panic messages.

build_page() {
  # These replace the flags of .cargo/config.toml. Where two prefixes match, the later one wins.
  local registry flags=(
    --cfg=erase_components
    "--remap-path-prefix=$(rustc --print sysroot)=rust"
    "--remap-path-prefix=$PWD=snake"
    "--remap-path-prefix=$CARGO_TARGET_DIR=target"
  )
  # A registry's folder is named after its host, and exists only once something is fetched.
  cargo fetch --quiet
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
  done
  # Unlike RUSTFLAGS, this variable can hold paths with spaces.
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") trunk build --release

  # The loading screen cannot learn this from a host that compresses.
  local page size
  page=$(<dist/index.html)
  size=$(($(cat dist/*.wasm | wc -c)))
  printf '%s\n' "${page/<progress>/<progress data-size=$size>}" >dist/index.html
}
