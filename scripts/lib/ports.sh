# shellcheck shell=bash
# Finds ports for a page and its relay.

RELAY_OFFSET=10000

is_taken() {
  (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null
}

# The first port from $1 that is free for a page. Trunk listens only after its first build, but its
# relay does at once, so the relay's port tells of a copy that is still building.
free_page_port() {
  local port=$1
  while is_taken "$port" || is_taken $((port + RELAY_OFFSET)); do
    port=$((port + 1))
  done
  echo "$port"
}
