#!/bin/sh
# Installs from a clone and from the Debian package, removes the source, and uses what is left.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root/samples/flat.png" "$root/samples/library/route_example.c" .

git clone -q "file://$root" clone
meson setup clone/build clone --prefix="$work/prefix" -Dtests=false >/dev/null
meson install -C clone/build --quiet >/dev/null
clone/scripts/package >package.log 2>&1 || { cat package.log && exit 1; }
dpkg-deb -x clone/build/package/pixroute_*.deb unpacked
rm -rf clone

for prefix in "$work/prefix" "$work/unpacked/usr"; do
    "$prefix/bin/pixroute" route flat.png --from 330,200 --to 940,640 -o route.png -o route.pdf
    grep -q 'order' "$prefix"/share/bash-completion/completions/pixroute*
    zgrep -q 'SH OPTIONS' "$prefix"/share/man/man1/pixroute.1*

    library=$(find "$prefix" -name libpixroute.so)
    if nm -D --defined-only "$library" | grep -v ' pixroute_'; then
        echo "The library exports more than its API." >&2
        exit 1
    fi
    flags=$(PKG_CONFIG_PATH=${library%/*}/pkgconfig pkg-config --define-variable=prefix="$prefix" --cflags --libs pixroute)
    # The headers are for programs in older C too.
    # shellcheck disable=SC2086 # several flags
    cc -std=c11 -pedantic-errors route_example.c $flags -o example
    LD_LIBRARY_PATH=${library%/*} ./example flat.png 330 200 940 640 example.png
done
echo "Both installs work."
