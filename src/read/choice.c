/* Which reader suits a picture. The points play no part, so every command chooses alike. */
#include "read/readers.h"
#include "vision.h"

constexpr int SMALLEST_DRAWING =
    96; /* pixels on the longer side: below it, a picture is a grid of cells */
constexpr int INK = 70;
constexpr int SURE = 128;
constexpr int SAME_TONE = 16;
constexpr int PALE = 80;
constexpr int WIDEST_LINE = 11; /* cells; wider ink is a fill, or the table under a photo */

/* The share of a picture that its two main tones cover when it has no others. */
constexpr double TWO_TONE = 0.9995;
constexpr double MOSTLY_FLAT = 0.8;

constexpr double SURE_OF_PLAN = 0.7;

/* Shares of a plan's long strokes. */
constexpr double LEAST_WALLS = 0.35;
constexpr double LEAST_SWINGS = 0.015;

/* Of a plan's indoors, at most this much is as busy as a fine maze. */
constexpr double MOST_BUSY = 0.38;

static bool is_tiny(const image *picture) {
    return max_int(picture->width, picture->height) < SMALLEST_DRAWING ||
           min_int(picture->width, picture->height) < SMALLEST_DRAWING / 3;
}

static subject likeliest_subject(const look *seen) {
    int best = 0;
    for (int i = 1; i < SUBJECT_COUNT; i++) {
        best = seen->subjects[i] > seen->subjects[best] ? i : best;
    }
    return (subject)best;
}

static bool is_two_tone(const palette *common) {
    return common->shares[0] + common->shares[1] > TWO_TONE;
}

static bool is_colourless(const palette *common) {
    int most = 0;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        most = max_int(most, colourfulness(common->colours[i]));
    }
    return most < SAME_TONE / 2;
}

bool is_robot_map(const palette *common) {
    bool has_unknown = false, has_free = false;
    double share = 0;
    for (int i = 0; i < 3; i++) {
        bool present = common->shares[i] > 0;
        has_unknown = has_unknown ||
                      (present && colour_gap(common->colours[i], (colour){205, 205, 205}) <= 1);
        has_free =
            has_free || (present && colour_gap(common->colours[i], (colour){254, 254, 254}) == 0);
        share += common->shares[i];
    }
    return has_unknown && has_free && share > 0.97;
}

bool shows_streets(const read_job *job, bool *shows) {
    *shows = false;
    if (is_tiny(&job->picture->image) || is_two_tone(&job->known->common)) {
        return true;
    }
    bool done = survey_glance(job->known, &job->picture->image, job->threads);
    *shows = done && likeliest_subject(&job->known->glance) == SUBJECT_STREETS;
    return done;
}

/* Cells of ink that a plan reading lets the route cross, clear of walls and furniture: door
 * swings beside doorways, and lettering anywhere indoors. */
typedef struct symbols {
    int swings, lettering;
    int lines, walls; /* cells of long strokes, and those of them that are read as wall */
} symbols;

static bool count_symbols(const look *seen, symbols *found) {
    image near_door = {}, solid = {}, loose = {}, fills = {};
    vision_blobs blobs = {};
    bool made = select_range(&seen->odds[SURFACE_DOORWAY], SURE, 255, &near_door) &&
                vision_morphology(&near_door, VISION_DILATE, 21, &near_door) &&
                mask_like(&solid, &near_door) && select_range(&seen->ink, INK, 255, &loose) &&
                vision_find_blobs(&loose, 8, &blobs) && mask_like(&fills, &loose) &&
                vision_morphology(&loose, VISION_OPEN, WIDEST_LINE, &fills);
    size_t count = made ? pixel_count(&solid) : 0;
    for (size_t i = 0; i < count; i++) {
        solid.pixels[i] =
            seen->odds[SURFACE_WALL].pixels[i] + seen->odds[SURFACE_OBSTACLE].pixels[i] > 50;
    }
    made = made && vision_morphology(&solid, VISION_DILATE, 3, &solid);
    *found = (symbols){};
    for (size_t i = 0; made && i < count; i++) {
        vision_blob blob = blobs.items[blobs.labels[i]];
        bool is_loose = loose.pixels[i] && !solid.pixels[i];
        bool is_line =
            loose.pixels[i] && !fills.pixels[i] && min_int(blob.width, blob.height) >= 16;
        found->lines += is_line;
        found->walls += is_line && seen->odds[SURFACE_WALL].pixels[i] > SURE;
        found->swings += is_loose && near_door.pixels[i];
        found->lettering += is_loose && min_int(blob.width, blob.height) < 16;
    }
    vision_blobs_free(&blobs);
    pixroute_image_free(&near_door);
    pixroute_image_free(&solid);
    pixroute_image_free(&loose);
    pixroute_image_free(&fills);
    return made;
}

/* The share of the indoors that differs sharply from a few of the look's pixels away. It is taken
 * from the picture, since shrinking turns a fine maze into a plain grey floor. */
static double busy_share(const image *picture, const look *seen) {
    int indoors = 0, busy = 0;
    for (uint32_t i = 0; i < SAMPLE_COUNT / 4; i++) {
        point share = sample_share(i), step = {1 + i % 3, i / 3 % 3};
        point place = {seen->region.x + share.x * seen->region.width,
                       seen->region.y + share.y * seen->region.height};
        if (*sample_pixel(&seen->odds[SURFACE_OUTSIDE], i) < SURE) {
            indoors++;
            busy += colour_gap(colour_under(picture, place),
                               colour_under(picture, moved(place, step, 1 / seen->zoom))) > INK;
        }
    }
    return (double)busy / max_int(indoors, 1);
}

/* A bare drawing of walls and gaps gains nothing from the network, and is exact without it. */
static bool needs_plan_reader(const read_job *job, bool *needs) {
    symbols found;
    if (!survey_closely(job->known, &job->picture->image, SUBJECT_PLAN, job->threads) ||
        !count_symbols(best_look(job->known), &found)) {
        return false;
    }
    bool has_symbols =
        found.swings >= 12 || (!is_two_tone(&job->known->common) && found.lettering >= 30);
    /* With hardly a door or a wall found, the lines are more likely walls that were missed. */
    bool is_understood =
        found.walls > LEAST_WALLS * found.lines || found.swings > LEAST_SWINGS * found.lines;
    /* Scattered specks pass for lettering, and a fine maze for tiles. */
    bool is_pattern = 5 * found.lines <= found.lettering ||
                      busy_share(&job->picture->image, best_look(job->known)) > MOST_BUSY;
    *needs = has_symbols && is_understood && !is_pattern;
    return true;
}

/* Thin lines not far from the ground's own tone, as on graph paper or round the cells of a grid. */
static bool is_ruling(const image *picture, colour tone, colour ground) {
    if (colour_gap(tone, ground) > PALE) {
        return false;
    }
    int found = 0, thin = 0;
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        point share = sample_share(i),
              place = {share.x * picture->width, share.y * picture->height};
        if (colour_gap(colour_under(picture, place), tone) <= SAME_TONE / 2) {
            found++;
            thin +=
                colour_gap(colour_under(picture, plus(place, (point){3, 3})), tone) > SAME_TONE / 2;
        }
    }
    return 4 * thin > 3 * found;
}

typedef struct flat_tones {
    int count;
    double share;
    bool ruled;
} flat_tones;

static flat_tones find_flat_tones(const image *picture, const palette *common) {
    flat_tones found = {};
    for (int i = 0; i < PALETTE_SIZE; i++) {
        bool distinct = common->shares[i] > 0.02;
        for (int other = 0; other < i; other++) {
            distinct =
                distinct && colour_gap(common->colours[i], common->colours[other]) > SAME_TONE;
        }
        bool rules =
            distinct && i > 0 && is_ruling(picture, common->colours[i], common->colours[0]);
        found.count += distinct && !rules;
        found.share += distinct ? common->shares[i] : 0;
        found.ruled = found.ruled || rules;
    }
    return found;
}

bool choose_method(const read_job *job, pixroute_method *method) {
    const palette *common = &job->known->common;
    flat_tones tones = find_flat_tones(&job->picture->image, common);
    /* Three or more flat tones say more by colour than by light and dark. */
    *method = tones.count >= 3 && tones.share > 0.8 && !is_robot_map(common)
                  ? PIXROUTE_READ_COLOUR
                  : PIXROUTE_READ_THRESHOLD;
    if (is_tiny(&job->picture->image) || is_robot_map(common)) {
        return true;
    }
    if (!survey_glance(job->known, &job->picture->image, job->threads)) {
        return false;
    }
    const look *glance = &job->known->glance;
    subject seen = likeliest_subject(glance);
    bool is_plan = false;
    /* Ink on paper, however much blur or ruling makes it look like a game. */
    bool is_drawn = tones.count <= 2 && (tones.ruled || is_colourless(common));
    /* A threshold reads flat tones exactly, so it takes more than a guess to prefer the network. */
    bool may_be_plan =
        seen == SUBJECT_PLAN && (glance->subjects[seen] > SURE_OF_PLAN ||
                                 common->shares[0] + common->shares[1] < MOSTLY_FLAT);
    if (may_be_plan && !needs_plan_reader(job, &is_plan)) {
        return false;
    }
    if (is_plan) {
        *method = PIXROUTE_READ_PLAN;
    } else if (!is_two_tone(common) &&
               (seen == SUBJECT_STREETS || (seen == SUBJECT_GAME && !is_drawn))) {
        *method = PIXROUTE_READ_COLOUR;
    }
    return true;
}
