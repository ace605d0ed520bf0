/* From the network's odds to a floor: sealing walls, and telling the outside from the rooms. */
#include <string.h>

#include "base/memory.h"
#include "read/line_walls.h"
#include "read/phantoms.h"
#include "read/readers.h"
#include "read/solid_walls.h"
#include "vision.h"

/* Odds, of 255. */
constexpr int LIKELY = 100;
constexpr int CLOSE_CALL = 110;
constexpr int EVEN = 128;
constexpr int SURE_OBSTACLE = 160;
constexpr int COURTYARD = 215;
constexpr int SOLID_COVER = 120;

/* Metres. */
constexpr double NARROWEST_PASSAGE = 0.25;
constexpr double SMALLEST_OBSTACLE = 0.2;
constexpr double SMALLEST_FLOOR_AREA = 0.5;

/* Labels are made on cells up to this many times finer than the network's, so that slanted walls
 * come out smooth and thin ones no thicker than they are. */
constexpr int FINEST_SPLIT = 2;

typedef struct plan_cells {
    image odds[SURFACE_COUNT], labels;
    double per_metre;
} plan_cells;

static int cells_in(const plan_cells *cells, double metres) {
    return max_int(2, (int)lround(metres * cells->per_metre));
}

static void label_walls(plan_cells *cells) {
    const uint8_t *walls = cells->odds[SURFACE_WALL].pixels,
                  *doors = cells->odds[SURFACE_DOORWAY].pixels;
    uint8_t *restrict labels = cells->labels.pixels;
    for (size_t i = 0, count = pixel_count(&cells->labels); i < count; i++) {
        int wall = walls[i], door = doors[i];
        /* Between a wall and a doorway, a close call goes to the wall. */
        bool is_wall = (wall >= LIKELY) | ((wall + door >= EVEN) & (10 * wall > 7 * door));
        uint8_t shut = door >= CLOSE_CALL ? PIXROUTE_FAINT_WALL : PIXROUTE_WALL;
        uint8_t open = door >= LIKELY ? PIXROUTE_DOORWAY : PIXROUTE_FLOOR;
        labels[i] = is_wall ? shut : open;
    }
}

/* Gives `value` to the floor in gaps too narrow to pass, between cells labelled up to `highest`. */
static bool close_gaps(plan_cells *cells, int highest, uint8_t value) {
    image closed;
    bool made =
        select_range(&cells->labels, 0, highest, &closed) &&
        vision_morphology(&closed, VISION_CLOSE, cells_in(cells, NARROWEST_PASSAGE), &closed);
    for (size_t i = 0, count = pixel_count(&closed); made && i < count; i++) {
        uint8_t *label = &cells->labels.pixels[i];
        *label = closed.pixels[i] && *label >= PIXROUTE_WALKABLE ? value : *label;
    }
    pixroute_image_free(&closed);
    return made;
}

/* The outside reaches the picture's edge. A stretch of it that is enclosed is part of a room,
 * unless it is plainly a courtyard. */
static bool label_outside(plan_cells *cells) {
    const uint8_t *outside = cells->odds[SURFACE_OUTSIDE].pixels;
    uint8_t *labels = cells->labels.pixels;
    size_t count = pixel_count(&cells->labels);
    image possible;
    vision_blobs parts = {};
    double *odds = nullptr;
    bool made = mask_like(&possible, &cells->labels);
    for (size_t i = 0; made && i < count; i++) {
        possible.pixels[i] = labels[i] == PIXROUTE_FLOOR && outside[i] >= EVEN;
    }
    made = made && vision_find_blobs(&possible, 4, &parts) &&
           (odds = allocate_zeroed((size_t)parts.count, sizeof *odds));
    for (size_t i = 0; made && i < count; i++) {
        odds[parts.labels[i]] += outside[i];
    }
    for (int part = 1; made && part < parts.count; part++) {
        vision_blob blob = parts.items[part];
        odds[part] = reaches_edge(blob, &possible) || odds[part] / blob.area > COURTYARD;
    }
    for (size_t i = 0; made && i < count; i++) {
        labels[i] = parts.labels[i] && odds[parts.labels[i]] > 0 ? PIXROUTE_OUTSIDE : labels[i];
    }
    free(odds);
    vision_blobs_free(&parts);
    pixroute_image_free(&possible);
    return made;
}

/* A patch of floor that borders more on the outside than on walls is the ground before a door. */
static bool label_forecourts(image *labels) {
    image open;
    vision_blobs patches = {};
    int *exposure = nullptr;
    bool made = select_range(labels, PIXROUTE_FLOOR, PIXROUTE_FLOOR, &open) &&
                vision_find_blobs(&open, 4, &patches) &&
                (exposure = allocate_zeroed((size_t)patches.count, sizeof *exposure));
    size_t count = made ? pixel_count(labels) : 0, width = (size_t)labels->width;
    for (size_t i = width; i + width < count; i++) {
        const uint8_t around[] = {labels->pixels[i - 1], labels->pixels[i + 1],
                                  labels->pixels[i - width], labels->pixels[i + width]};
        if (open.pixels[i] && (around[0] & around[1] & around[2] & around[3]) != PIXROUTE_FLOOR) {
            exposure[patches.labels[i]] += memchr(around, PIXROUTE_OUTSIDE, sizeof around) ? 1 : -1;
        }
    }
    for (size_t i = 0; i < count; i++) {
        labels->pixels[i] = exposure[patches.labels[i]] > 0 ? PIXROUTE_OUTSIDE : labels->pixels[i];
    }
    free(exposure);
    vision_blobs_free(&patches);
    pixroute_image_free(&open);
    return made;
}

static bool label_obstacles(plan_cells *cells) {
    image things;
    bool made =
        select_range(&cells->odds[SURFACE_OBSTACLE], SURE_OBSTACLE, 255, &things) &&
        vision_morphology(&things, VISION_OPEN, cells_in(cells, SMALLEST_OBSTACLE), &things);
    for (size_t i = 0, count = pixel_count(&things); made && i < count; i++) {
        uint8_t *label = &cells->labels.pixels[i];
        *label = things.pixels[i] && *label == PIXROUTE_FLOOR ? PIXROUTE_OBSTACLE : *label;
    }
    pixroute_image_free(&things);
    return made && close_gaps(cells, PIXROUTE_OBSTACLE, PIXROUTE_OBSTACLE);
}

/* Scraps of floor behind furniture are no place to move a point to. */
static bool fill_pockets(plan_cells *cells) {
    image open;
    vision_blobs pieces = {};
    bool made = select_range(&cells->labels, PIXROUTE_WALKABLE, 255, &open) &&
                vision_find_blobs(&open, 4, &pieces);
    double smallest = SMALLEST_FLOOR_AREA * cells->per_metre * cells->per_metre;
    for (size_t i = 0, count = pixel_count(&open); made && i < count; i++) {
        if (pieces.labels[i] && pieces.items[pieces.labels[i]].area < smallest) {
            cells->labels.pixels[i] = PIXROUTE_OBSTACLE;
        }
    }
    vision_blobs_free(&pieces);
    pixroute_image_free(&open);
    return made;
}

/* Makes wall of the labels that the mask covers by at least `share` of 255. */
static void add_walls(const image *mask, int share, image *labels) {
    uint8_t *restrict label = labels->pixels;
    const uint8_t *cover = mask->pixels;
    for (size_t i = 0, count = pixel_count(labels); i < count; i++) {
        label[i] = cover[i] >= share ? PIXROUTE_WALL : label[i];
    }
}

static bool label_solid_walls(plan_cells *cells, const image *solid) {
    image cover = {};
    bool made = resample(solid, whole(solid), cells->labels.width, cells->labels.height, &cover);
    if (made) {
        add_walls(&cover, SOLID_COVER, &cells->labels);
    }
    pixroute_image_free(&cover);
    return made;
}

/* Replaces the labels by ones as fine as the solid walls, with their true edges. */
static bool sharpen(const image *solid, image *labels) {
    image fine;
    bool made = mask_like(&fine, solid) && enlarge_labels(labels, whole(&fine), &fine);
    if (made) {
        add_walls(solid, 255, &fine);
    }
    pixroute_image_free(labels);
    *labels = fine;
    return made;
}

static bool label_cells(const look *seen, double pixels_per_metre, const image *solid,
                        image *labels) {
    double split =
        clamp(floor(2 / seen->zoom), 1, pixel_count(&seen->ink) < 150000 ? FINEST_SPLIT : 1);
    plan_cells cells = {.per_metre = pixels_per_metre * seen->zoom / 2 * split};
    bool made =
        image_create(&cells.labels, (int)split * seen->ink.width, (int)split * seen->ink.height, 1);
    for (int i = 0; made && i < SURFACE_COUNT; i++) {
        made = i == SURFACE_FLOOR || i == SURFACE_ROAD ||
               (mask_like(&cells.odds[i], &cells.labels) &&
                vision_resize(&seen->odds[i], 0, 0, seen->ink.width, seen->ink.height,
                              VISION_LINEAR, &cells.odds[i]));
    }
    if (made) {
        label_walls(&cells);
    }

    made = made && (!solid->pixels || label_solid_walls(&cells, solid)) &&
           close_gaps(&cells, PIXROUTE_FAINT_WALL, PIXROUTE_WALL) && label_outside(&cells) &&
           label_forecourts(&cells.labels) && label_obstacles(&cells) && fill_pockets(&cells);
    for (int i = 0; i < SURFACE_COUNT; i++) {
        pixroute_image_free(&cells.odds[i]);
    }
    *labels = cells.labels;
    return made;
}

static bool label_plan(const image *picture, const look *seen, double pixels_per_metre,
                       image *labels) {
    image solid = {};
    look mended = *seen;
    mended.odds[SURFACE_OBSTACLE] = (image){};
    bool made = find_line_walls(seen, pixels_per_metre, &mended.odds[SURFACE_WALL]) &&
                image_copy(&mended.odds[SURFACE_OBSTACLE], &seen->odds[SURFACE_OBSTACLE]) &&
                drop_phantoms(&mended, SURE_OBSTACLE) &&
                find_solid_walls(picture, &mended, pixels_per_metre, &solid) &&
                label_cells(&mended, pixels_per_metre, &solid, labels) &&
                (!solid.pixels || sharpen(&solid, labels));
    pixroute_image_free(&mended.odds[SURFACE_WALL]);
    pixroute_image_free(&mended.odds[SURFACE_OBSTACLE]);
    pixroute_image_free(&solid);
    if (!made) {
        pixroute_image_free(labels);
    }
    return made;
}

bool read_plan(const read_job *job) {
    pixroute_reading *reading = job->reading;
    if (!survey_closely(job->known, &job->picture->image, SUBJECT_PLAN, job->threads)) {
        return false;
    }
    const look *seen = best_look(job->known);
    reading->pixels_per_metre = guess_pixels_per_metre(seen);
    reading->grain = max_int(1, (int)(2 / seen->zoom));
    memset(reading->floor.pixels, PIXROUTE_OUTSIDE, pixel_count(&reading->floor));
    image *labels = &job->known->plan_floor;
    return (labels->pixels ||
            label_plan(&job->picture->image, seen, reading->pixels_per_metre, labels)) &&
           enlarge_labels(labels, seen->region, &reading->floor);
}
