#!/usr/bin/env bats
# Scale, width, stops and travel distance.
# shellcheck disable=SC2154,SC2016

load helpers

@test "a scale gives lengths in metres or feet, and a walking time" {
    drawing open.png 400x100
    answer 0 route open.png --from 0,50 --to 390,50 --scale 0.02m
    holds '.length_m == 7.8 and .walking_time_s == 6'
    answer 0 route open.png --from 0,50 --to 390,50 --scale 0,0,30,40=10ft
    holds '.length_ft == 78 and (.length_m | near(23.7744; 1e-6))'
    run -0 pixroute route open.png --from 0,50 --to 390,50 --scale 20mm --units imperial
    [[ $output == *"25.6 ft, 6 s on foot"* ]]
    refused 'no scale.*--scale' route open.png --from 0,50 --to 390,50 --width 0.9m
}

@test "a body fits a gap of its own width, and is told how wide it may be" {
    two_rooms
    for width in 30 90cm 900mm 0.9m 35.4in; do
        answer 0 route rooms.png --from 60,60 --to 340,240 --scale 0.03m --width $width
        holds '.narrowest.width_px == 30 and .narrowest.width_m == 0.9'
    done
    answer 1 route rooms.png --from 60,60 --to 340,240 --scale 0.03m --width 3ft -o out.png
    holds '.widest_body_m == 0.9 and (.blocked_at[0] | near(199.5; 4)) and (.message | test("0.90 m"))'
}

@test "the best order is proven, numbered and measured leg by leg" {
    drawing line.png 400x50
    printf 'name,x,y\nC,300,25\nA,100,25\n' >stops.csv
    answer 0 route line.png --from 0,25 --via 200,25 --stops stops.csv --to 390,25 --order best
    holds '.order == [2, 0, 1] and .order_quality == "proven best" and ([.legs[].length_px] == [100, 100, 100, 90])'
    answer 0 route line.png --from 0,25 --via 200,25 --stops stops.csv --loop
    holds '.order == [0, 1, 2] and .length_px == 600 and .points[-1] == [0, 25]'
    seq 20 20 380 | sed 's/$/,25/' | sort >many.csv
    answer 0 route line.png --from 0,25 --stops many.csv --order best
    holds '.order_quality == "best found" and .length_px == 380'
}

@test "a moved stop is named by the number that it has on the figure" {
    two_rooms
    answer 0 route rooms.png --from 9,9 --via 196,50 --via 20,20 --to 390,9 --order best
    holds '.order == [1, 0] and (.notes[0] | startswith("Moved stop 2 "))'
}

@test "a batch's CSV reports both moved ends" {
    two_rooms
    run -0 pixroute batch rooms.png <(echo 196,50,203,250)
    [[ ${lines[1]} == *'Moved the start'*'Moved the goal'* ]]
}

@test "order and nearest go by walking, not by the straight line" {
    two_rooms
    answer 0 route rooms.png --from 180,10 --to 220,10 --to 30,10
    holds '.nearest == 1 and .points[-1] == [30, 10]'
    answer 0 route rooms.png --from 180,10 --via 220,10 --via 100,100 --order best
    holds '.order == [1, 0]'
}

@test "every stop that cannot be reached is named" {
    two_rooms
    for order in given best; do
        answer 1 route rooms.png --block 190,0,210,299 --from 9,9 --via 50,50 --via Vault=300,50 --via Safe=300,90 --to 9,99 --order $order
        holds '(.message | test("stop 2 \\(Vault\\)")) and (.notes[0] | test("Safe")) and .points == []'
    done
}

@test "travel distance is the true one, round corners too" {
    two_rooms
    answer 0 distance rooms.png --to 0,0 --scale 0.1m -o heat.png
    holds '.farthest == [399, 299] and .points[0] == .farthest and .points[-1] == [0, 0]'
    holds '.farthest_px | near(498.6; 0.2)'
    [ "$(identify -format '%wx%h' heat.png)" = 400x300 ]
    answer 0 distance rooms.png --to 0,0 --to 399,299 --limit 400
    answer 1 distance rooms.png --to 0,0 --to 399,299 --limit 250
    holds '.within_limit == false and .beyond_area_px > 1000'
}

@test "floor that reaches no exit fails a limit, and the outside is not floor" {
    two_rooms
    answer 1 distance rooms.png --block 190,0,210,299 --to 0,0 --limit 9999
    holds '.cut_off_area_px == 189 * 300 and (.message | test("no exit"))'
    answer 0 distance "$flat" --to 465,744 --scale 0.0125m --limit 15m
    holds '(.floor_area_m2 | near(75; 12)) and (.farthest | .[0] > 110 and .[0] < 1090 and .[1] > 95 and .[1] < 740)'
}

@test "CSV as spreadsheets save it gives the same stops" {
    drawing open.png 400x100
    printf 'x,y,name\n100.5,20,Café\n300,80.25,"B, 2"\n' >0.csv
    printf '\xef\xbb\xbfX;Y;Name\r\n100,5;20;Café\r\n300;80,25;B, 2\r\n' >1.csv
    printf 'Pick list, week 3\n,,\n\nName,Y (px),X (px),Count\nCafé,20,100.5,1\n,,,\n"B, 2", 80.25 ,300,2\n\n' >2.csv
    printf '100.5\t20\tCafé\r300\t80.25\tB, 2' >3.csv
    for file in ?.csv; do
        answer 0 route open.png --from 0,0 --stops "$file"
        holds '[.places[1:][] | [.at, .label]] == [[[100.5, 20], "Café"], [[300, 80.25], "B, 2"]]'
    done
}

@test "comments, a repeated header and spaced thousands are no obstacle" {
    drawing wide.png 1400x50
    printf 'x;y\n# aisle 1\n1 260,5;20\n#700;20\nX;Y\n1\xc2\xa0300;30\n' >stops.csv
    answer 0 route wide.png --from 0,0 --stops stops.csv
    holds '[.places[1:][].at] == [[1260.5, 20], [1300, 30]]'
}

@test "a spreadsheet's error cell is a bad row, never a comment" {
    drawing open.png 400x100
    for row in '#N/A,3' '#REF!,#REF!' '#DIV/0!,' '#####,3' 'x,3'; do
        refused 'line 3, column 1' route open.png --from 0,0 --stops <(printf 'x,y\n1,2\n%s\n' "$row")
    done
    refused 'line 2, column 2' route open.png --from 0,0 --stops <(printf 'name,x,y\n#12,,\nB,1,2\n')
}

@test "a bad or doubtful row is named by its line" {
    drawing open.png 400x100
    refused 'line 4.*"ten"' route open.png --from 0,0 --stops <(printf 'x,y\n1,2\n\nten,3\n')
    refused 'line 2 has 4 fields' route open.png --from 0,0 --stops <(printf 'x,y\n1,5,2,5\n')
    refused 'line 3.*outside' route open.png --from 0,0 --stops <(printf 'x,y\n1,2\n3,400\n')
    refused 'line 2.*decimal or thousands' route open.png --from 0,0 --stops <(printf 'x,y\n"1,234",2\n')
    refused 'line 2 opens a quote' route open.png --from 0,0 --stops <(printf 'x,y,name\n1,2,"a\n3,4,b\n')
    refused 'UTF-8' route open.png --from 0,0 --stops <(printf 'x,y\n1,2\n' | iconv -t UTF-16)
}
