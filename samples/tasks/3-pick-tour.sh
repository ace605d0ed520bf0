#!/bin/sh
# The shortest round trip to a list of shelves, for a 70 cm trolley.
set -eu
# shellcheck source=common
. "$(dirname "$0")/common"

pixroute route warehouse.png --scale 0.025m --from Packing=330,740 --stops picks.csv \
    --order best --loop --width 70cm --title "Pick tour" \
    -o "$out/pick-tour.png" -o "$out/pick-tour.html" -o "$out/pick-tour.csv"
