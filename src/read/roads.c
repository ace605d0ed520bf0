/* The network finds roads of any colour, and under labels, but only roughly. The colours that it
 * mostly calls road then give the exact edges, and those that it mostly does not are land. */
#include "base/memory.h"
#include "read/readers.h"
#include "vision.h"

/* Odds, of 255. */
enum {
    POSSIBLE_ROAD = 20,
    LIKELY_ROAD = 60,
    ROAD_UNDER_LABEL = 130,
    ROAD_COLOUR = 185, /* on average over a colour's pixels */
};

enum {
    DRAWN_OVER = 90,    /* in brightness, from the road's */
    SHORTEST_ROAD = 12, /* in the network's pixels */
    LONGEST_GAP = 16,
};

/* A colour with this share of the picture is a fill, not a letter or a blurred edge. */
#define FILL_SHARE 0.001

typedef struct tally {
    uint32_t pixels, odds;
} tally;

typedef struct bridging {
    const image *picture;
    image *floor;
    int shortest_road, longest_gap;
} bridging;

/* Along one line of pixels: a short gap between two long runs of road, with something of strong
 * contrast in it, is a railway, a pin or a word drawn over the road. */
static void bridge_line(const bridging *work, int x, int y, int dx, int dy) {
    const image *floor = work->floor;
    int run = 0, before = 0, gap = 0;
    for (; x >= 0 && x < floor->width && y < floor->height; x += dx, y += dy) {
        if (*pixel_at(floor, x, y) != PIXROUTE_FLOOR) {
            before = run ? run : before;
            gap = run ? 1 : gap + 1;
            run = 0;
        } else if (++run == work->shortest_road && before >= run && gap <= work->longest_gap) {
            int contrast = 0, road = brightness(colour_at(work->picture, x, y));
            for (int i = run; i < run + gap; i++) {
                contrast = max_int(
                    contrast,
                    abs(road - brightness(colour_at(work->picture, x - i * dx, y - i * dy))));
            }
            for (int i = run; contrast >= DRAWN_OVER && i < run + gap; i++) {
                *pixel_at(floor, x - i * dx, y - i * dy) = PIXROUTE_DOORWAY;
            }
        }
    }
}

static void bridge_gaps(const image *picture, double zoom, image *floor) {
    bridging work = {picture, floor, (int)(SHORTEST_ROAD / zoom), (int)(LONGEST_GAP / zoom)};
    for (int x = 0; x < floor->width; x++) {
        for (int dx = -1; dx <= 1; dx++) {
            bridge_line(&work, x, 0, dx, 1);
        }
    }
    for (int y = 0; y < floor->height; y++) {
        bridge_line(&work, 0, y, 1, 0);
        bridge_line(&work, 0, y, 1, 1);
        bridge_line(&work, floor->width - 1, y, -1, 1);
    }
    replace_value(floor, PIXROUTE_DOORWAY, PIXROUTE_FLOOR);
}

bool find_roads(const read_job *job, bool colours_given) {
    const image *picture = &job->picture->image;
    image *floor = &job->reading->floor, odds = {0};
    if (!survey_closely(job->known, picture, SUBJECT_STREETS, job->threads)) {
        return false;
    }
    const image *cells = &job->known->close.odds[SURFACE_ROAD];
    tally *colours = allocate_zeroed(COLOUR_BINS, sizeof *colours);
    bool made = colours && mask_like(&odds, floor) &&
                vision_resize(cells, 0, 0, cells->width, cells->height, VISION_LINEAR, &odds);
    for (uint32_t i = 0; made && i < 4 * SAMPLE_COUNT; i++) {
        tally *seen = &colours[colour_bin(colour_of(picture, sample_pixel(picture, i)))];
        *seen = (tally){seen->pixels + 1, seen->odds + *sample_pixel(&odds, i)};
    }
    for (size_t i = 0, count = made ? pixel_count(floor) : 0; i < count; i++) {
        tally seen = colours[colour_bin(
            colour_of(picture, picture->pixels + i * (size_t)picture->channels))];
        bool is_fill = seen.pixels > FILL_SHARE * 4 * SAMPLE_COUNT,
             matches = floor->pixels[i] == PIXROUTE_FLOOR;
        bool road_coloured = matches || (is_fill && seen.odds > ROAD_COLOUR * seen.pixels);
        int needed = matches && colours_given ? 0
                     : road_coloured          ? LIKELY_ROAD
                     : is_fill                ? 256
                                              : ROAD_UNDER_LABEL;
        bool is_possible =
            road_coloured || odds.pixels[i] >= (is_fill ? ROAD_UNDER_LABEL : POSSIBLE_ROAD);
        floor->pixels[i] = odds.pixels[i] >= needed ? PIXROUTE_FLOOR
                           : is_possible            ? PIXROUTE_FAINT_WALL
                                                    : PIXROUTE_WALL;
    }
    if (made) {
        bridge_gaps(picture, job->known->close.zoom, floor);
    }
    free(colours);
    pixroute_image_free(&odds);
    return made;
}
