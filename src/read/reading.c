#include <stdarg.h>
#include <string.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/status.h"
#include "read/readers.h"
#include "vision.h"

/* More threads than this only get in each other's way on the network's small layers. */
constexpr int MOST_THREADS = 8;

pixroute_read_options pixroute_default_read_options() {
    return (pixroute_read_options){.threshold = PIXROUTE_THRESHOLD_AUTO};
}

const char *pixroute_method_name(pixroute_method method) {
    static const char *const names[] = {"auto",   "plan", "threshold", "edges",
                                        "colour", "mask", "map"};
    return (size_t)method < COUNT_OF(names) ? names[method] : "unknown";
}

void add_setting(pixroute_reading *reading, const char *format, ...) {
    char setting[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(setting, sizeof setting, format, arguments);
    va_end(arguments);
    size_t used = strlen(reading->settings);
    if (used + strlen(setting) < sizeof reading->settings) {
        memcpy(reading->settings + used, setting, strlen(setting) + 1);
    }
}

static bool has_threshold_settings(const pixroute_read_options *options) {
    return options->threshold != PIXROUTE_THRESHOLD_AUTO || options->invert || options->open ||
           options->close;
}

static pixroute_status check_options(const pixroute_read_options *options, pixroute_error *error) {
    pixroute_method method = options->method;
    bool by_light = method == PIXROUTE_READ_THRESHOLD || method == PIXROUTE_READ_EDGES;
    const char *fault = nullptr;
    if ((unsigned)method >= PIXROUTE_READ_MAP || options->threshold < PIXROUTE_THRESHOLD_ADAPTIVE ||
        options->threshold > 255 || min_int(options->open, options->close) < 0 ||
        max_int(options->open, options->close) > PIXROUTE_MAX_MORPHOLOGY) {
        fault = "a reading's setting is out of range";
    } else if (has_threshold_settings(options) &&
               (options->floor_colour_count || (!by_light && method != PIXROUTE_READ_AUTO))) {
        fault = "--threshold, --invert, --open and --close go with --read threshold or edges; "
                "leave them out";
    } else if (options->floor_colour_count && method != PIXROUTE_READ_AUTO &&
               method != PIXROUTE_READ_COLOUR) {
        fault = "--floor goes with --read colour; leave one of them out";
    }
    for (size_t i = 0; i < options->point_count; i++) {
        fault = isfinite(options->points[i].x + options->points[i].y) ? fault
                                                                      : "a point is not a number";
    }
    return fault ? FAIL(error, PIXROUTE_BAD_ARGUMENT, "%s", fault) : PIXROUTE_OK;
}

/* What is transparent is the ground of a line drawing, but the void round a painted floor. */
static void block_transparency(const read_job *job) {
    const image *alpha = &job->picture->alpha;
    image *floor = &job->reading->floor;
    int painted = 0;
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        painted += *sample_pixel(alpha, i) >= 128 && *sample_pixel(floor, i) == PIXROUTE_FLOOR;
    }
    size_t on_ground = 0;
    for (size_t i = 0; i < job->options->point_count; i++) {
        on_ground += *pixel_under(alpha, job->options->points[i]) < 128;
    }
    if (painted > SAMPLE_COUNT / 20 && 2 * on_ground <= job->options->point_count) {
        for (size_t i = 0, count = pixel_count(floor); i < count; i++) {
            floor->pixels[i] = alpha->pixels[i] < 128 ? PIXROUTE_WALL : floor->pixels[i];
        }
    }
}

/* What `threshold` and `colour` share. */
static bool finish_by_points(const read_job *job) {
    if (job->picture->alpha.pixels) {
        block_transparency(job);
    }

    /* With no points to keep inside, someone who names the reading wants to see just that. */
    bool as_named = job->options->point_count == 0 && (job->options->method != PIXROUTE_READ_AUTO ||
                                                       has_threshold_settings(job->options));
    return make_marks_floor(job) &&
           (as_named || job->known->close_subject == SUBJECT_STREETS || mark_outside(job));
}

static bool run_reader(read_job *job) {
    image *floor = &job->reading->floor;
    int middle = PIXROUTE_WALKABLE - 1;
    switch (job->reading->method) {
    case PIXROUTE_READ_PLAN:
        return read_plan(job);
    case PIXROUTE_READ_THRESHOLD:
        return list_ground_points(job) && read_threshold(job) && finish_by_points(job);
    case PIXROUTE_READ_EDGES:
        return read_edges(job);
    case PIXROUTE_READ_COLOUR:
        return list_ground_points(job) && read_colour(job) && finish_by_points(job);
    case PIXROUTE_READ_MASK:
        return vision_convert(&job->picture->image, floor) && vision_threshold(floor, &middle);
    default:
        return vision_convert(&job->picture->floor, floor);
    }
}

static bool settle_method(const read_job *job, pixroute_method *method) {
    const pixroute_read_options *options = job->options;
    *method = options->method;
    if (*method == PIXROUTE_READ_AUTO) {
        *method = options->floor_colour_count       ? PIXROUTE_READ_COLOUR
                  : has_threshold_settings(options) ? PIXROUTE_READ_THRESHOLD
                  : job->picture->floor.pixels      ? PIXROUTE_READ_MAP
                                                    : PIXROUTE_READ_AUTO;
    }
    palette *common = &job->known->common;
    if (*method != PIXROUTE_READ_MAP && *method != PIXROUTE_READ_MASK && common->shares[0] == 0 &&
        !find_palette(&job->picture->image, common)) {
        return false;
    }
    if (*method == PIXROUTE_READ_AUTO && job->known->choice == PIXROUTE_READ_AUTO &&
        !choose_method(job, &job->known->choice)) {
        job->known->choice = PIXROUTE_READ_AUTO;
        return false;
    }
    *method = *method == PIXROUTE_READ_AUTO ? job->known->choice : *method;
    return true;
}

pixroute_status pixroute_read(const pixroute_picture *picture, const pixroute_read_options *options,
                              pixroute_reading *reading, pixroute_error *error) {
    TRY(check_options(options, error));
    if (!reading->survey) {
        if (!(reading->survey = allocate_zeroed(1, sizeof(survey)))) {
            return out_of_memory(error);
        }
        reading->survey->close_subject = SUBJECT_COUNT;
    }
    survey *known = reading->survey;
    *reading = (pixroute_reading){.floor = reading->floor, .survey = known, .grain = 1};
    read_job job = {picture, options, reading, known,
                    min_int(job_count(options->jobs), MOST_THREADS)};
    TRY(memory_status(settle_method(&job, &reading->method), error));
    add_setting(reading, "--read %s",
                pixroute_method_name(reading->method == PIXROUTE_READ_MAP ? PIXROUTE_READ_AUTO
                                                                          : reading->method));
    return memory_status((reading->floor.pixels || mask_like(&reading->floor, &picture->image)) &&
                             run_reader(&job),
                         error);
}

void pixroute_reading_free(pixroute_reading *reading) {
    pixroute_image_free(&reading->floor);
    survey_destroy(reading->survey);
    *reading = (pixroute_reading){};
}
