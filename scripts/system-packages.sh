#!/bin/sh
# Installs whichever of the named Debian packages are missing. Elsewhere it names them and goes on.
if ! command -v apt-get >/dev/null; then
    [ "$(uname)" = Linux ] && echo "Fivefold needs your system's equivalents of: $*"
    exit 0
fi
missing=
for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -z "$missing" ] && exit 0
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing:$missing"
$sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
