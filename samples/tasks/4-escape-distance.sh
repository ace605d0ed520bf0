#!/bin/sh
# Is every place within 14 m of an exit? It is not, which is exit status 1.
set -eu
# shellcheck source=common
. "$(dirname "$0")/common"

pixroute distance warehouse.png --scale 0.025m --to North=335,60 --to East=1340,385 --to Dock=620,820 \
    --limit 14m --title "Travel distance to an exit" -o "$out/escape.png" || [ $? -eq 1 ]
