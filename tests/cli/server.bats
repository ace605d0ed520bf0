#!/usr/bin/env bats
# The page's server, as its guards and limits see it.
# shellcheck disable=SC2154,SC2016

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    pixroute ui "$flat" --no-browser >printed 3>&- &
    server=$!
    until [ -s printed ]; do kill -0 $server && sleep 0.02 || return; done
    address=$(head -n 1 printed)
    origin=${address%/*/}
}

teardown() {
    kill "$server"
    wait "$server"
}

code() {
    curl -s --noproxy '*' -o reply -w '%{http_code}' "$@"
}

job() {
    code "${address}job.$1" -d "{\"command\": \"route\", \"options\": [[\"from\", \"330,200\"], [\"to\", \"940,640\"]$2]}"
}

@test "it listens on loopback only, behind a long token" {
    [[ $address =~ ^http://127\.0\.0\.1:[0-9]+/[0-9a-f]{32}/$ ]]
    [ "$(awk -v port=":$(printf %04X "${origin##*:}")" '$2 ~ port && $4 == "0A" { print substr($2, 1, 8) }' /proc/net/tcp)" = 0100007F ]
    [ "$(code "$address")" = 200 ]
    [ "$(code "$origin/")" = 403 ]
    [ "$(code "$origin/00000000000000000000000000000000/picture.png")" = 403 ]
}

@test "it refuses another Host or Origin" {
    [ "$(code "$address" -H "Origin: $origin")" = 200 ]
    [ "$(code "$address" -H "Host: other.test:${origin##*:}")" = 403 ]
    [ "$(code "$address" -H 'Origin: http://other.test')" = 403 ]
    [ "$(code "$address" -H 'Origin: null')" = 403 ]
}

@test "its answer is the command line's" {
    [ "$(job json)" = 200 ]
    answer 0 route "$flat" --from 330,200 --to 940,640 -o route.png
    holds ".points == $(jq -c .points reply)"
    [ "$(job png)" = 200 ]
    cmp reply route.png
}

@test "it reads and writes no file that the page names" {
    echo 450,440 >stops.csv
    for option in '["stops", "stops.csv"]' '["output", "written.png"]' '["mask", "stops.csv"]'; do
        [ "$(job json ", $option")" = 400 ]
        grep -q 'may not give' reply
    done
    [ ! -e written.png ]
    printf 'image: %s\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\nfree_thresh: 0.2\n' "$flat" >map.yaml
    [ "$(code "${address}picture" --data-binary @map.yaml)" = 400 ]
    [ "$(code --path-as-is "$address../../printed")" = 400 ]
}

@test "a bad or oversized upload leaves the picture in place" {
    [ "$(code "${address}picture?name=x.png" -d nonsense)" = 400 ]
    [ "$(code "${address}picture" -H 'Content-Length: 300000000' -d '')" = 413 ]
    [ "$(code "${address}job.json" -d '[')" = 400 ]
    [ "$(job json)" = 200 ]
}
