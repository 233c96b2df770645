#!/bin/sh
# Puts Classmark in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
case $here in *[\"\`\$\\%]*)
    echo 'A menu entry cannot point into a folder with any of " ` $ \ % in its path. Move Classmark, and try again.' >&2
    exit 1
esac
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/classmark.desktop"
    printf 'Exec="%s/classmark" %%f\nIcon=%s/classmark.png\n' "$here" "$here"
} >"$menu/classmark.desktop"
echo "Classmark is now in the applications menu."
