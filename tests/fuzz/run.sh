#!/bin/sh
# Fuzzes our own parsers under sanitizers, from a fixed seed. Usage: run.sh [RUNS [SEED]]
set -eu
cd "$(dirname "$0")/../.."
flags='-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'
CC=clang-22 CXX=clang++-22 scripts/build build/fuzz --buildtype=debugoptimized -Dfuzzers=true -Db_lundef=false \
    -Dc_args="$flags" -Dcpp_args="$flags" -Dc_link_args="$flags" -Dcpp_link_args="$flags" >/dev/null
for name in picture lists options; do
    found=build/fuzz/found-$name
    rm -rf "$found"
    mkdir "$found"
    "build/fuzz/tests/fuzz-$name" -seed="${2:-1}" -runs="${1:-30000}" -max_len=600 -timeout=20 -verbosity=0 \
        -artifact_prefix=build/fuzz/ "$found" "tests/fuzz/seeds/$name"
    echo "fuzz-$name: no fault"
done
