#!/usr/bin/env bats
# The automatic reading, on our own drawings.
# shellcheck disable=SC2154,SC2016

load helpers

# The bedroom's door, the wall beside it, and the dining table of samples/flat.png.
leaves_bedroom_by_its_door() {
    holds '.reading.method == "plan"'
    crosses 300 362 380 374
    avoids 430 80 690 364
    avoids 606 568 730 640
}

@test "a flat is crossed by its doors and round its furniture" {
    answer 0 route "$flat" --from 330,200 --to 760,690
    leaves_bedroom_by_its_door
}

@test "white on blue, dark CAD, grey JPEG and four times the size read alike" {
    convert "$flat" -colorspace gray +level-colors white,'#1c4fb5' blue.png
    convert "$flat" -negate dark.png
    convert "$flat" -colorspace gray -quality 50 grey.jpg
    for picture in blue.png dark.png grey.jpg; do
        answer 0 route $picture --from 330,200 --to 760,690
        leaves_bedroom_by_its_door
    done
    length=$(jq .length_px answer.json)
    convert "$flat" -resize 400% large.jpg
    answer 0 route large.jpg --from 1320,800 --to 3040,2760
    holds ".length_px / 4 | near($length; 25)"
}

@test "a photo with uneven light reads as a plan" {
    answer 0 route "$samples/photo.jpg" --from 250,680 --to 1000,350
    holds '.reading.method == "plan" and (.length_px | near(900; 80))'
    crosses 290 550 385 575
    for size in 50% 300%; do
        convert "$samples/photo.jpg" -resize $size other.jpg
        answer 0 mask other.jpg
        holds '.reading.method == "plan"'
    done
}

@test "nothing stands in an empty aisle, and the racks beside it do" {
    answer 0 mask "$samples/warehouse.png" -o mask.png
    for rack in 440 562 684 806 928 1050; do
        [ "$(convert mask.png -crop "50x500+$((rack + 60))+140" -format '%[fx:minima]' info:)" = 1 ]
        [ "$(convert mask.png -crop "30x200+$((rack + 10))+140" -format '%[fx:maxima]' info:)" = 0 ]
    done
}

@test "a point on a bed gets a route from that very point" {
    answer 0 route "$flat" --from 220,210 --to 760,690
    holds '.points[0] == [220, 210]'
    leaves_bedroom_by_its_door
}

@test "a room whose door is bricked up has no route, not even by the window" {
    convert "$flat" -fill '#23262d' -draw 'rectangle 300,363 385,372' sealed.png
    answer 1 route sealed.png --from 330,200 --to 940,640
    answer 1 route sealed.png --from 330,200 --to 290,20
}

@test "two points indoors stay indoors, and a point outdoors is reached by a door" {
    answer 0 route "$samples/warehouse.png" --from 335,90 --to 1310,385
    holds '[.points[] | .[0] < 1340 and .[1] > 60] | all'
    answer 0 route "$flat" --from 330,200 --to 900,820
    crosses 430 735 498 753
}

@test "a maze is solved through its inside, from its marks or from its outer wall" {
    answer 0 route "$samples/maze.png" --from green --to red
    holds '.reading.method == "threshold" and .length_px > 1700'
    holds '[.points[] | .[0] > 48 and .[0] < 880 and .[1] > 44 and .[1] < 628] | all'
    convert "$samples/maze.png" -fill white -draw 'rectangle 52,40 76,70 rectangle 852,604 876,632' plain.png
    for ends in '--from 64,48 --to 864,624' '--from 64,30 --to 864,645'; do
        # shellcheck disable=SC2086
        answer 0 route plain.png $ends
        holds '.length_px > 1700'
    done
}

@test "a very fine maze is solved exactly, whatever its margin" {
    for cells in 100 150 200; do
        maze bare.png $cells $cells
        end=$((2 * cells))
        answer 0 route bare.png --read mask --from 1,0 --to $((end - 1)),$end --smooth none
        length=$(jq .length_px answer.json)
        for margin in 3 40 200; do
            convert bare.png -bordercolor white -border $margin framed.png
            answer 0 route framed.png --from $((margin + 1)),$margin --to $((margin + end - 1)),$((margin + end)) --smooth none
            holds ".length_px == $length"
        done
    done
}

@test "pale lines round the cells of a grid are no walls" {
    rules=$(seq 0 20 400 | sed 's/.*/line &,0 &,400 line 0,& 400,&/')
    convert -size 400x400 xc:white +antialias -stroke '#d0d0d0' -draw "$rules" -stroke none \
        -draw 'rectangle 180,0 219,319 rectangle 60,200 119,259' grid.png
    answer 0 route grid.png --from 50,50 --to 350,50
    avoids 180 0 219 319
}

@test "scattered specks are obstacles, not lettering" {
    awk 'BEGIN { print "P1 200 200"; for (i = 0; i < 40000; i++) print (seed = (seed * 16807 + 1) % 2147483647) % 100 < 12 }' |
        convert - -scale 200% -fill white -draw 'rectangle 0,0 19,19 rectangle 380,380 399,399' specks.png
    answer 0 route specks.png --read mask --from 9,9 --to 390,390
    points=$(jq -c .points answer.json)
    answer 0 route specks.png --from 9,9 --to 390,390
    holds ".points == $points"
}

# The swings are separate lines, since ImageMagick 6 draws a chord across a thick curve.
@test "on a diagram of single lines with names and door swings, every line is a wall" {
    for size in '1 1' '2 1' '1 3' '2.5 1'; do
        read -r zoom pen <<<"$size"
        convert -size "$(jq -nr "\"\\(800 * $zoom)x\\(560 * $zoom)\"")" xc:white -font DejaVu-Sans -pointsize 20 -draw "scale $zoom,$zoom
            text 150,150 Office text 150,420 Store text 540,150 Kitchen text 540,420 Vault
            fill none stroke black stroke-width $(jq -n "$pen / $zoom") rectangle 30,30 770,530
            line 400,30 400,50 line 400,110 400,530 line 30,280 60,280 line 120,280 770,280
            line 400,50 460,50 line 460,50 452,80 line 452,80 430,102 line 430,102 400,110
            line 60,280 60,340 line 60,340 90,332 line 90,332 112,310 line 112,310 120,280" diagram.png
        answer 0 route diagram.png --from 40%,85% --to 85%,40%
        holds "[.points[] | map(. / $zoom)] | any(.[0] < 130) and any(.[1] < 120)"
        answer 1 route diagram.png --from 40%,85% --to 85%,85%
    done
}

@test "a dark line is floor when the points lie on it" {
    convert -size 600x400 gradient:'#e8e4d8-#8d887c' -stroke '#202020' -strokewidth 18 -fill none \
        -draw 'line 60,60 549,60 line 540,60 540,340 line 549,340 60,340' tape.jpg
    answer 0 route tape.jpg --from 70,60 --to 70,340
    holds '.length_px | near(1190; 40)'
}

@test "streets are followed over the bridge, under labels and across colours" {
    answer 0 route "$samples/streets.png" --from 40,524 --to 950,155
    holds '.reading.method == "colour"'
    crosses 570 270 590 295
    avoids 480 0 670 262
    avoids 450 305 650 600
}

@test "--floor names the floor's colours, and what is transparent is outside" {
    convert -size 300x200 xc:none +antialias -fill '#30384a' -draw 'rectangle 10,10 60,190 rectangle 240,10 290,190' \
        -fill '#c8a020' -draw 'rectangle 61,150 239,190' level.png
    answer 1 route level.png --read colour --from 30,30 --to 260,30
    answer 0 route level.png --floor '#c8a020' --from 30,30 --to 260,30
    crosses 140 150 160 190
    answer 0 route level.png --floor 150,170 --from 30,30 --to 260,30
}

@test "mask and batch read as route does, and the overlay shows walls, doorways and obstacles" {
    pixroute mask "$flat" -o mask.png --overlay reading.png
    [ "$(for at in '430 200' '340 368' '220 210' '20 20' '200 430'; do eval colour_at mask.png "$at"; done | xargs)" = '000000 ffffff 000000 000000 ffffff' ]
    [ "$(for at in '430 200' '340 368' '220 210' '20 20' '300 430'; do eval colour_at reading.png "$at"; done | sort -u | wc -l)" -eq 5 ]
    answer 0 route "$flat" --from 220,210 --to 940,640
    echo 220,210,940,640 >pairs.csv
    [ "$(pixroute batch "$flat" pairs.csv --json | jq -c .points)" = "$(jq -c .points answer.json)" ]
}

@test "the reported reading repeats the result, with any number of threads" {
    for job in 'flat.png --from 330,200 --to 940,640' 'maze.png --from green --to red' 'streets.png --from 40,524 --to 950,155'; do
        eval answer 0 route "$samples/$job" --jobs 1
        points=$(jq -c .points answer.json)
        eval answer 0 route "$samples/$job" --jobs 3 "$(jq -r .reading.options answer.json)"
        holds ".points == $points"
    done
}

@test "every sample task runs" {
    for task in "$samples"/tasks/*.sh; do
        DEMO_OUTPUT=$PWD "$task"
    done
    [ "$(identify -format '%wx%h' flat.png)" = 1200x880 ]
}
