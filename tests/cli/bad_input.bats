#!/usr/bin/env bats
# What cannot be done is said in one line, and nothing is lost.
# shellcheck disable=SC2154,SC2016

load helpers

@test "bad usage names the cause and the mend" {
    two_rooms
    ends=(rooms.png --from '9,9' --to '20,20')
    refused 'unknown command rout' rout
    refused 'give the start' route rooms.png
    refused 'did you mean --width' route "${ends[@]}" --widht 3
    refused '--limit is not an option of route' route "${ends[@]}" --limit 3
    refused '--planner best: choose one of astar' route "${ends[@]}" --planner best
    refused '--margin needs a value' route "${ends[@]}" --margin
    refused 'unexpected argument "20"' route rooms.png --from 9,9 --to 20,20 20
    refused 'end the name in one of: png' route "${ends[@]}" -o out.bmp
    refused 'no mark of that colour' route rooms.png --from red --to 9,9
    refused 'world frame' route rooms.png --from 1m,2m --to 9,9 --scale 1cm
    for value in nan inf -1 1e99 0x10 '' 3furlongs; do
        for option in width margin snap spacing scale jobs page zoom; do
            refused "--$option" route "${ends[@]}" "--$option" "$value"
        done
    done
    for point in nan,1 1 1,2,3 1e30,1 '10%,5'; do
        refused '--via' route "${ends[@]}" --via $point
    done
}

@test "an option that another overrules gets a note" {
    two_rooms
    answer 0 route rooms.png --from 9,9 --to 390,9 --planner any-angle --moves 4
    holds '.notes == ["--moves has no effect on a planner that uses no grid."]'
    answer 0 track rooms.png --from 50,50 --to 90,90 --gains 1,2,3
    holds '.notes == ["--gains has no effect without --controller pid."]'
    answer 0 route rooms.png --from 9,9 --to 390,9 --moves 4 --heuristic manhattan
    holds '.notes == []'
}

@test "with --json, a failure is JSON too" {
    answer 2 route missing.png --from 1,1 --to 2,2
    holds '.status == "error" and (.message | test("missing.png"))'
    answer 2 route $'\xff.png' --bogus
    holds '.status == "error"'
}

@test "an empty, foreign or half-downloaded file never gets a route" {
    : >empty.png
    refused 'empty.png: the file is empty' mask empty.png -o out.png
    echo '<html>Not found</html>' >page.png
    refused 'page.png: this is a web page' mask page.png -o out.png
    refused 'cannot be read' mask . -o out.png
    refused 'device' mask /dev/zero -o out.png
    pixroute mask "$flat" -o whole.pdf -o whole.svg
    for ending in png jpg pgm webp tif bmp; do
        convert "$flat" -resize 50% whole.$ending
    done
    for whole in whole.*; do
        head -c $(($(stat -c %s "$whole") * 6 / 10)) "$whole" >half
        refused 'half: this .* is damaged or cut short' route half --from 5,5 --to 9,5 -o out.png
    done
    cp whole.png bad.png
    printf 'XXXX' | dd of=bad.png bs=1 seek=3000 conv=notrunc status=none
    refused 'damaged' mask bad.png -o out.png
    [ ! -e out.png ]
}

@test "input past a limit is refused at once, in little memory" {
    needs_plain_build
    two_rooms
    printf 'P5 30000 30000 255\n' >huge.pgm
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01\x86\xa0\0\x01\x86\xa0\x08\0\0\0\0\x8d9T\x14\0\0\0\0IDAT' >huge.png
    printf 'type octile\nheight 99999999\nwidth 99999999\nmap\n' >huge.map
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="1e9" height="1e9"/>' >huge.svg
    truncate -s 3G huge.jpg
    seq 1001 | sed 's/.*/5,5/' >stops.csv
    ulimit -d 600000 -t 10
    for picture in huge.*; do
        refused 'limit' mask "$picture"
    done
    ends=(rooms.png --from '9,9' --to '390,9')
    refused 'limit of 1000' route "${ends[@]}" --stops stops.csv
    refused 'limit' route "${ends[@]}" --zoom 200 -o out.png
    refused 'limit' track "${ends[@]}" --speed 0.0001
    refused 'limit' track "${ends[@]}" --scale 1km
}

@test "an input is never overwritten, through a link either" {
    two_rooms
    cp rooms.png kept.png
    ln -s rooms.png soft.png
    ln rooms.png hard.png
    for name in rooms.png ./rooms.png soft.png hard.png; do
        refused 'would be overwritten' route rooms.png --from 9,9 --to 20,20 -o $name
    done
    refused 'would be overwritten' route - --from 9,9 --to 20,20 -o hard.png <rooms.png
    echo 5,5 >stops.csv
    refused 'would be overwritten' route rooms.png --from 9,9 --stops stops.csv -o stops.csv
    pixroute mask rooms.png --scale 5cm -o map.yaml
    refused 'would be overwritten' mask map.yaml -o map.pgm
    refused 'would be overwritten' mask rooms.png --mask map.yaml -o map.pgm
    cmp rooms.png kept.png
}

@test "a failed write leaves the old files, and no new one" {
    two_rooms
    job=(route rooms.png --from '9,9' --to '390,9')
    echo old >old.csv
    ln -s /dev/full full.png
    ln -s /dev/full full.csv
    refused 'nowhere/out.png: cannot be written.*folder' "${job[@]}" -o old.csv -o nowhere/out.png
    refused 'full.png: cannot be written: No space' "${job[@]}" -o old.csv -o new.json -o full.png
    echo 9,9,390,9 | refused 'full.csv: cannot be written: No space' batch rooms.png - -o full.csv
    (ulimit -f 1 && refused 'big.png: cannot be written: File too large' "${job[@]}" -o big.png)
    [ "$(cat old.csv)" = old ]
    [ "$(find . -mindepth 1 ! -name 'separate-stderr*' | sort | xargs)" = './full.csv ./full.png ./old.csv ./rooms.png' ]
    run -2 bash -c 'pixroute "$@" >/dev/full' - "${job[@]}"
    [[ $output == *'standard output'* ]]
}

@test "a closed pipe ends a batch with a message" {
    two_rooms
    seq 20000 | sed 's/.*/9,9,390,9/' >pairs.csv
    run -2 bash -c 'set -o pipefail; pixroute batch rooms.png pairs.csv --json | head -c 10 >/dev/null'
    [[ $output == *'Broken pipe'* ]]
}

@test "an interrupted run leaves no file behind" {
    two_rooms
    mkdir out
    seq 900000 | sed 's/.*/9,9,390,9/' >pairs.csv
    env --default-signal=INT pixroute batch rooms.png pairs.csv -o out/answers.csv &
    until [ -n "$(find out -type f -size +0)" ]; do kill -0 $! && sleep 0.02 || return; done
    kill -INT $!
    wait $! || [ $? -eq 130 ]
    [ -z "$(ls -A out)" ]
}

@test "progress shows on a terminal and never in a pipe" {
    two_rooms
    seq 300 | sed 's/.*/9,9,390,9/' >pairs.csv
    script -qec 'pixroute batch rooms.png pairs.csv -o out.csv' /dev/null </dev/null | grep -q 'of 300 pairs (.*%)'
    pixroute batch rooms.png pairs.csv 2>errors >out.csv
    [ ! -s errors ]
    slow='(sleep 0.7; cat rooms.png) | pixroute route - --from 9,9 --to 390,9'
    script -qec "$slow" /dev/null </dev/null | grep -q 'Loading the picture, 0'
    sh -c "$slow" 2>errors >summary
    [ ! -s errors ]
}

@test "a folder of plans spreads over GNU parallel, as the docs show" {
    mkdir plans routes
    cp "$flat" plans/a.png
    cp "$flat" 'plans/b c.png'
    eval "$(grep -m 1 '^parallel ' "$root/docs/commands.md")"
    cmp routes/a.png 'routes/b c.png'
}
