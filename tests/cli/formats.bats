#!/usr/bin/env bats
# Pictures in, and reports out.
# shellcheck disable=SC2154,SC2016

load helpers

@test "one drawing gives one route in every format and colour type" {
    two_rooms
    answer 0 route rooms.png --from 60,60 --to 340,240
    points=$(jq -c .points answer.json)
    for format in PNG8 PNG24 PNG32 PNG48 PNG64 PGM PPM PBM TIFF BMP BMP2 BMP3; do
        convert rooms.png "$format:$format.pic"
    done
    convert rooms.png -depth 16 PGM:- | convert - -define png:bit-depth=16 -define png:color-type=0 PNG:deep-grey.pic
    convert rooms.png -interlace PNG PNG24:interlaced.pic
    convert rooms.png -transparent white -define png:color-type=4 PNG:grey-alpha.pic
    convert rooms.png -transparent white -background black -alpha background PNG32:black-but-clear.pic
    convert rooms.png -compress Group4 TIFF:fax.pic
    convert rooms.png -type TrueColor -depth 16 -compress LZW TIFF:deep-tiff.pic
    convert rooms.png -define webp:lossless=true WEBP:webp.pic
    convert rooms.png -interlace JPEG -type TrueColor JPEG:progressive.pic
    convert rooms.png -colorspace CMYK JPEG:cmyk.pic
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><path d="M196 0h8v130h-8zM196 160h8v140h-8z"/></svg>' >svg.pic
    for picture in *.pic; do
        echo "$picture"
        answer 0 route "$picture" --from 60,60 --to 340,240
        holds ".points == $points"
    done
}

@test "all eight orientations load upright, from JPEG and TIFF" {
    drawing upright.png 48x32 'rectangle 0,0 15,7'
    stored=('' '' -flop '-rotate 180' -flip -transpose '-rotate 270' -transverse '-rotate 90')
    names=('' TopLeft TopRight BottomRight BottomLeft LeftTop RightTop RightBottom LeftBottom)
    for number in 1 2 3 4 5 6 7 8; do
        # shellcheck disable=SC2086
        convert upright.png ${stored[number]} +repage -write plain.jpg -orient "${names[number]}" turned.tif
        { printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0%b\0\0\0\0\0\0' "\\x0$number"
          tail -c +3 plain.jpg; } >turned.jpg
        for picture in turned.jpg turned.tif; do
            pixroute mask $picture --read mask -o mask.png
            compare -metric AE mask.png upright.png null:
        done
    done
}

@test "a PDF page is read, and a missing one is named" {
    two_rooms
    pixroute mask rooms.png --allow 0,0,999,999 --legend none -o one.pdf
    pixroute mask rooms.png --allow 0,0,999,999 --legend none --fade 1 -o blank.pdf
    pdfunite blank.pdf one.pdf two.pdf
    answer 0 route two.pdf --from 10%,10% --to 90%,10%
    holds '.points | length == 2'
    answer 0 route two.pdf --page 2 --from 10%,10% --to 90%,10%
    crosses 1180 780 1220 960
    refused 'no page 3' mask two.pdf --page 3
}

@test "an SVG loads nothing from outside itself" {
    convert -size 20x20 xc:black secret.png
    cat >outside.svg <<SVG
<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><rect width="20" height="20" fill="white"/>
<image href="secret.png" width="20" height="20"/><image href="file://$PWD/secret.png" width="20" height="20"/></svg>
SVG
    decoded outside.svg out.png
    [ "$(colour_at out.png 10 10)" = ffffff ]
}

@test "a format that we do not read is named, with how to convert it" {
    printf '\0\0\0\x18ftypheic\0\0\0\0mif1heic' >photo.jpg
    refused 'HEIC.*heif-convert' mask photo.jpg
    convert -size 8x8 xc:white plan.gif
    refused 'GIF.*convert' mask plan.gif
}

@test "a Hebrew name with a space works, in and out" {
    two_rooms
    mv rooms.png 'תוכנית קומה.png'
    answer 0 route 'תוכנית קומה.png' --from 60,60 --to 340,240 -o 'מסלול חדש.JPG'
    [ "$(identify -format '%m %wx%h' 'מסלול חדש.JPG')" = 'JPEG 400x300' ]
}

@test "the overlay changes only the pixels near the route, in the colour and width asked for" {
    convert -size 400x300 xc:'#305070' plain.png
    pixroute route plain.png --from 20,150 --to 380,150 --line-colour '#ff8000' --line-width 9 -o out.png
    [ "$(colour_at out.png 100 153)" = ff8000 ]
    [ "$(colour_at out.png 100 156)" = ffffff ]
    compare -metric AE 'out.png[400x120+0+0]' 'plain.png[400x120+0+0]' null:
    pixroute route plain.png --from 20,150 --to 380,150 --zoom 2 --fade 1 -o faded.png
    [ "$(identify -format '%wx%h' faded.png) $(colour_at faded.png 9 9)" = '800x600 ffffff' ]
}

@test "every format tells the same story" {
    answer 0 route "$flat" --from Bed=330,200 --via 240,570 --to Kitchen=940,640 --scale 0.0125m --title Morning \
        -o r.png -o r.svg -o r.pdf -o r.html -o r.csv -o r.geojson -o r.json
    length=$(printf '%.1f m' "$(jq .length_m answer.json)")
    for text in "$length" Morning Kitchen; do
        grep -qF "$text" r.svg
        grep -qF "$text" r.html
        pdftotext r.pdf - | grep -qF "$text"
    done
    holds ".points == $(jq -c .points r.json) and .points == $(jq -c '.features[0].geometry.coordinates' r.geojson)"
    holds ".points == $(tail -n +2 r.csv | jq -Rsc '[splits("\n") | select(. != "") | split(",")[:2] | map(tonumber)]')"
    grep -A1 'Head down' r.html | grep -qE '(Turn|Bear) right'
    run -1 grep -E '(src|href)="[^d]' r.html
    decoded r.svg svg.png
    pdftoppm -scale-to 1200 -png -singlefile r.pdf pdf
    for other in svg.png pdf.png; do
        [ "$(convert r.png "$other" -resize '300x220!' -compose difference -composite -format '%[fx:mean < 0.01]' info:)" = 1 ]
    done
}

@test "labels stay text, and other scripts draw as letters" {
    two_rooms
    label='<script>&"</text>'
    pixroute route rooms.png --from "$label=60,60" --via '@SUM(A1)=100,200' --to '=1+1=340,240' --title "$label" -o r.svg -o r.html -o r.csv
    [ "$(xmllint --xpath 'string(//*[local-name()="text"][contains(., "script")])' r.svg)" = "$label" ]
    run -1 grep '<script' r.html
    grep -qF "\"'=1+1\"" r.csv
    grep -qF "\"'@SUM(A1)\"" r.csv
    pixroute route rooms.png --from 'Café=60,60' --via '厨房=100,200' --to 'מטבח=340,240' -o r.pdf
    pdftotext r.pdf text
    grep -q Café text && grep -q 厨房 text && grep -q מטבח text
}

@test "the manual and the completion know every option" {
    pixroute --manual >manual
    for option in $(pixroute track --help | grep -oE '^  (-., )?--[a-z-]+' | grep -oE -- '--.*'); do
        grep -qF -- "${option//-/\\-}" manual
    done
    eval "$(pixroute --completion)"
    # shellcheck disable=SC2034
    COMP_WORDS=(pixroute route --planner an) && COMP_CWORD=3 && _pixroute
    [ "${COMPREPLY[*]}" = any-angle ]
}
