# shellcheck shell=bash
# Installs browsers and other programs on Debian and Ubuntu, and names them elsewhere.

# Debian keeps nginx where an ordinary user's PATH does not reach.
export PATH="$PATH:/usr/sbin"

# The whole browser. The tests make do with its headless shell, which starts sooner.
find_chromium() {
  [[ -n ${CHROMIUM:-} ]] && echo "$CHROMIUM" && return
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Whether what a Debian package provides is here, however it was installed.
is_present() {
  case $1 in
  chromium) find_chromium >/dev/null ;;
  chromium-headless-shell) [[ -n ${CHROMIUM:-} ]] || have "$1" || find_chromium >/dev/null ;;
  firefox-esr) [[ -n ${FIREFOX:-} ]] || have firefox-esr || have firefox ;;
  fonts-noto-cjk) [[ $OSTYPE != linux* || -n $(fc-list :lang=zh-cn 2>/dev/null) ]] ;;
  nginx-light) have nginx ;;
  webkit2gtk-driver) [[ $OSTYPE != linux* || -n ${WEBKIT_DRIVER:-} ]] || have WebKitWebDriver ;;
  xvfb) [[ $OSTYPE != linux* ]] || have Xvfb ;;
  *) have "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# What a package of Debian 12 is called here, which may be Ubuntu or a later Debian.
local_name() {
  if [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]; then
    echo "$1"
  else
    case $1 in
    chromium | chromium-headless-shell) echo chromium-browser ;;
    firefox-esr) echo firefox ;;
    webkit2gtk-driver) echo webkitgtk-webdriver ;;
    *) echo "$1" ;;
    esac
  fi
}

install_with_apt() {
  local package names=()
  have apt-get && as_root apt-get update -qq || return
  for package; do
    names+=("$(local_name "$package")")
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${names[@]}"
}

need_system_packages() {
  local package missing=()
  for package; do
    is_present "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "Installing ${missing[*]}"
  install_with_apt "${missing[@]}" ||
    fail "cannot install these, which go by Debian's names here: ${missing[*]}"
}
