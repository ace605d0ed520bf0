/* The network finds roads of any colour, and under labels, but only roughly. The colours that it
 * mostly calls road then give the exact edges, and those that it mostly does not are land. */
#include <string.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "read/readers.h"
#include "vision.h"

/* Odds, of 255. */
constexpr int POSSIBLE_ROAD = 20;
constexpr int LIKELY_ROAD = 60;
constexpr int ROAD_UNDER_LABEL = 130;
constexpr int ROAD_COLOUR = 185; /* on average over a colour's pixels */

constexpr int DRAWN_OVER = 90;    /* in brightness, from the road's */
constexpr int SHORTEST_ROAD = 12; /* in the network's pixels */
constexpr int LONGEST_GAP = 16;

/* A colour with a thousandth of the picture is a fill, not a letter or a blurred edge. */
constexpr int TALLIED_SAMPLES = 4 * SAMPLE_COUNT;
constexpr int LEAST_FILL_SAMPLES = TALLIED_SAMPLES / 1000;

typedef struct tally {
    uint32_t pixels, odds;
} tally;

typedef struct bridging {
    const image *picture;
    image *floor;
    int shortest_road, longest_gap;
} bridging;

/* A line of pixels, from the last of a run of road. */
typedef struct ray {
    int x, y, dx, dy;
} ray;

static bool is_road(const image *floor, ray line, int step) {
    int x = line.x + step * line.dx, y = line.y + step * line.dy;
    return x >= 0 && y >= 0 && x < floor->width && y < floor->height &&
           *pixel_at(floor, x, y) == PIXROUTE_FLOOR;
}

static bool is_long_road(const bridging *work, ray line, int first) {
    int length = 0;
    while (length < work->shortest_road && is_road(work->floor, line, first + length)) {
        length++;
    }
    return length == work->shortest_road;
}

static int brightness_along(const image *picture, ray line, int step) {
    return brightness(colour_at(picture, line.x + step * line.dx, line.y + step * line.dy));
}

/* A short gap between two long runs of road, with something of strong contrast in it, is a railway,
 * a pin or a word drawn over the road. */
static void bridge_from(const bridging *work, ray line) {
    int road = work->shortest_road, across = 1;
    /* A long run that starts within the longest gap covers one of these. */
    if (!is_road(work->floor, line, road) && !is_road(work->floor, line, 2 * road)) {
        return;
    }
    while (across <= work->longest_gap && !is_road(work->floor, line, across)) {
        across++;
    }
    if (!is_long_road(work, line, across) || !is_long_road(work, line, 1 - road)) {
        return;
    }
    int contrast = 0, level = brightness_along(work->picture, line, across + road - 1);
    for (int step = 1; step < across; step++) {
        contrast = max_int(contrast, abs(level - brightness_along(work->picture, line, step)));
    }
    for (int step = 1; contrast >= DRAWN_OVER && step < across; step++) {
        uint8_t *label = pixel_at(work->floor, line.x + step * line.dx, line.y + step * line.dy);
        *label = PIXROUTE_DOORWAY; /* not yet road, so that no bridge leads to another */
    }
}

static void bridge_gaps(const image *picture, double zoom, image *floor) {
    static const ray ways[] = {{.dx = 1}, {.dx = -1, .dy = 1}, {.dy = 1}, {.dx = 1, .dy = 1}};
    bridging work = {picture, floor, (int)(SHORTEST_ROAD / zoom), (int)(LONGEST_GAP / zoom)};
    for (int y = 0; y < floor->height; y++) {
        const uint8_t *row = pixel_at(floor, 0, y), *end = row + floor->width;
        for (const uint8_t *at = row; (at = memchr(at, PIXROUTE_FLOOR, (size_t)(end - at)));) {
            for (; at < end && *at == PIXROUTE_FLOOR; at++) {
                for (size_t i = 0; i < COUNT_OF(ways); i++) {
                    ray line = {(int)(at - row), y, ways[i].dx, ways[i].dy};
                    if (!is_road(floor, line, 1)) {
                        bridge_from(&work, line);
                    }
                }
            }
        }
    }
    replace_value(floor, PIXROUTE_DOORWAY, PIXROUTE_FLOOR);
}

typedef struct road_labelling {
    const read_job *job;
    const image *odds;
    const tally *colours;
    bool colours_given;
} road_labelling;

static void label_row(void *context, size_t y, int /*worker*/) {
    const road_labelling work = *(const road_labelling *)context;
    const image picture = work.job->picture->image;
    const uint8_t *pixel = pixel_at(&picture, 0, (int)y), *odds = pixel_at(work.odds, 0, (int)y);
    uint8_t *restrict labels = pixel_at(&work.job->reading->floor, 0, (int)y);
    for (int x = 0; x < picture.width; x++, pixel += picture.channels) {
        tally seen = work.colours[colour_bin(colour_of(&picture, pixel))];
        bool is_fill = seen.pixels > LEAST_FILL_SAMPLES, matches = labels[x] == PIXROUTE_FLOOR;
        bool road_coloured = matches || (is_fill && seen.odds > ROAD_COLOUR * seen.pixels);
        int needed = matches && work.colours_given ? 0
                     : road_coloured               ? LIKELY_ROAD
                     : is_fill                     ? 256
                                                   : ROAD_UNDER_LABEL;
        bool is_possible = road_coloured || odds[x] >= (is_fill ? ROAD_UNDER_LABEL : POSSIBLE_ROAD);
        labels[x] = odds[x] >= needed ? PIXROUTE_FLOOR
                    : is_possible     ? PIXROUTE_FAINT_WALL
                                      : PIXROUTE_WALL;
    }
}

bool find_roads(const read_job *job, bool colours_given) {
    const image *picture = &job->picture->image;
    image *floor = &job->reading->floor, odds = {};
    if (!survey_closely(job->known, picture, SUBJECT_STREETS, job->threads)) {
        return false;
    }
    const image *cells = &job->known->close.odds[SURFACE_ROAD];
    tally *colours = allocate_zeroed(COLOUR_BINS, sizeof *colours);
    bool made = colours && mask_like(&odds, floor) &&
                vision_resize(cells, 0, 0, cells->width, cells->height, VISION_LINEAR, &odds);
    for (uint32_t i = 0; made && i < TALLIED_SAMPLES; i++) {
        tally *seen = &colours[colour_bin(colour_of(picture, sample_pixel(picture, i)))];
        *seen = (tally){seen->pixels + 1, seen->odds + *sample_pixel(&odds, i)};
    }
    if (made) {
        parallel_for(job->threads, (size_t)floor->height, label_row,
                     &(road_labelling){job, &odds, colours, colours_given});
        bridge_gaps(picture, job->known->close.zoom, floor);
    }
    free(colours);
    pixroute_image_free(&odds);
    return made;
}
