/* Readings by light and dark: `threshold`, and the source article's `edges`. */
#include "read/readers.h"
#include "vision.h"

/* A picture with this much in its main tones was drawn or scanned: its light is even. */
constexpr double EVEN_LIGHT = 0.7;

constexpr int ABOVE_UNKNOWN_GREY = 229;

/* Divides by the brightest nearby level, which on a photo is the paper's. */
static bool even_out_light(image *grey) {
    constexpr int SIDE = 96;
    constexpr int REACH = 13;
    constexpr int DIMMEST_PERCENT = 45;
    image small = {}, paper = {};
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

/* Well above the grain of the calmest parts of the picture. */
static int least_contrast(const image *lightest, const image *darkest) {
    double ranges[256] = {};
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        ranges[abs(*sample_pixel(lightest, i) - *sample_pixel(darkest, i))]++;
    }
    return clamp_int(4 * percentile(ranges, 0.25), 18, 60);
}

/* Otsu's threshold, and with it the lines that are too thin or too blurred to reach that level:
 * what goes a quarter of the way from the paper to the darkest pixel near it. Half way would
 * leave a gap where a faint line meets a strong one. */
static bool threshold_locally(image *grey) {
    int window = max_int(7, (int)(diagonal(grey) / 300) | 1), level = -1;
    image lines = {}, lightest = {}, darkest = {};
    bool made = image_copy(&lines, grey) && vision_blur(&lines, 0, window / 12.0) &&
                mask_like(&lightest, grey) && mask_like(&darkest, grey) &&
                vision_morphology(&lines, VISION_CLOSE, window, &lightest) &&
                vision_morphology(&lines, VISION_ERODE, window, &darkest) &&
                vision_threshold(grey, &level);
    int least = made ? least_contrast(&lightest, &darkest) : 0;
    uint8_t *restrict floor = grey->pixels;
    const uint8_t *highs = lightest.pixels, *lows = darkest.pixels, *levels = lines.pixels;
    for (size_t i = 0, count = made ? pixel_count(grey) : 0; i < count; i++) {
        int high = highs[i], low = lows[i];
        int depth = high - levels[i];
        bool is_line = (high - low >= least) & (3 * depth >= 2 * least) & (4 * depth > high - low);
        floor[i] = is_line ? 0 : floor[i];
    }
    pixroute_image_free(&lines);
    pixroute_image_free(&lightest);
    pixroute_image_free(&darkest);
    return made;
}

/* Leaves the floor image 255 where it is light. */
static bool binarise(const read_job *job, int threshold) {
    image *grey = &job->reading->floor;
    int level = threshold;
    if (threshold == PIXROUTE_THRESHOLD_ADAPTIVE) {
        add_setting(job->reading, " --threshold adaptive");
        return even_out_light(grey) && threshold_locally(grey);
    }
    if (threshold == PIXROUTE_THRESHOLD_OTSU) {
        add_setting(job->reading, " --threshold otsu");
    } else {
        add_setting(job->reading, " --threshold %d", level);
    }
    return vision_threshold(grey, &level);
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
    size_t asked = job->ground_count, dark = 0;
    for (size_t i = 0; i < asked; i++) {
        dark += lies_deep_in_dark(mask, job->ground[i], depth);
    }
    /* One point alone on a line is more likely an exit in a wall. */
    return asked == 0 ? light > 0 && light < 0.1
                      : dark * 4 > asked * 3 && (asked > 1 || depth == 0) && light > 0;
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

static int likeliest_threshold(const palette *common) {
    if (is_robot_map(common)) {
        return ABOVE_UNKNOWN_GREY;
    }
    return common->shares[0] + common->shares[1] > EVEN_LIGHT ? PIXROUTE_THRESHOLD_OTSU
                                                              : PIXROUTE_THRESHOLD_ADAPTIVE;
}

bool read_threshold(const read_job *job) {
    const pixroute_read_options *options = job->options;
    const image *picture = &job->picture->image;
    int threshold = options->threshold == PIXROUTE_THRESHOLD_AUTO
                        ? likeliest_threshold(&job->known->common)
                        : options->threshold;
    if (!vision_convert(picture, &job->reading->floor) || !binarise(job, threshold)) {
        return false;
    }
    /* Someone who names the level means it as written: light is floor unless they say --invert. */
    bool may_invert =
        options->threshold == PIXROUTE_THRESHOLD_AUTO && !is_robot_map(&job->known->common);
    bool invert = options->invert || (may_invert && dark_is_floor(job));
    if (invert && !options->invert) {
        job->reading->note =
            "Dark was taken as the floor. If it is the walls, move the points off them.";
    }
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
