#!/bin/sh
# Does a wheelchair get from the entrance to the bathroom? The scale is the plan's own 12.40 m line.
set -eu
# shellcheck source=common
. "$(dirname "$0")/common"

check() {
    pixroute route flat.png --scale 104,50,1096,50=12.4m --from Entrance=470,660 --to Bathroom=240,570 "$@"
}
check --width 70cm --title "A 70 cm wheelchair" -o "$out/wheelchair.png" -o "$out/wheelchair.pdf"

# This one does not fit: the answer is no, which is exit status 1.
check --width 1m --title "A 1 m trolley" -o "$out/too-wide.png" || [ $? -eq 1 ]
