# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034
# What the project needs, by Debian's and Ubuntu's package names. Sourced by the scripts beside it.

build_programs="cc meson ninja pkg-config msgfmt"
build_packages=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev librsvg2-dev
  libsoup-3.0-dev libjson-glib-dev libqrencode-dev libglib2.0-dev-bin libxml2-utils shared-mime-info)
run_packages=(librsvg2-common adwaita-icon-theme fonts-dejavu-core dconf-gsettings-backend
  libpulse0)
window_test_programs="Xvfb openbox xdotool dbus-daemon weston orca pulseaudio parec"
window_test_packages=(xvfb openbox xdotool dbus-daemon at-spi2-core python3-dbus python3-pil
  libxtst6 xcompmgr fonts-cantarell weston orca pulseaudio pulseaudio-utils python3-gi)
check_packages=(git xz-utils clang-format clang-tidy shellcheck flake8 mypy desktop-file-utils appstream groff-base)
page_test_programs="node npm chromium zbarimg"
page_test_packages=(chromium zbar-tools)
# Node.js often comes from elsewhere, and then conflicts with Debian's npm.
command -v npm >/dev/null || page_test_packages+=(nodejs npm)
# Ubuntu has Chromium only as a snap, under another name.
! grep -qsx ID=ubuntu /etc/os-release || page_test_packages[0]=chromium-browser
flatpak_packages=(flatpak flatpak-builder elfutils appstream-compose librsvg2-common)

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Without apt the package names mean little, so this goes by what can be found.
name_missing_tools() {
  local missing=() name
  for name; do
    command -v "$name" >/dev/null || missing+=("$name")
  done
  if [[ " $* " == *" pkg-config "* ]]; then
    for name in 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2' 'glib-2.0 >= 2.74' 'librsvg-2.0 >= 2.52' libsoup-3.0 \
      json-glib-1.0 libqrencode; do
      pkg-config --exists "$name" 2>/dev/null || missing+=("$name (development files)")
    done
  fi
  [ ${#missing[@]} -eq 0 ] && return
  echo "Please install these with your system's package manager, then run this again:" >&2
  printf '  %s\n' "${missing[@]}" >&2
  return 1
}

# require "PROGRAM..." PACKAGE...: installs the missing packages, or elsewhere names the missing programs.
require() {
  local programs missing=() name
  read -ra programs <<<"$1"
  shift
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    name_missing_tools "${programs[@]}"
    return
  fi
  for name; do
    dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | grep -qx installed || missing+=("$name")
  done
  [ ${#missing[@]} -eq 0 ] && return
  echo "Installing with apt-get: ${missing[*]}"
  # One unreachable third-party source must not stop the rest.
  as_root apt-get -qq update || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}"
}

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hexholm
manifest=$(echo "$(dirname "${BASH_SOURCE[0]}")"/../flatpak/*.json)
app_id=$(basename "$manifest" .json)
flatpak_branch=$(sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$manifest")

# The pinned tools of package.json, in node_modules. Run it at the top of the checkout.
require_node_modules() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --ignore-scripts --no-audit --no-fund
}
