# shellcheck shell=bash
# Builds the release page in folder $1, with none of this machine's paths in the wasm's panic messages.

build_page() {
  # These replace the flags of .cargo/config.toml. Where two prefixes match, the later one wins.
  local registry flags=(
    --cfg=erase_components
    # Names that spell out their types, so that wasm-opt can put similar functions side by side.
    -Csymbol-mangling-version=v0
    # LLVM inlines almost any function that has one caller, and its copies then compress badly.
    # At a hundred times the default costs, it inlines only short ones.
    -Cllvm-args=-inline-instr-cost=500
    -Cllvm-args=-inline-call-penalty=2500
    # The data follows the stack, and an address under 1 MB takes a byte less.
    -Clink-arg=-zstack-size=786432
    "--remap-path-prefix=$(rustc --print sysroot)=rust"
    "--remap-path-prefix=$PWD=snake"
    "--remap-path-prefix=$CARGO_TARGET_DIR=target"
  )
  # One instruction copies a struct, rather than a load and a store for each word. New in LLVM 22.
  if at_least "$(rustc --version --verbose | sed -n 's/^LLVM version: //p')" 22; then
    flags+=(-Cllvm-args=-max-store-mem{cpy,move,set}"=1")
  fi
  # A registry's folder is named after its host, and exists only once something is fetched.
  cargo fetch --quiet
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
  done
  # Unlike RUSTFLAGS, this variable can hold paths with spaces.
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") trunk build --release --dist "$1"
  node scripts/lib/shrink.mjs "$1"
}

# Runs sed's command $2 on the page in folder $1. Bash 3.2's own replacing stalls on so long a text.
edit_page() {
  sed "$2" "$1/index.html" >"$1/index.html.new"
  mv "$1/index.html.new" "$1/index.html"
}

# Stops unless the variable named $1 is empty, or an address that is safe in sed and in a page.
check_address() {
  local pattern='^(https?://[][:alnum:].:/_~%[-]+)?$'
  [[ ${!1:-} =~ $pattern ]] || fail "$1 must be an address such as https://snake.example.org"
}

# Writes the site's own address and its server's into the page in folder $1, where they are known.
name_addresses() {
  local site=${SNAKE_SITE_URL:-} server=${SNAKE_SERVER_URL:-}
  if [[ -n $site ]]; then
    edit_page "$1" "s|content=\"preview.png\"|content=\"${site%/}/preview.png\"|"
  fi
  if [[ -n $server ]]; then
    edit_page "$1" "s|name=\"snake-server\" content=\"|&$server|"
  fi
}
