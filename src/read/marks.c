/* Coloured start and goal marks. */
#include "base/status.h"
#include "read/readers.h"
#include "vision.h"

constexpr int VIVID = 50;
constexpr int TINTED = 16;
constexpr int SAME_PAINT = 48;
constexpr int SAME_HUE = 28; /* degrees */
constexpr int REACHED = 128;

/* Of the picture's longer side, from the point. */
constexpr double LARGEST_MARK = 0.14;

static double hue_of(colour value) {
    return atan2(sqrt(3) * (value.green - value.blue), 2 * value.red - value.green - value.blue);
}

static bool has_hue(colour value, double hue, int least) {
    return colourfulness(value) >= least &&
           fabs(wrapped(hue_of(value) - hue)) < SAME_HUE * M_PI / 180;
}

/* A patch that runs out of the window is a wall, a road or a floor, not a mark. */
static bool stays_inside(const image *patch, rectangle window, const image *picture) {
    size_t area = 0;
    for (int y = 0; y < patch->height; y++) {
        for (int x = 0; x < patch->width; x++) {
            bool at_end = (x == 0 && window.x > 0) || (y == 0 && window.y > 0) ||
                          (x == patch->width - 1 && window.x + window.width < picture->width) ||
                          (y == patch->height - 1 && window.y + window.height < picture->height);
            if (*pixel_at(patch, x, y) == REACHED && (area++, at_end)) {
                return false;
            }
        }
    }
    return area * 10 <= pixel_count(picture) || area <= 4;
}

/* With `floor`, also makes the mark floor. */
static bool examine(const image *picture, point place, image *floor, bool *is_mark) {
    *is_mark = false;
    int x = column_under(picture, place), y = row_under(picture, place);
    colour paint = colour_at(picture, x, y);
    if (colourfulness(paint) < VIVID) {
        return true;
    }
    int reach = clamp_int((int)(LARGEST_MARK * max_int(picture->width, picture->height)), 2, 300);
    rectangle window = pixels_round(picture, (point){x, y}, (point){x, y}, reach);
    image patch;
    if (!image_create(&patch, window.width, window.height, 1)) {
        return false;
    }
    double hue = hue_of(paint);
    for (int i = 0; i < window.width * window.height; i++) {
        colour value = colour_at(picture, window.x + i % window.width, window.y + i / window.width);
        patch.pixels[i] =
            colour_gap(value, paint) < 20 || has_hue(value, hue, colourfulness(paint) / 3);
    }
    bool made = vision_flood(&patch, x - window.x, y - window.y, REACHED, nullptr);
    *is_mark = made && stays_inside(&patch, window, picture);
    /* Its blurred rim is floor too, but not the wall that it touches. */
    if (*is_mark && floor && (made = vision_morphology(&patch, VISION_DILATE, 3, &patch))) {
        for (int i = 0; i < window.width * window.height; i++) {
            int across = window.x + i % window.width, down = window.y + i / window.width;
            if (patch.pixels[i] == REACHED &&
                has_hue(colour_at(picture, across, down), hue, TINTED)) {
                *pixel_at(floor, across, down) = PIXROUTE_FLOOR;
            }
        }
    }
    pixroute_image_free(&patch);
    return made;
}

bool list_ground_points(read_job *job) {
    for (size_t i = 0; i < job->options->point_count && i < MOST_EVIDENCE; i++) {
        bool is_mark = false;
        if (!examine(&job->picture->image, job->options->points[i], nullptr, &is_mark)) {
            return false;
        }
        job->ground[job->ground_count] = job->options->points[i];
        job->ground_count += !is_mark;
    }
    return true;
}

bool make_marks_floor(const read_job *job) {
    bool made = true, any = job->ground_count < job->options->point_count;
    for (size_t i = 0; made && any && i < job->options->point_count && i < MOST_EVIDENCE; i++) {
        made = examine(&job->picture->image, job->options->points[i], &job->reading->floor,
                       &(bool){false});
    }
    return made;
}

/* The two largest blobs that are small enough to be marks; 0 where there is none. */
static void rank_blobs(const vision_blobs *blobs, const image *picture, int ranked[2]) {
    ranked[0] = ranked[1] = 0;
    for (int i = 1; i < blobs->count; i++) {
        vision_blob blob = blobs->items[i];
        if (max_int(blob.width, blob.height) >
            greater(2, 0.4 * max_int(picture->width, picture->height))) {
            continue;
        }
        if (!ranked[0] || blob.area > blobs->items[ranked[0]].area) {
            ranked[1] = ranked[0];
            ranked[0] = i;
        } else if (!ranked[1] || blob.area > blobs->items[ranked[1]].area) {
            ranked[1] = i;
        }
    }
}

static pixroute_status pick_mark(const vision_blobs *blobs, const int ranked[2], point *place,
                                 pixroute_error *error) {
    if (!ranked[0]) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "the picture has no mark of that colour; give the point as X,Y");
    }
    *place = vision_blob_middle(blobs, ranked[0]);
    if (ranked[1] && 2 * blobs->items[ranked[1]].area > blobs->items[ranked[0]].area) {
        point other = vision_blob_middle(blobs, ranked[1]);
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "there are marks of that colour at %g,%g and at %g,%g; give the point as X,Y",
                    place->x, place->y, other.x, other.y);
    }
    return PIXROUTE_OK;
}

pixroute_status pixroute_find_mark(const image *picture, colour wanted, point *place,
                                   pixroute_error *error) {
    image matches;
    vision_blobs blobs = {};
    int ranked[2] = {0, 0};
    bool made = mask_like(&matches, picture), vivid = colourfulness(wanted) >= VIVID;
    double hue = hue_of(wanted);
    /* The very colour first; failing that, any shade of its hue. */
    for (int round = 0;
         made && round < 1 + vivid && (!ranked[0] || blobs.items[ranked[0]].area < 4); round++) {
        for (size_t i = 0, count = pixel_count(picture); i < count; i++) {
            colour value = colour_of(picture, picture->pixels + i * (size_t)picture->channels);
            matches.pixels[i] =
                round ? has_hue(value, hue, VIVID + 20) : colour_gap(value, wanted) <= SAME_PAINT;
        }
        vision_blobs_free(&blobs);
        made = vision_find_blobs(&matches, 8, &blobs);
        rank_blobs(&blobs, picture, ranked);
    }
    pixroute_status status = made ? pick_mark(&blobs, ranked, place, error) : out_of_memory(error);
    vision_blobs_free(&blobs);
    pixroute_image_free(&matches);
    return status;
}
