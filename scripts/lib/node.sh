# shellcheck shell=bash
# Checks Node, and installs the packages of the tests, lints and benchmarks.

OLDEST_NODE=20.19

need_node() {
  if ! have node || ! at_least "$(node --print process.versions.node)" "$OLDEST_NODE"; then
    fail "Node $OLDEST_NODE or newer is needed, and this script cannot install it"
  fi
}

need_node_packages() {
  need_node
  if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    say "Installing Node packages"
    npm ci --no-audit --no-fund || fail "cannot install the packages in package.json"
  fi
}
