#!/bin/sh
# Runs a threaded batch and a threaded tour under ThreadSanitizer.
set -eu
cd "$(dirname "$0")/.."
scripts/build build/tsan --buildtype=debugoptimized -Db_sanitize=thread -Dtests=false >/dev/null
awk 'BEGIN { srand(1); for (i = 0; i < 400; i++) printf "%d,%d,%d,%d\n", 110 + rand() * 980, 100 + rand() * 630, 110 + rand() * 980, 100 + rand() * 630 }' \
    >build/tsan/pairs.csv
# The libraries' own thread pools are not instrumented, so their hand-overs look like races.
export TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1 suppressions=$PWD/tests/threads.supp"
for jobs in 1 4; do
    build/tsan/pixroute batch samples/flat.png build/tsan/pairs.csv --jobs $jobs -o "build/tsan/$jobs.csv" -o "build/tsan/$jobs.png"
done
cmp build/tsan/1.csv build/tsan/4.csv
cmp build/tsan/1.png build/tsan/4.png
awk -F, '$5 == "ok" && n++ < 40 { print $1 "," $2 }' build/tsan/1.csv >build/tsan/stops.csv
build/tsan/pixroute route samples/flat.png --from 450,440 --stops build/tsan/stops.csv --order best --jobs 4 >/dev/null
echo "No races."
