# shellcheck shell=bash
# Installs browsers and other programs on Debian, and names them elsewhere.

# Debian keeps nginx where an ordinary user's PATH does not reach.
export PATH="$PATH:/usr/sbin"

# Whether what a Debian package provides is here, however it was installed.
is_present() {
  case $1 in
  chromium) [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ;;
  firefox-esr) [[ -n ${FIREFOX:-} ]] || have firefox-esr || have firefox ;;
  fonts-noto-cjk) [[ $OSTYPE != linux* || -n $(fc-list :lang=zh-cn 2>/dev/null) ]] ;;
  nginx-light) have nginx ;;
  *) have "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

need_system_packages() {
  local package missing=()
  for package; do
    is_present "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "Installing ${missing[*]}"
  have apt-get && as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends "${missing[@]}" && return
  fail "cannot install these, which go by Debian's names here: ${missing[*]}"
}
