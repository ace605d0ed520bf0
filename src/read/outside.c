/* The margin round a maze is not a way through it. */
#include "read/readers.h"
#include "read/rolling.h"

constexpr int NARROW_GAP = 4; /* cells of the small copy */
constexpr int IN_DOUBT = 200; /* full-size floor that the disc may have swept */

constexpr double NEAR_INSIDE = 0.08; /* of the diagonal */

/* `widest` keeps the largest share of the picture that one flood's box has covered. */
static bool flood_from(image *floor, int x, int y, double *widest) {
    vision_blob flooded = {};
    bool done =
        *pixel_at(floor, x, y) != IN_DOUBT || vision_flood(floor, x, y, PIXROUTE_OUTSIDE, &flooded);
    *widest = greater(*widest, (double)flooded.width * flooded.height / (double)pixel_count(floor));
    return done;
}

/* The full-size pixels of a cell of the small copy. */
static rectangle pixels_of(const rolling *work, const image *floor, int x, int y) {
    const image *small = &work->small;
    int left = x * floor->width / small->width, top = y * floor->height / small->height;
    return (rectangle){left, top, (x + 1) * floor->width / small->width - left,
                       (y + 1) * floor->height / small->height - top};
}

static void doubt(image *floor, rectangle area) {
    for (int y = area.y; y < area.y + area.height; y++) {
        replace_value(&(image){area.width, 1, 1, pixel_at(floor, area.x, y)}, PIXROUTE_FLOOR,
                      IN_DOUBT);
    }
}

/* From a wall, in steps of `stride`: floor that ends at another wall within `most` is inside. */
static void plug_gap(uint8_t *wall, size_t stride, size_t most) {
    size_t steps = 1;
    while (steps <= most && wall[steps * stride] >= PIXROUTE_WALKABLE) {
        steps++;
    }
    for (size_t i = 1; steps <= most && i < steps; i++) {
        wall[i * stride] = PIXROUTE_FLOOR;
    }
}

/* In a maze finer than the small copy, the swept zone overlaps whole corridors. Closing the narrow
 * entrances keeps the flood out of them. */
static void plug_gaps(image *floor, rectangle area, int narrow) {
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = pixel_at(floor, 0, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            if (row[x] < PIXROUTE_WALKABLE) {
                plug_gap(&row[x], 1, (size_t)min_int(narrow, floor->width - 1 - x));
                plug_gap(&row[x], (size_t)floor->width,
                         (size_t)min_int(narrow, floor->height - 1 - y));
            }
        }
    }
}

static void mark_doubts(const rolling *work, image *floor, int narrow) {
    for (int plugging = 0; plugging < 2; plugging++) {
        for (int y = 0; y < work->small.height; y++) {
            for (int x = 0; x < work->small.width; x++) {
                size_t cell = zone_index(work, x, y);
                if (!plugging && work->zone.pixels[cell]) {
                    doubt(floor, pixels_of(work, floor, x, y));
                } else if (plugging && fabsf(work->to_disc[cell] - DISC) < 3) {
                    plug_gaps(floor, pixels_of(work, floor, x, y), narrow);
                }
            }
        }
    }
}

/* A margin may be thinner than a cell of the small copy. It runs along an edge, as the corridor in
 * the corner of a maze with no outer wall does not. */
static bool flood_from_corner(image *floor, int corner, int least_run, double *widest) {
    int x = corner % 2 * (floor->width - 1), y = corner / 2 * (floor->height - 1);
    bool across = true, down = true;
    for (int i = 0; i < least_run; i++) {
        across = across && *pixel_under(floor, (point){abs(x - i), y}) == IN_DOUBT;
        down = down && *pixel_under(floor, (point){x, abs(y - i)}) == IN_DOUBT;
    }
    return !(across || down) || flood_from(floor, x, y, widest);
}

/* At full size, the flood stops at the outer wall however thin it is. */
static bool flood_outside(const rolling *work, image *floor, double *widest) {
    const image *small = &work->small;
    int narrow = NARROW_GAP * floor->width / small->width;
    mark_doubts(work, floor, narrow);
    bool done = true;
    for (int i = 0; done && i < small->width * small->height; i++) {
        int x = i % small->width, y = i / small->width;
        done = work->to_disc[zone_index(work, x, y)] > DISC - 2 ||
               flood_from(floor, (2 * x + 1) * floor->width / (2 * small->width),
                          (2 * y + 1) * floor->height / (2 * small->height), widest);
    }
    for (int corner = 0; done && corner < 4; corner++) {
        done = flood_from_corner(floor, corner, 4 * narrow, widest);
    }
    replace_value(floor, IN_DOUBT, PIXROUTE_FLOOR);
    return done;
}

static bool points_belong_inside(const read_job *job) {
    const image *floor = &job->reading->floor;
    size_t count = job->options->point_count < 50 ? job->options->point_count : 50, astray = 0;
    for (size_t i = 0; i < count; i++) {
        point place = job->options->points[i], entrance;
        astray += *pixel_under(floor, place) == PIXROUTE_OUTSIDE &&
                  !pixroute_way_off(floor, place, NEAR_INSIDE * diagonal(floor), &entrance);
    }
    return astray == 0;
}

bool mark_outside(const read_job *job) {
    image *floor = &job->reading->floor;
    rolling work;
    bool done = roll_round_walls(floor, &work);
    if (work.inside > 0) {
        double widest = 0;
        done = flood_outside(&work, floor, &widest);
        /* Bays along the edge of a field of obstacles lead round nothing. */
        if (widest < work.inside / 2 || !points_belong_inside(job)) {
            replace_value(floor, PIXROUTE_OUTSIDE, PIXROUTE_FLOOR);
        }
    }
    rolling_free(&work);
    return done;
}
