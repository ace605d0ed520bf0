#!/usr/bin/env bats
# Planning through the command line.
# shellcheck disable=SC2154,SC2016

load helpers

@test "open floor gives a straight line, not eight directions" {
    drawing small.png 21x11
    answer 0 route small.png --from 0,5 --to 20,5
    holds '.points == [[0, 5], [20, 5]] and .length_px == 20'
    drawing wide.png 101x42
    answer 0 route wide.png --from 0,0 --to 100,41
    holds '.length_px | near(108.08; 0.005)'
    answer 0 route wide.png --from 0,0 --to 100,41 --smooth none
    holds '.length_px | near(116.98; 0.005)'
}

@test "the second article's example takes 18 steps" {
    drawing grid.png 10x10 'point 5,5'
    for planner in astar dijkstra; do
        answer 0 route grid.png --from 0,0 --to 9,9 --moves 4 --heuristic manhattan --planner $planner --smooth none
        holds '.length_px == 18'
    done
}

@test "no planner or smoother slips through a diagonal wall, unless told to cut corners" {
    drawing wall.png 9x9 'line 8,0 0,8'
    for planner in astar dijkstra any-angle straight; do
        for smoother in curve taut none; do
            answer 1 route wall.png --from 0,0 --to 8,8 --planner $planner --smooth $smoother
            holds '.status == "no_route"'
        done
    done
    answer 0 route wall.png --from 0,0 --to 8,8 --cut-corners --step-costs 10,14 --heuristic euclidean
    holds '.notes[0] | test("slips between")'
}

@test "a 1 px wall holds on a small picture and on a very large one" {
    for side in 200 6000; do
        { printf 'P5 %d %d 255\n' $side $side
          head -c $((side * side / 2)) /dev/zero | tr '\0' '\377'
          head -c $side /dev/zero
          head -c $((side * side / 2 - side)) /dev/zero | tr '\0' '\377'; } >wall.pgm
        answer 1 route wall.pgm --from 10,10 --to 90%,90%
        holds '.status == "no_route"'
    done
}

@test "a point in a wall is moved and reported, or refused" {
    drawing box.png 4x4 'rectangle 1,1 2,2'
    answer 0 route box.png --from 1,1 --to 3,3
    holds '(.notes[0] | test("Moved the start by 1.0 px")) and (.points[0] | min == 0)'
    answer 1 route box.png --from 1,1 --to 3,3 --snap 0
    holds '.status == "start_blocked"'
    answer 1 route box.png --from 3,3 --to 2,2 --snap 0.5
    holds '.status == "goal_blocked"'
}

@test "swapped coordinates get the size and a suggestion" {
    drawing strip.png 30x5
    refused 'outside.*30x5.*29,0' route strip.png --from 0,0 --to 0,29
}

@test "with no route, the suggested --allow opens one and the overlay shows the start's side" {
    drawing shut.png 400x300 'rectangle 196,0 203,299'
    answer 1 route shut.png --from 50,50 --to 350,250 -o shut-route.png
    holds '.nearest_reachable == [195, 250] and (.blocked_at[0] | near(199.5; 1))'
    [ "$(colour_at shut-route.png 20 200)" != ffffff ]
    [ "$(colour_at shut-route.png 300 20)" = ffffff ]
    answer 0 route shut.png --from 50,50 --to 350,250 --allow "$(jq -r .suggested_allow answer.json)"
}

@test "corrections apply in order, as rectangles or polygons" {
    two_rooms
    answer 1 route rooms.png --from 50,50 --to 350,50 --block 190,120,210,170
    answer 0 route rooms.png --from 50,50 --to 350,50 --block 190,120,210,170 --allow 190,40,210,40,210,60,190,60 --margin 0
    holds '.length_px == 300'
}

@test "--mask takes the floor from another picture" {
    two_rooms
    convert -size 400x300 xc:'#336699' photo.png
    answer 0 route photo.png --mask rooms.png --from 50,50 --to 350,50 -o out.png
    crosses 196 130 203 159
    [ "$(colour_at out.png 200 10)" = 336699 ]
    refused '400x300 but the picture is 1200x880' route "$flat" --mask rooms.png --from 5,5 --to 9,9
}

@test "--read edges blocks outlines and leaves both sides as floor" {
    drawing slab.png 60x40 'rectangle 20,10 39,29'
    pixroute mask slab.png --read edges -o mask.png
    [ "$(for x in 18 19 20 21 30; do colour_at mask.png $x 20; done | xargs)" = 'ffffff 000000 000000 ffffff ffffff' ]
}

@test "--threshold, --invert, --open and --close do what they say" {
    convert -size 60x20 xc:white +antialias -fill gray50 -draw 'rectangle 10,0 10,19 rectangle 40,0 49,8 rectangle 40,11 49,19' grey.png
    answer 0 route grey.png --from 2,10 --to 57,10 --threshold 100
    answer 1 route grey.png --from 2,10 --to 57,10 --threshold 200
    answer 0 route grey.png --from 2,10 --to 57,10 --threshold otsu --open 2
    answer 1 route grey.png --from 2,10 --to 57,10 --threshold otsu --open 2 --close 3
    answer 0 route grey.png --from 41,1 --to 48,7 --invert
}

@test "the straight planner says where its line is blocked, and spaces waypoints evenly" {
    two_rooms
    answer 1 route rooms.png --from 50,50 --to 350,50 --planner straight
    holds '.blocked_at[0] | near(195.5; 0.05)'
    answer 0 route rooms.png --from 50,145 --via 350,145 --to 350,45 --planner straight --spacing 50
    holds '.points == [range(50; 351; 50) | [., 145]] + [[350, 95], [350, 45]]'
}

@test "batch keeps its order, answers every pair and does not depend on --jobs" {
    two_rooms
    awk 'BEGIN { print "to_y,to_x,name,from_y,from_x"; for (i = 0; i < 400; i++) print i % 300 ",350,n," i * 7 % 300 "," i }' >pairs.csv
    pixroute batch rooms.png pairs.csv --jobs 1 >one.csv
    pixroute batch rooms.png pairs.csv --jobs 5 -o five.csv -o all.png
    cmp one.csv five.csv
    [ "$(cut -d, -f1 one.csv | tail -n +2 | xargs)" = "$(seq 0 399 | xargs)" ]
    [ "$(pixroute batch rooms.png pairs.csv --snap 0 --json | jq -r .status | sort -u | xargs)" = 'ok start_blocked' ]
    printf '1,1,2,2\n1,1,900,2\n3,3,4,4\n' >off.csv
    answer 2 batch rooms.png off.csv
    [ "$(jq -r .status answer.json | xargs)" = 'ok error ok' ]
}

@test "the summary says how to get a picture, and nothing is written without -o" {
    two_rooms
    run -0 pixroute route - --from 50,50 --to 350,50 <rooms.png
    [[ $output == *"-o route.png"* ]]
    [ "$(ls -A)" = rooms.png ]
}

@test "8000x8000 stays within 100 MB and 8 bytes a pixel" {
    needs_plain_build
    { printf 'P5 8000 8000 255\n' && head -c 64000000 /dev/zero | tr '\0' '\377'; } >large.pgm
    for moves in 8 4; do
        /usr/bin/time -o peak -f %M pixroute route large.pgm --block 4000,0,4000,7900 --from 9,9 --to 7990,9 --moves $moves -o out.png
        [ "$(cat peak)" -lt $(((100000000 + 8 * 64000000) / 1024)) ]
    done
}
