#include "read/survey.h"

#include "vision.h"

/* Sizes of a look, in the network's pixels. Its time is in proportion. */
constexpr double GLANCE_PIXELS = 140e3;
constexpr double SMALLEST_ALLOWANCE = 300e3; /* for the close look; a larger picture gets more */
constexpr double LARGEST_LOOK = 3e6;
constexpr double STREET_PIXELS = 900e3;

/* A look this many octaves off the trained scale is good enough; a second one, the wider. */
constexpr double NEAR_ENOUGH = 0.3;
constexpr double WORTH_A_THIRD_LOOK = 0.55;

constexpr double DOOR_METRES = 0.85;

/* The middle width of the doorways, in the look's pixels; 0 when there are too few to go by. */
static bool measure_doors(const look *seen, double *width) {
    image doorways = {};
    vision_blobs blobs = {};
    double widths[256] = {};
    int count = 0;
    bool made = select_range(&seen->odds[SURFACE_DOORWAY], 150, 255, &doorways) &&
                vision_find_blobs(&doorways, 8, &blobs);
    for (int i = 1; i < blobs.count; i++) {
        int length = max_int(blobs.items[i].width, blobs.items[i].height);
        count += length >= 3;
        widths[min_int(2 * length, 255)] += length >= 3;
    }
    pixroute_image_free(&doorways);
    vision_blobs_free(&blobs);
    *width = count >= 3 ? percentile(widths, 0.5) : 0;
    return made;
}

/* The network's own guess at the scale is drawn towards the usual one, so the doors have a say. */
static bool look_and_measure(const image *picture, rectangle region, double zoom, int threads,
                             look *seen) {
    double door = 0;
    look_free(seen);
    if (!take_look(picture, region, zoom, threads, seen) || !measure_doors(seen, &door)) {
        look_free(seen);
        return false;
    }
    if (door > 0) {
        seen->octaves = (seen->octaves + log2(door / DOOR_METRES / TRAINED_PIXELS_PER_METRE)) / 2;
    }
    return true;
}

bool survey_glance(survey *known, const image *picture, int threads) {
    double zoom = lesser(2, sqrt(GLANCE_PIXELS / (double)pixel_count(picture)));
    return known->glance.ink.pixels ||
           look_and_measure(picture, whole(picture), zoom, threads, &known->glance);
}

double guess_pixels_per_metre(const look *seen) {
    return TRAINED_PIXELS_PER_METRE * exp2(seen->octaves) / seen->zoom;
}

/* What is not outside, with enough round it to tell that the rest is. */
static rectangle building_in(const look *seen, const image *picture, double margin) {
    const image *outside = &seen->odds[SURFACE_OUTSIDE];
    int left = outside->width, right = -1, top = outside->height, bottom = -1;
    for (int y = 0; y < outside->height; y++) {
        for (int x = 0; x < outside->width; x++) {
            if (*pixel_at(outside, x, y) < 100 && *pixel_at(&seen->ink, x, y) > 40) {
                left = min_int(left, x);
                right = max_int(right, x);
                top = min_int(top, y);
                bottom = y;
            }
        }
    }
    if (right < 0) {
        return seen->region;
    }
    double cell = 2 / seen->zoom;
    rectangle region = {(int)clamp(seen->region.x + left * cell - margin, 0, picture->width - 1),
                        (int)clamp(seen->region.y + top * cell - margin, 0, picture->height - 1), 0,
                        0};
    region.width =
        (int)clamp(seen->region.x + (right + 1) * cell + margin, region.x + 1, picture->width) -
        region.x;
    region.height =
        (int)clamp(seen->region.y + (bottom + 1) * cell + margin, region.y + 1, picture->height) -
        region.y;
    return region;
}

static double allowance(const image *picture) {
    return lesser(LARGEST_LOOK, SMALLEST_ALLOWANCE + 0.4 * (double)pixel_count(picture));
}

static bool focus_on_plan(survey *known, const image *picture, int threads) {

    double left = allowance(picture);
    for (int round = 0; round < 2; round++) {
        const look *seen = best_look(known);
        double scale = guess_pixels_per_metre(seen);
        rectangle region = building_in(seen, picture, 1.2 * scale);
        double zoom = lesser(TRAINED_PIXELS_PER_METRE / scale, 2.5);
        zoom = lesser(zoom, sqrt(allowance(picture) / region.width / region.height));
        left -= region.width * zoom * region.height * zoom;
        if (fabs(log2(zoom / seen->zoom)) < (round == 0 ? NEAR_ENOUGH : WORTH_A_THIRD_LOOK) ||
            left < -allowance(picture) / 4) {
            break;
        }
        if (!look_and_measure(picture, region, zoom, threads, &known->close)) {
            return false;
        }
    }
    return true;
}

bool survey_closely(survey *known, const image *picture, subject expected, int threads) {
    if (known->close_subject == expected) {
        return true;
    }
    look_free(&known->close);
    pixroute_image_free(&known->plan_floor);
    /* Street maps are drawn to be read at their own size. */
    double street_zoom =
        lesser(1, sqrt(lesser(STREET_PIXELS, allowance(picture)) / (double)pixel_count(picture)));
    bool done = survey_glance(known, picture, threads) &&
                (expected == SUBJECT_PLAN
                     ? focus_on_plan(known, picture, threads)
                     : take_look(picture, whole(picture), street_zoom, threads, &known->close));
    known->close_subject = done ? expected : SUBJECT_COUNT;
    return done;
}

void survey_destroy(survey *known) {
    if (known) {
        look_free(&known->glance);
        look_free(&known->close);
        pixroute_image_free(&known->plan_floor);
        free(known);
    }
}
