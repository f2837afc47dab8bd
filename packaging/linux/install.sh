#!/bin/sh
# Copies the game to ~/.local/bin, and adds it to the applications menu. It needs no root.
set -eu
here=$(dirname "$0")
data="${XDG_DATA_HOME:-$HOME/.local/share}"
program="$HOME/.local/bin/gemwright"
entry="$data/applications/gemwright.desktop"
icon="$data/icons/hicolor/scalable/apps/gemwright.svg"

install -Dm755 "$here/gemwright" "$program"
install -Dm644 "$here/gemwright.svg" "$icon"
mkdir -p "$data/applications"
# With the whole path, since a desktop may not search ~/.local/bin.
{
  grep -v '^Exec=' "$here/gemwright.desktop"
  printf 'Exec="%s"\n' "$program"
} >"$entry"
printf 'Gemwright is in the applications menu. To remove it, delete:\n  %s\n  %s\n  %s\n' "$program" "$entry" "$icon"
