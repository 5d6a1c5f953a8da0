#!/bin/sh
# Adds Three Card Trainer to your applications menu. With --remove, takes it out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
entry="$menu/three-card-trainer.desktop"

if [ "${1:-}" = --remove ]; then
    rm -f "$entry"
    exit
fi

mkdir -p "$menu"
# A desktop entry gives these characters a meaning of their own.
quoted=$(printf '%s' "$here" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/three-card-trainer.desktop"
    printf 'Exec="%s/three-card-trainer"\nIcon=%s/icon.png\n' "$quoted" "$here"
} >"$entry"
echo "Three Card Trainer is in your applications menu."
