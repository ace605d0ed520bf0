/* The parsers of ours among the picture formats: signatures, Netpbm, PNG's chunks, Moving AI maps
 * and ROS YAML. */
#include <stdlib.h>

#include "io/formats.h"
#include "io/png_source.h"
#include "io/ros_map.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes file = {data, size};
    pixroute_error error;
    ros_map map;
    if (size == 0) {
        return 0;
    }
    if (data[0] == 0x89) {
        png_source *source = png_source_create(file);
        uint8_t piece[61];
        while (!png_source_read(source, piece, sizeof piece)) {
        }
        free(source);
    } else if (!has_signature(file) && is_ros_map(file)) {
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
