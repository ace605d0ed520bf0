#!/usr/bin/env bats
# ROS maps and driving.
# shellcheck disable=SC2154,SC2016

load helpers

# ros_map PICTURE [LINE]...: writes map.yaml, where later lines replace the usual ones.
ros_map() {
    printf '%s\n' "image: $1" 'resolution: 0.1' 'origin: [0, 0, 0]' 'negate: 0' 'occupied_thresh: 0.65' \
        'free_thresh: 0.196' "${@:2}" | tac | awk -F: '!seen[$1]++' >map.yaml
}

@test "a map's yaw turns its points and headings" {
    drawing map.pgm 10x10
    ros_map map.pgm 'origin: [2, 3, 1.5707963267949]'
    answer 0 route map.yaml --from 1.95m,3.05m --to 9,9 -o waypoints.yaml
    holds '.points == [[0, 9], [9, 9]] and .world_points == [[1.95, 3.05], [1.95, 3.95]] and .length_m == 0.9'
    holds '.world_headings[0] | near(1.570796; 1e-6)'
    grep -F 'pose: [1.950000, 3.950000, 0.0]' waypoints.yaml
    grep -F 'orientation: [0.70710678, 0.0, 0.0, 0.70710678]' waypoints.yaml
}

@test "unknown space is blocked, and a threshold that frees it is noted" {
    echo 'P2 3 1 255 254 205 254' >map.pgm
    ros_map map.pgm
    answer 1 route map.yaml --from 0,0 --to 2,0
    holds '.message | test("unknown space")'
    ros_map map.pgm 'free_thresh: 0.25'
    answer 0 route map.yaml --from 0,0 --to 2,0
    holds '.notes[0] | test("205.*free_thresh 0.25")'
}

@test "a map's picture alone keeps out of unknown grey too" {
    convert -size 300x200 xc:'gray(205)' +antialias -fill 'gray(254)' -draw 'rectangle 20,20 120,180 rectangle 180,20 280,180' \
        -fill black -draw 'rectangle 18,18 19,182' -depth 8 map.pgm
    answer 1 route map.pgm --from 70,100 --to 230,100
    answer 0 route map.pgm --from 70,30 --to 70,170
}

@test "negate, raw and transparency follow Nav2" {
    echo 'P2 4 1 255 0 99 100 255' >map.pgm
    floor() { pixroute mask map.yaml -o mask.pgm >/dev/null && tail -c 4 mask.pgm | od -An -tu1 | xargs; }
    ros_map map.pgm 'negate: true'
    [ "$(floor)" = '255 0 0 0' ]
    ros_map map.pgm 'mode: raw'
    [ "$(floor)" = '255 255 0 0' ]
    convert -size 2x1 xc:white xc:'rgba(255,255,255,0.9)' +append clear.png
    ros_map clear.png
    [ "$(floor)" = '255 255 0 0' ]
}

@test "graded cells are walked round when that is cheaper, and crossed when it is not" {
    ros_map map.pgm 'mode: scale' 'free_thresh: 0' 'occupied_thresh: 1'
    convert -size 100x60 xc:white +antialias -fill gray20 -draw 'rectangle 40,15 59,59' map.pgm
    answer 0 route map.yaml --from 10,40 --to 90,40
    avoids 42 17 57 59
    convert -size 100x60 xc:white +antialias -fill gray98 -draw 'rectangle 48,15 51,59' map.pgm
    answer 0 route map.yaml --from 10,40 --to 90,40
    holds '.length_px == 80'
}

@test "YAML as Windows saves it loads, and a bad value is named" {
    drawing 'my map.pgm' 10x10
    printf '\xef\xbb\xbf# Saved by hand\r\n\r\nImage: "my map.pgm"\r\nResolution: 5e-2\r\norigin:\r\n  - 1\r\n  - 2\r\n  - 0\r\nnegate: False\r\noccupied_thresh: .65\r\nfree_thresh: 0.2\r\n' >map.yaml
    answer 0 route map.yaml --from 0,9 --to 9,9
    holds '.world_points[0] == [1.025, 2.025]'
    ros_map 'my map.pgm' 'resolution: 0,05'
    refused 'line 1: "resolution"' mask map.yaml
    ros_map gone.pgm
    refused 'map.yaml: gone.pgm: cannot be opened' mask map.yaml
    ros_map 'my map.pgm'
    refused 'would be overwritten' mask map.yaml -o 'my map.yaml'
}

@test "a plan becomes a map pair with the same floor" {
    pixroute mask "$flat" --scale 0.0125m -o 'a: b.yaml' -o plan.png
    pixroute mask 'a: b.yaml' -o map.png
    cmp plan.png map.png
    [ "$(colour_at 'a: b.pgm' 5 5)" = cdcdcd ]
    refused 'no scale' mask "$flat" -o unscaled.yaml
    [ ! -e unscaled.pgm ]
}

@test "both controllers drive through a doorway, with and without a scale" {
    two_rooms
    for controller in pure-pursuit pid; do
        answer 0 track rooms.png --from 60,60 --to 340,60 --controller $controller --scale 0.02m --width 0.5m
        holds '.arrived and (.collided | not) and .rms_error_m < 0.02 and .poses[0][:3] == [0, 60, 60]'
        holds '.poses[-1] as $last | $last[0] == .duration_s and ($last[1] | near(340; 1)) and $last[4] == 0'
        answer 0 track rooms.png --from 60,60 --to 340,60 --controller $controller
    done
}

@test "a path can be a route's own CSV or JSON, and its collisions are found" {
    two_rooms
    pixroute route rooms.png --from 60,60 --to 340,60 -o path.csv -o path.json
    for file in path.csv path.json; do
        answer 0 track rooms.png --path $file --width 20 -o drive.gif -o drive.png -o poses.csv
    done
    [ "$(identify drive.gif | wc -l)" -gt 50 ]
    [ "$(($(wc -l <poses.csv) - 1))" -eq "$(jq '.poses | length' answer.json)" ]
    answer 1 track rooms.png --path path.csv --width 40
    holds '.collided and (.arrived | not) and (.blocked_at[0] | near(180; 15))'
}

@test "a route too tight for a car is reported as such" {
    two_rooms
    answer 1 track rooms.png --from 170,20 --to 230,20 --scale 0.02m --width 0.4m --turning-radius 2m
    holds '.too_tight and (.message | test("too tight"))'
    answer 0 track rooms.png --from 40,100 --to 360,200 --scale 0.05m --width 0.4m --vehicle car
    holds '.too_tight | not'
}
