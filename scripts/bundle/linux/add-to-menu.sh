#!/bin/sh
# Adds Fivefold to this user's applications menu. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
folder=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/fivefold.desktop"
    # The folder stays out of Exec, where spaces, quotes and percent signs have meanings.
    printf 'Path=%s\nExec=env ./fivefold\nIcon=%s/models/icon.png\n' "$folder" "$folder"
} >"$menu/fivefold.desktop"
echo "Added. To remove it again, delete $menu/fivefold.desktop"
