#!/usr/bin/env bash
# Loaded by every command-line test. Each test runs in an empty folder of its own.
# shellcheck disable=SC2034,SC2154 # the tests use these names, and bats sets $status and $output

bats_require_minimum_version 1.5.0

root=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
samples=$root/samples
shared=$root/../shared
flat=$samples/flat.png
PATH=${BUILD:-$root/build}:$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# drawing FILE SIZE [SHAPE]...: black shapes on white, with no anti-aliasing.
drawing() {
    convert -size "$2" xc:white +antialias -fill black -draw "${*:3}" "$1"
}

# Two rooms, with a doorway 30 px wide from y = 130 to 159.
two_rooms() {
    drawing rooms.png 400x300 'rectangle 196,0 203,129 rectangle 196,160 203,299'
}

# maze FILE CELLS SEED: a perfect maze of one-pixel walls, open at the top left and the bottom right.
maze() {
    awk -v n="$2" -v seed="$3" 'BEGIN {
        side = 2 * n + 1; split("2 -2 " 2 * side " " (-2 * side), steps)
        trail[top = 1] = side + 1; open[1] = open[side + 1] = open[side * side - 2] = 1
        while (top) {
            here = trail[top]; count = 0
            for (i = 1; i <= 4; i++) {
                to = here + steps[i]
                if (to > 0 && to < side * side && to % side % 2 && int(to / side) % 2 && !open[to]) fresh[count++] = to
            }
            if (!count) { top--; continue }
            to = trail[++top] = fresh[int((seed = (seed * 16807 + 1) % 2147483647) / 1000) % count]
            open[to] = open[(here + to) / 2] = 1
        }
        print "P1", side, side
        for (i = 0; i < side * side; i++) print !open[i]
    }' | convert - "$1"
}

# answer STATUS ARGUMENT...: runs pixroute with --json, and checks its exit status.
answer() {
    local code=0
    pixroute "${@:2}" --json >answer.json || code=$?
    [ "$code" -eq "$1" ] || { echo "exit $code: $(head -c 600 answer.json)" && return 1; }
}

# holds FILTER: the jq filter is true of the last answer.
holds() {
    jq -e "def near(\$value; \$slack): (. - \$value | fabs) <= \$slack; $1" answer.json >/dev/null ||
        { echo "not true: $1, of $(jq -c 'del(.points, .poses, .world_points)' answer.json | head -c 1500)" && return 1; }
}

# refused PATTERN ARGUMENT...: exit 2, and one line that matches.
refused() {
    run --separate-stderr pixroute "${@:2}"
    if [ "$status" -ne 2 ] || [ "${#stderr_lines[@]}" -ne 1 ] || ! [[ $stderr =~ $1 ]]; then
        echo "exit $status: $stderr"
        return 1
    fi
}

# crosses X0 Y0 X1 Y1: some part of the last answer's route lies in that box.
crosses() {
    holds "[.points as \$p | range(1; \$p | length) as \$i | range(0; 1; 0.005) as \$t
        | [\$p[\$i - 1], \$p[\$i]] | transpose | map(.[0] + (.[1] - .[0]) * \$t)
        | .[0] >= $1 and .[1] >= $2 and .[0] <= $3 and .[1] <= $4] | any"
}

avoids() {
    ! crosses "$@" >/dev/null
}

# The colour of one pixel, as RRGGBB.
colour_at() {
    convert "$1" -type TrueColor -depth 8 -crop "1x1+$2+$3" rgb:- | od -An -tx1 | tr -d ' '
}

needs_shared() {
    [ -d "$shared/corpus" ] || skip "../shared is not here"
}

# For what a sanitizer's own use of memory and time would upset.
needs_plain_build() {
    [ -z "${SANITIZED:-}" ] || skip "not under sanitizers"
}

# Lays out the picture with nothing drawn on it, as pixroute decoded it.
decoded() {
    pixroute mask "$1" --read mask --allow 0,0,32000,32000 --legend none --overlay "$2" >/dev/null
}
