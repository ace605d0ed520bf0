#include "io/ros_map.h"

#include "vision.h"

constexpr int UNKNOWN = -1;
constexpr int OCCUPIED = 100;
constexpr int UNKNOWN_SHADE = 205; /* what ROS's map savers write */
constexpr int FREE_SHADE = 254;

/* In single precision, as Nav2 does: it decides a shade that lies on a threshold. */
static int occupancy(const ros_map *map, int shade) {
    if (map->mode == ROS_RAW) {
        return shade <= OCCUPIED ? shade : UNKNOWN;
    }
    float low = (float)map->free_threshold, high = (float)map->occupied_threshold;
    float share = map->negate ? (float)shade / 255 : 1 - (float)shade / 255;
    if (share <= low || share >= high) {
        return share <= low ? 0 : OCCUPIED;
    }
    return map->mode == ROS_SCALE ? (int)roundf((share - low) / (high - low) * 100) : UNKNOWN;
}

bool apply_ros_map(const ros_map *map, pixroute_picture *picture) {
    image *floor = &picture->floor;
    picture->format = "ROS map";
    picture->frame = (pixroute_frame){map->resolution,
                                      true,
                                      {map->origin[0], map->origin[1]},
                                      map->origin[2],
                                      picture->image.height};
    if (!mask_like(floor, &picture->image) || !vision_convert(&picture->image, floor)) {
        return false;
    }
    bool present[256] = {false}, graded = false;
    for (size_t i = 0, count = pixel_count(floor); i < count; i++) {
        present[floor->pixels[i]] = true;
    }
    uint8_t labels[256], costs[256];
    for (int shade = 0; shade < 256; shade++) {
        int value = occupancy(map, shade);
        bool open = value != UNKNOWN && value != OCCUPIED;
        labels[shade] = open ? PIXROUTE_FLOOR : value == UNKNOWN ? PIXROUTE_UNKNOWN : PIXROUTE_WALL;
        costs[shade] = (uint8_t)(open ? value : 0);
        graded = graded || (present[shade] && costs[shade] > 0);
    }
    if (map->mode == ROS_TRINARY && !map->negate && present[UNKNOWN_SHADE] &&
        labels[UNKNOWN_SHADE] == PIXROUTE_FLOOR) {
        snprintf(picture->note, sizeof picture->note,
                 "Grey 205 usually means unknown space, but with free_thresh %g it is free, as in "
                 "Nav2. Set free_thresh to 0.196 to keep out of it.",
                 map->free_threshold);
    }
    if ((graded &&
         (!mask_like(&picture->costs, floor) || !vision_look_up(floor, costs, &picture->costs))) ||
        !vision_look_up(floor, labels, floor)) {
        return false;
    }
    for (size_t i = 0; picture->alpha.pixels && i < pixel_count(floor); i++) {
        floor->pixels[i] = picture->alpha.pixels[i] < 255 ? PIXROUTE_UNKNOWN : floor->pixels[i];
    }
    return true;
}

bool ros_shades(const image *floor, image *shades) {
    uint8_t table[256];
    for (int label = 0; label < 256; label++) {
        bool unknown = label == PIXROUTE_OUTSIDE || label == PIXROUTE_UNKNOWN;
        table[label] = label >= PIXROUTE_WALKABLE ? FREE_SHADE : unknown ? UNKNOWN_SHADE : 0;
    }
    return mask_like(shades, floor) && vision_look_up(floor, table, shades);
}
