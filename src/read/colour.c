/* The floor is the colours under the user's points; on a street map, the roads as well. */
#include <string.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "read/readers.h"
#include "vision.h"

constexpr int MOST_COLOURS = 16;
constexpr int TIGHTEST = 5;
constexpr int LOOSEST = 48;
constexpr int OTHER_SIDE =
    60; /* a point this much darker or lighter than the rest has slipped onto a wall */
constexpr int SAME_SHADE =
    22; /* a patch of another hue but the floor's shade is likely paint on the floor */
constexpr int RARE = 100; /* a label, for colours that are neither floor nor common */

constexpr double COMMON_SHARE = 0.015;
constexpr double LARGEST_LABEL = 0.12; /* of the diagonal */
constexpr int LARGEST_WITH_LABELS = 16000000;

typedef struct floor_colours {
    colour items[MOST_COLOURS];
    int count, tolerance;
} floor_colours;

static int gap_to_floor(const floor_colours *floor, colour value) {
    int gap = 255;
    for (int i = 0; i < floor->count; i++) {
        gap = min_int(gap, colour_gap(value, floor->items[i]));
    }
    return gap;
}

static void add_colour(floor_colours *floor, colour value) {
    if (floor->count < MOST_COLOURS && gap_to_floor(floor, value) > TIGHTEST) {
        floor->items[floor->count++] = value;
    }
}

static double share_like(const palette *common, colour value) {
    double share = 0;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        share += colour_gap(common->colours[i], value) <= 20 ? common->shares[i] : 0;
    }
    return share;
}

/* With nothing to go by: the commonest colour, unless it is a dark void round a lighter one. */
static colour likeliest_floor(const read_job *job) {
    const palette *common = &job->known->common;
    const image *picture = &job->picture->image;
    bool at_corners = colour_gap(colour_at(picture, 0, 0), common->colours[0]) < 20 &&
                      colour_gap(colour_at(picture, picture->width - 1, picture->height - 1),
                                 common->colours[0]) < 20;
    bool is_void = at_corners && common->shares[1] > 0.1 &&
                   (job->picture->alpha.pixels ||
                    brightness(common->colours[0]) < brightness(common->colours[1]));
    return common->colours[is_void];
}

static void learn_from_points(const read_job *job, floor_colours *floor) {
    colour found[MOST_EVIDENCE];
    int count = (int)job->ground_count, best = 0;
    for (int i = 0; i < count; i++) {
        found[i] = colour_around(&job->picture->image, job->ground[i]);
    }
    double most = 0;
    for (int i = 0; i < count; i++) {
        double votes =
            0.5 * share_like(&job->known->common, found[i]) + 0.45 * brightness(found[i]) / 255;
        for (int other = 0; other < count; other++) {
            votes += abs(brightness(found[i]) - brightness(found[other])) < OTHER_SIDE / 2;
        }
        best = votes > most ? i : best;
        most = greater(most, votes);
    }
    for (int i = 0; i < count; i++) {
        /* Between two greys, less is enough: a robot map's unknown space is only a little darker.
         */
        bool both_grey = colourfulness(found[i]) < 8 && colourfulness(found[best]) < 8;
        if (abs(brightness(found[i]) - brightness(found[best])) <
            (both_grey ? OTHER_SIDE / 2 : OTHER_SIDE)) {
            add_colour(floor, found[i]);
        }
    }
}

/* Half way to the nearest other colour that much of the picture has. On a photo or a texture,
 * there is no gap between them, and so no limit but the loosest. */
static int choose_tolerance(const image *picture, const floor_colours *floor) {
    int counts[256 + 4] = {};
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        int gap = gap_to_floor(floor, colour_of(picture, sample_pixel(picture, i)));
        for (int spread = 0; spread < 4; spread++) {
            counts[gap + spread]++;
        }
    }
    for (int gap = TIGHTEST + 2, lowest = counts[TIGHTEST]; gap < 2 * LOOSEST; gap++) {
        lowest = min_int(lowest, counts[gap]);
        if (counts[gap] > COMMON_SHARE * SAMPLE_COUNT && counts[gap] > 3 * lowest) {
            return max_int(TIGHTEST, gap / 2);
        }
    }
    return LOOSEST;
}

static uint8_t label_for(const floor_colours *floor, const palette *common, colour value) {
    if (gap_to_floor(floor, value) <= floor->tolerance) {
        return PIXROUTE_FLOOR;
    }
    for (int i = 0; i < floor->count; i++) {
        if (abs(brightness(value) - brightness(floor->items[i])) < SAME_SHADE &&
            colour_gap(value, floor->items[i]) > SAME_SHADE && share_like(common, value) < 0.05) {
            return PIXROUTE_OBSTACLE;
        }
    }
    return share_like(common, value) < COMMON_SHARE ? RARE : PIXROUTE_WALL;
}

typedef struct labelling {
    const read_job *job;
    const floor_colours *floor;
    uint8_t *known; /* for each worker, by colour: the label with its lowest bit flipped, or 0 */
} labelling;

/* Each colour is judged once, to six bits a channel. */
static void label_row(void *context, size_t y, int worker) {
    const labelling *work = context;
    const image picture = work->job->picture->image;
    const uint8_t *pixel = pixel_at(&picture, 0, (int)y);
    uint8_t *known = work->known + (size_t)worker * COLOUR_BINS;
    uint8_t *restrict labels = pixel_at(&work->job->reading->floor, 0, (int)y);
    for (int x = 0; x < picture.width; x++, pixel += picture.channels) {
        colour value = colour_of(&picture, pixel);
        uint8_t *label = &known[colour_bin(value)];
        if (!*label) {
            colour middle = {(value.red & 252) | 2, (value.green & 252) | 2,
                             (value.blue & 252) | 2};
            *label = label_for(work->floor, &work->job->known->common, middle) ^ 1;
        }
        labels[x] = *label ^ 1;
    }
}

static bool label_pixels(const read_job *job, const floor_colours *floor) {
    labelling work = {job, floor, allocate_zeroed((size_t)job->threads, COLOUR_BINS)};
    if (!work.known) {
        return false;
    }
    parallel_for(job->threads, (size_t)job->picture->image.height, label_row, &work);
    free(work.known);
    return true;
}

/* A small patch of a rare colour with floor on both sides is a label or a pin on the floor. */
static bool find_labels(image *floor) {
    image rare = {}, spanned = {};
    vision_blobs blobs = {};
    double size = diagonal(floor);
    bool wanted = pixel_count(floor) <= LARGEST_WITH_LABELS &&
                  memchr(floor->pixels, RARE, pixel_count(floor));
    bool made =
        !wanted ||
        (select_range(floor, RARE, RARE, &rare) && vision_find_blobs(&rare, 8, &blobs) &&
         select_range(floor, PIXROUTE_FLOOR, PIXROUTE_FLOOR, &spanned) &&
         vision_morphology(&spanned, VISION_CLOSE, clamp_int((int)(size / 22), 3, 61), &spanned));
    for (size_t i = 0, count = pixel_count(floor); made && i < count; i++) {
        if (floor->pixels[i] == RARE) {
            vision_blob blob = wanted ? blobs.items[blobs.labels[i]] : (vision_blob){};
            bool is_label = wanted && spanned.pixels[i] && min_int(blob.width, blob.height) > 2 &&
                            max_int(blob.width, blob.height) < LARGEST_LABEL * size;
            floor->pixels[i] = is_label ? PIXROUTE_FAINT_WALL : PIXROUTE_WALL;
        }
    }
    vision_blobs_free(&blobs);
    pixroute_image_free(&rare);
    pixroute_image_free(&spanned);
    return made;
}

bool read_colour(const read_job *job) {
    const pixroute_read_options *options = job->options;
    floor_colours floor = {};
    bool streets = false;
    if (!shows_streets(job, &streets)) {
        return false;
    }
    for (size_t i = 0; i < options->floor_colour_count; i++) {
        add_colour(&floor, options->floor_colours[i]);
    }
    learn_from_points(job, &floor);
    if (floor.count == 0 && !streets) {
        add_colour(&floor, likeliest_floor(job));
    }
    /* On a street map, a point beside the road must not make all the land floor. */
    int kept = 0;
    for (int i = 0; i < floor.count; i++) {
        colour value = floor.items[i];
        bool is_land =
            colour_gap(value, job->known->common.colours[0]) <= TIGHTEST && brightness(value) < 250;
        if (!streets || !is_land || (size_t)i < options->floor_colour_count) {
            floor.items[kept++] = value;
        }
    }
    floor.count = kept;
    for (size_t i = 0; i < options->floor_colour_count && i < MOST_COLOURS; i++) {
        colour value = options->floor_colours[i];
        add_setting(job->reading, " --floor '#%02x%02x%02x'", value.red, value.green, value.blue);
    }
    floor.tolerance = choose_tolerance(&job->picture->image, &floor);
    job->reading->grain = 1 + (int)(diagonal(&job->picture->image) / 2000);
    return label_pixels(job, &floor) && (streets ? find_roads(job, options->floor_colour_count > 0)
                                                 : find_labels(&job->reading->floor));
}
