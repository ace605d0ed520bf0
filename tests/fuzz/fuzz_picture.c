/* The parsers of ours among the picture formats: signatures, Netpbm, Moving AI maps and ROS YAML.
 */
#include <stdlib.h>

#include "io/formats.h"
#include "io/ros_map.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes file = {data, size};
    pixroute_error error;
    ros_map map;
    if (size == 0) {
        return 0;
    }
    if (!has_signature(file) && is_ros_map(file)) {
        parse_ros_map(file, &map, &error);
    } else if (data[0] == 'P' || is_moving_ai(file)) {
        pixroute_picture picture;
        if (pixroute_picture_decode(data, size, &(pixroute_load_options){1}, &picture, &error) ==
                PIXROUTE_OK &&
            pixel_count(&picture.image) > 8 * size) {
            abort(); /* more pixels than the file has bits */
        }
        pixroute_picture_free(&picture);
    }
    return 0;
}
