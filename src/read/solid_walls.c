#include "read/solid_walls.h"

#include "read/pixels.h"
#include "vision.h"

constexpr int SURE = 200;     /* odds, of 255 */
constexpr int NEAR_WALL = 70; /* of a wall or a doorway */
constexpr int LEAST_CONTRAST = 50;

constexpr double FINEST_PIXELS_PER_METRE = 90.0;
constexpr double MOST_PIXELS = 3e6;
constexpr double THINNEST_WALL =
    0.085; /* metres; a door's leaf and its threshold lines are thinner */
constexpr double THICKEST_WALL = 0.8;
constexpr double SOLID_SHARE = 0.4; /* of what is surely wall */
constexpr double SAME_TONE = 0.25;  /* of the way from the walls' tone to the floor's */

/* The grey levels under the cells that are surely this surface. */
static double tones_under(const image *grey, const image *odds, double tones[256]) {
    double count = 0;
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        bool sure = *sample_pixel(odds, i) >= SURE;
        tones[*sample_pixel(grey, i)] += sure;
        count += sure;
    }
    return count;
}

/* False when the walls have no one tone that stands out from the floor's. */
static bool find_wall_tone(const image *grey, const look *seen, int *low, int *high) {
    double walls[256] = {}, floors[256] = {};
    double count = tones_under(grey, &seen->odds[SURFACE_WALL], walls), alike = 0;
    tones_under(grey, &seen->odds[SURFACE_FLOOR], floors);
    int floor = percentile(floors, 0.5), dark = percentile(walls, 0.3),
        light = percentile(walls, 0.7);
    int wall = floor - dark >= light - floor ? dark : light,
        reach = (int)(SAME_TONE * abs(floor - wall));
    *low = max_int(0, wall - reach);
    *high = min_int(255, wall + reach);
    for (int level = *low; level <= *high; level++) {
        alike += walls[level];
    }
    return abs(floor - wall) >= LEAST_CONTRAST && alike > SOLID_SHARE * count;
}

/* Where solid ink may be wall: near what the network saw, and not in a wide area of that tone. */
static bool find_zone(const image *solid, const look *seen, double cells_per_metre, image *zone) {
    image wide = {}, cells = {};
    int span = (int)(THICKEST_WALL * cells_per_metre) + 2;
    bool made = resample(solid, whole(solid), seen->ink.width, seen->ink.height, &wide) &&
                mask_like(&cells, &wide) && vision_morphology(&wide, VISION_OPEN, span, &wide) &&
                vision_morphology(&wide, VISION_DILATE, span, &wide);
    size_t count = made ? pixel_count(&cells) : 0;
    for (size_t i = 0; i < count; i++) {
        cells.pixels[i] =
            seen->odds[SURFACE_WALL].pixels[i] + seen->odds[SURFACE_DOORWAY].pixels[i] >= NEAR_WALL
                ? 255
                : 0;
    }
    made = made && vision_morphology(&cells, VISION_DILATE, 3, &cells);
    for (size_t i = 0; i < count; i++) {
        cells.pixels[i] = wide.pixels[i] > 100 ? 0 : cells.pixels[i];
    }
    made = made && mask_like(zone, solid) && enlarge_labels(&cells, whole(zone), zone);
    pixroute_image_free(&wide);
    pixroute_image_free(&cells);
    return made;
}

static bool keep_solid_strokes(const look *seen, double pixels_per_metre, double zoom,
                               image *solid) {
    image zone = {};
    int thinnest = max_int(3, (int)lround(THINNEST_WALL * pixels_per_metre * zoom));
    bool made = vision_morphology(solid, VISION_OPEN, thinnest, solid) &&
                find_zone(solid, seen, pixels_per_metre * seen->zoom / 2, &zone);
    uint8_t *restrict kept = solid->pixels;
    for (size_t i = 0, count = made ? pixel_count(solid) : 0; i < count; i++) {
        kept[i] &= zone.pixels[i];
    }
    pixroute_image_free(&zone);
    return made;
}

bool find_solid_walls(const image *picture, const look *seen, double pixels_per_metre,
                      image *solid) {
    /* Halving is fast, and keeps edges where they are. */
    rectangle region = seen->region;
    double zoom = 1;
    while (zoom / 2 >= seen->zoom && (pixels_per_metre * zoom > FINEST_PIXELS_PER_METRE * M_SQRT2 ||
                                      region.width * zoom * region.height * zoom > MOST_PIXELS)) {
        zoom /= 2;
    }
    image part = {}, grey = {};
    int low = 0, high = 0;
    *solid = (image){};
    bool made = resample(picture, region, max_int(1, (int)(region.width * zoom)),
                         max_int(1, (int)(region.height * zoom)), &part) &&
                grey_of(&part, &grey);
    pixroute_image_free(&part);
    if (made && find_wall_tone(&grey, seen, &low, &high)) {
        made = select_range(&grey, low, high, solid) &&
               keep_solid_strokes(seen, pixels_per_metre, zoom, solid);
    }
    pixroute_image_free(&grey);
    return made;
}
