#!/bin/sh
# Turns a floor plan into a ROS map, and drives a 50 cm robot across it.
set -eu
# shellcheck source=common
. "$(dirname "$0")/common"

pixroute mask flat.png --scale 0.0125m -o "$out/flat-map.yaml"
pixroute track "$out/flat-map.yaml" --from 4.3m,8m --to 12m,3.6m --width 0.5m \
    -o "$out/drive.png" -o "$out/drive.gif" -o "$out/drive.csv"
pixroute route "$out/flat-map.yaml" --from 4.3m,8m --to 12m,3.6m --width 0.5m --spacing 0.5m \
    -o "$out/waypoints.yaml"
