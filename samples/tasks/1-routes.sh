#!/bin/sh
# Two points on five kinds of picture, with nothing to tune.
set -eu
# shellcheck source=common
. "$(dirname "$0")/common"

pixroute route flat.png --from 330,200 --to 940,640 -o "$out/flat.png"
pixroute route photo.jpg --from 250,680 --to 1000,350 -o "$out/photo.jpg"
pixroute route warehouse.png --from 150,200 --to 1260,560 -o "$out/warehouse.png"
pixroute route streets.png --from 40,524 --to 950,155 -o "$out/streets.png"
pixroute route maze.png --from green --to red -o "$out/maze.png"
pixroute mask flat.png -o "$out/flat-mask.png" --overlay "$out/flat-reading.png"
