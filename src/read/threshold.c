/* Readings by light and dark: `threshold`, and the source article's `edges`. */
#include "read/readers.h"
#include "vision.h"

/* A picture with this much of one exact tone was drawn, not photographed: its light is even. */
#define EVEN_LIGHT 0.3

/* Divides by the brightest nearby level, which on a photo is the paper's. */
static bool even_out_light(image *grey) {
    enum {
        SIDE = 96,
        REACH = 13,
        DIMMEST_PERCENT = 45
    };
    image small = {0}, paper = {0};
    bool made =
        thumbnail(grey, 4 * SIDE, &paper) && vision_morphology(&paper, VISION_DILATE, 5, &paper) &&
        thumbnail(&paper, SIDE, &small) && vision_morphology(&small, VISION_CLOSE, REACH, &small) &&
        vision_blur(&small, 0, 1.5);
    pixroute_image_free(&paper);
    int brightest = 1;
    for (size_t i = 0; made && i < pixel_count(&small); i++) {
        brightest = max_int(brightest, small.pixels[i]);
    }
    /* A wide dark area is not paper in a shadow. */
    for (size_t i = 0; made && i < pixel_count(&small); i++) {
        small.pixels[i] = (uint8_t)max_int(small.pixels[i], brightest * DIMMEST_PERCENT / 100 + 1);
    }
    made = made && mask_like(&paper, grey) &&
           vision_resize(&small, 0, 0, small.width, small.height, VISION_LINEAR, &paper) &&
           vision_divide(grey, &paper);
    pixroute_image_free(&small);
    pixroute_image_free(&paper);
    return made;
}

/* Leaves the floor image 255 where it is light. */
static bool binarise(const read_job *job, int threshold) {
    image *grey = &job->reading->floor;
    int level = threshold;
    if ((threshold == PIXROUTE_THRESHOLD_ADAPTIVE && !even_out_light(grey)) ||
        !vision_threshold(grey, &level)) {
        return false;
    }
    if (threshold == PIXROUTE_THRESHOLD_ADAPTIVE) {
        add_setting(job->reading, " --threshold adaptive");
    } else if (threshold == PIXROUTE_THRESHOLD_OTSU) {
        add_setting(job->reading, " --threshold otsu");
    } else {
        add_setting(job->reading, " --threshold %d", level);
    }
    return true;
}

static double light_share(const image *mask) {
    int light = 0;
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        light += *sample_pixel(mask, i) != 0;
    }
    return (double)light / SAMPLE_COUNT;
}

/* A point this near to the light side is a slip onto a wall, not a sign that dark is floor. */
static bool lies_deep_in_dark(const image *mask, point place, double depth) {
    for (int i = 0; i < 17; i++) {
        point near = moved(place, heading_vector(i * M_PI / 4),
                           i < 8    ? depth
                           : i < 16 ? depth / 2
                                    : 0);
        if (*pixel_under(mask, near)) {
            return false;
        }
    }
    return true;
}

static bool dark_is_floor(const read_job *job) {
    const image *mask = &job->reading->floor;
    double light = light_share(mask);
    /* Where dark is the ground, any point on it counts. Lines on a light ground are usually walls.
     */
    double depth = light < 0.35 ? 0 : clamp(diagonal(mask) / 500, 2, 6);
    size_t asked = 0, dark = 0;
    for (size_t i = 0; i < job->options->point_count && asked < 200; i++) {
        point place = job->options->points[i];
        if (!on_mark(&job->picture->image, place, NULL)) {
            asked++;
            dark += lies_deep_in_dark(mask, place, depth);
        }
    }
    return asked == 0 ? light < 0.2 : dark * 4 > asked * 3 && light > 0;
}

/* The floor is 255, so opening the obstacles is closing it, and the reverse. */
static bool tidy(const read_job *job, bool invert) {
    const pixroute_read_options *options = job->options;
    image *floor = &job->reading->floor;
    uint8_t *pixels = floor->pixels;
    for (size_t i = 0, count = invert ? pixel_count(floor) : 0; i < count; i++) {
        pixels[i] = (uint8_t)~pixels[i];
    }
    if (options->open > 0) {
        add_setting(job->reading, " --open %d", options->open);
    }
    if (options->close > 0) {
        add_setting(job->reading, " --close %d", options->close);
    }
    return (options->open <= 1 || vision_morphology(floor, VISION_CLOSE, options->open, floor)) &&
           (options->close <= 1 || vision_morphology(floor, VISION_OPEN, options->close, floor));
}

bool read_threshold(const read_job *job) {
    const pixroute_read_options *options = job->options;
    const image *picture = &job->picture->image;
    int threshold = options->threshold;
    if (threshold == PIXROUTE_THRESHOLD_AUTO) {
        threshold = job->known->common.shares[0] > EVEN_LIGHT ? PIXROUTE_THRESHOLD_OTSU
                                                              : PIXROUTE_THRESHOLD_ADAPTIVE;
    }
    if (!vision_convert(picture, &job->reading->floor) || !binarise(job, threshold)) {
        return false;
    }
    /* Someone who names the level means it as written: light is floor unless they say --invert. */
    bool invert =
        options->invert || (options->threshold == PIXROUTE_THRESHOLD_AUTO && dark_is_floor(job));
    if (invert) {
        add_setting(job->reading, " --invert");
    }
    return tidy(job, invert);
}

bool read_edges(const read_job *job) {
    image *floor = &job->reading->floor;
    int threshold = job->options->threshold;
    if (job->options->invert) {
        add_setting(job->reading, " --invert");
    }
    return vision_convert(&job->picture->image, floor) && vision_blur(floor, 5, 0.5) &&
           binarise(job,
                    threshold == PIXROUTE_THRESHOLD_AUTO ? PIXROUTE_THRESHOLD_OTSU : threshold) &&
           vision_morphology(floor, VISION_GRADIENT, 3, floor) &&
           vision_morphology(floor, VISION_CLOSE, 3, floor) && tidy(job, !job->options->invert);
}
