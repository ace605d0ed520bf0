/* A ROS occupancy map: a YAML file that names a picture. The rules are those of Nav2's map server.
 */
#ifndef PIXROUTE_IO_ROS_MAP_H
#define PIXROUTE_IO_ROS_MAP_H

#include "base/image.h"
#include "io/file.h"

typedef enum ros_mode {
    ROS_TRINARY,
    ROS_SCALE,
    ROS_RAW
} ros_mode;

typedef struct ros_map {
    char image[PATH_MAX];
    double resolution, origin[3], occupied_threshold, free_threshold;
    bool negate;
    ros_mode mode;
} ros_map;

bool is_ros_map(bytes file);
pixroute_status parse_ros_map(bytes file, ros_map *map, pixroute_error *error);

/* Gives the map's loaded picture its floor, costs and frame. False when memory runs out. */
bool apply_ros_map(const ros_map *map, pixroute_picture *picture);

/* A floor as the map server's own shades: free, occupied, and unknown for the outside. */
bool ros_shades(const image *floor, image *shades);
pixroute_status write_ros_yaml(const char *image_name, const pixroute_frame *frame, FILE *file,
                               pixroute_error *error);

#endif
