#!/usr/bin/env bats
# Other people's files with known answers. Skipped where ../shared is absent.
# shellcheck disable=SC2154,SC2016

load helpers

setup() {
    needs_shared
    corpus=$shared/corpus
    cd "$BATS_TEST_TMPDIR" || return
}

# Reads "published length, our status, our length" lines.
all_match() {
    awk -F, '{ rows++ } $2 != "ok" || ($1 - $3) ^ 2 > 0.0001 { print; bad++ } END { exit bad || !rows }'
}

@test "every published grid length, within 0.01" {
    for scenario in "$corpus"/grids/*/*.scen; do
        pixroute batch "${scenario%.scen}" "$scenario" --smooth none -o ours.csv
        paste -d, <(awk 'NR > 1 && NF { print $NF }' "$scenario" | tr -d '\r') <(tail -n +2 ours.csv | cut -d, -f5,6) | all_match
    done
}

@test "every published any-angle length, within 0.01" {
    for pairs in "$corpus"/grids/*/*.any-angle.csv; do
        pixroute batch "${pairs%.any-angle.csv}.map" "$pairs" --planner any-angle -o ours.csv
        paste -d, <(cut -d, -f5 "$pairs" | tr -d '\r') <(cut -d, -f5,6 ours.csv) | tail -n +2 | all_match
    done
}

@test "the score holds" {
    needs_plain_build
    /usr/bin/python3 "$shared/tools/score.py" "$(command -v pixroute)" "$corpus/cases" --need 95,2 | tee score >&3
    awk '$5 + 0 < 80 { exit 1 }' score
    awk '$1 == "all" { exit $5 + 0 < 95 || $11 + 0 > 2 || $13 + 0 > 0 }' score
}

@test "the article's kitchen, the large maze and the blueprint with no doors" {
    answer 0 route "$corpus/cases/article-kitchen/picture.jpg" --from 100,100 --to 420,160 -o route.png
    avoids 224 37 259 108
    avoids 310 33 476 77
    answer 0 route "$corpus/unlabelled/maze-large.png" --from 2,1 --to 4000,4000 --smooth none
    holds '.length_px > 100000'
    for room in 48%,30% 48%,65% 70%,55%; do
        answer 1 route "$corpus/unlabelled/blueprint-white-on-blue.jpg" --from 22%,42% --to $room
    done
}

@test "every format sample loads as ImageMagick decodes it, to one level in 255" {
    for file in "$corpus"/formats/*/*.{png,jp*g}; do
        [ -e "$file" ] || continue
        decoded "$file" ours.png
        inks=(-set colorspace sRGB)
        [ "$(identify -format '%[colorspace]' "$file")" != CMYK ] || inks=(+profile '*' -colorspace sRGB)
        convert "$file" -auto-orient "${inks[@]}" -background white -alpha remove -depth 8 ppm:theirs.ppm
        compare -metric AE -fuzz 0.6% ours.png theirs.ppm null: 2>/dev/null || { echo "$file" && false; }
    done
}

@test "every ROS map loads, and Spielberg's centre line is 1.06 to 1.12 m from its edges" {
    for map in "$corpus"/ros/*/*.yaml; do
        answer 0 mask "$map"
    done
    track=$corpus/ros/f1tenth_spielberg
    # The check measures to the centres of pixels, which lie up to 0.04 m beyond their edges.
    answer 0 track "$track/Spielberg_map.yaml" --path "$track/Spielberg_centerline.csv" --width 2.0m
    answer 1 track "$track/Spielberg_map.yaml" --path "$track/Spielberg_centerline.csv" --width 2.2m
}

@test "both controllers bring a 0.5 m robot home on 200 seeded pairs in buildings" {
    needs_plain_build
    for name in aws_house aws_warehouse mit_stata nav2_depot nav2_warehouse turtlebot3 willow; do
        map=$(echo "$corpus/ros/$name"/*.yaml)
        answer 0 mask "$map"
        jq -r '.reading.size | join(" ")' answer.json | awk '{
            for (i = 0; i < 240000; i++) { seed = (seed * 16807 + 1) % 2147483647; printf "%d%s", seed % $(i % 2 + 1), i % 4 == 3 ? "\n" : "," } }' >tries.csv
        pixroute batch "$map" tries.csv --width 0.5m --snap 0 --smooth none | awk -F, -v map="$map" '$5 == "ok" && n++ < 29 { print map, $1 "," $2, $3 "," $4 }'
    done | head -n 200 >pairs
    [ "$(wc -l <pairs)" -eq 200 ]
    for controller in pure-pursuit pid; do
        while read -r map from to; do
            pixroute track "$map" --from "$from" --to "$to" --width 0.5m --controller $controller --json || true
        done <pairs | jq -s '{arrived: map(select(.arrived and (.collided | not))) | length, worst_rms: map(.rms_error_m) | max}' -c >answer.json
        echo "# $controller: $(cat answer.json)" >&3
        holds '.arrived >= 198 and .worst_rms < 0.05'
    done
}
