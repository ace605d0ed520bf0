/* The margin round a maze is not a way through it. A large disc is rolled round the big walls, on
 * a small copy of the floor; what it sweeps is outside, if the walls held it off nearly all round.
 */
#include <string.h>

#include "base/memory.h"
#include "read/readers.h"
#include "vision.h"

enum {
    SIDE = 200,
    DISC = 24, /* radius: an entrance up to a quarter of the side keeps it out */
    PAD = DISC + 3,
    CLOSE_TOGETHER = 5,
    SWEPT = 128,
    IN_DOUBT = 200, /* full-size floor that the disc may have swept */
};

#define LEAST_WALLED 0.8
#define BIG_WALL 0.3     /* of the longest */
#define NEAR_INSIDE 0.08 /* of the diagonal */

typedef struct rolling {
    image small, zone; /* the zone is padded */
    float *to_wall, *to_disc;
} rolling;

static int long_side(vision_blob blob) {
    return max_int(blob.width, blob.height);
}

/* The longest of the blobs that are clear of the edge, and of those that reach it. */
static void find_longest(const vision_blobs *blobs, const image *walls, int longest[2]) {
    longest[0] = longest[1] = 0;
    for (int i = 1; i < blobs->count; i++) {
        int *length = &longest[reaches_edge(blobs->items[i], walls)];
        *length = max_int(*length, long_side(blobs->items[i]));
    }
}

/* On a photo, the dark things at the edge are the table, if there is a maze clear of them. */
static bool drop_surroundings(image *walls) {
    vision_blobs blobs;
    int longest[2];
    bool made = vision_find_blobs(walls, 8, &blobs);
    find_longest(&blobs, walls, longest);
    for (size_t i = 0; made && longest[0] > 0.55 * longest[1] && i < pixel_count(walls); i++) {
        walls->pixels[i] = reaches_edge(blobs.items[blobs.labels[i]], walls) ? 0 : walls->pixels[i];
    }
    vision_blobs_free(&blobs);
    return made;
}

/* Walls that lie close together count as one, so a broken line still holds the disc off. */
static bool draw_big_walls(rolling *work) {
    image walls, clusters = {0};
    vision_blobs blobs = {0};
    int longest[2];
    bool made = select_range(&work->small, 0, 252, &walls) && drop_surroundings(&walls) &&
                mask_like(&clusters, &walls) &&
                vision_morphology(&walls, VISION_DILATE, CLOSE_TOGETHER, &clusters) &&
                vision_find_blobs(&clusters, 8, &blobs);
    find_longest(&blobs, &walls, longest);
    memset(work->zone.pixels, 255, pixel_count(&work->zone));
    for (int i = 0; made && i < walls.width * walls.height; i++) {
        if (walls.pixels[i] &&
            long_side(blobs.items[blobs.labels[i]]) >= BIG_WALL * max_int(longest[0], longest[1])) {
            *pixel_at(&work->zone, PAD + i % walls.width, PAD + i / walls.width) = 0;
        }
    }
    vision_blobs_free(&blobs);
    pixroute_image_free(&walls);
    pixroute_image_free(&clusters);
    return made;
}

/* Leaves the zone SWEPT where the disc goes, and a little further to make up for the small copy. */
static bool roll_disc(rolling *work) {
    image *zone = &work->zone;
    size_t count = pixel_count(zone);
    if (!vision_distances(zone, work->to_wall)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        zone->pixels[i] = work->to_wall[i] > DISC ? 1 : 255;
    }
    if (!vision_flood(zone, 0, 0, 0) || !vision_distances(zone, work->to_disc)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        zone->pixels[i] = work->to_disc[i] <= DISC + 1.6F ? SWEPT : 0;
    }
    return true;
}

static bool is_walled_in(const rolling *work) {
    const uint8_t *zone = work->zone.pixels;
    int width = work->zone.width, rim = 0, walled = 0, inside = 0;
    for (int i = width; i < width * (work->zone.height - 1); i++) {
        bool on_rim =
            !zone[i] && (zone[i - 1] || zone[i + 1] || zone[i - width] || zone[i + width]);
        inside += !zone[i];
        rim += on_rim;
        walled += on_rim && work->to_wall[i] <= 3;
    }
    return inside > 0.1 * (double)pixel_count(&work->small) && walled >= LEAST_WALLED * rim;
}

static bool flood_from(image *floor, int x, int y) {
    return *pixel_at(floor, x, y) != IN_DOUBT || vision_flood(floor, x, y, PIXROUTE_OUTSIDE);
}

/* At full size, the flood stops at the outer wall however thin it is. */
static bool flood_outside(const rolling *work, image *floor) {
    const image *small = &work->small;
    for (int y = 0; y < floor->height; y++) {
        const uint8_t *zone = pixel_at(&work->zone, PAD, PAD + y * small->height / floor->height);
        uint8_t *row = pixel_at(floor, 0, y);
        for (int cell = 0; cell < small->width; cell++) {
            int end = zone[cell] ? (cell + 1) * floor->width / small->width : 0;
            for (int x = cell * floor->width / small->width; x < end; x++) {
                row[x] = row[x] == PIXROUTE_FLOOR ? IN_DOUBT : row[x];
            }
        }
    }
    bool done = true;
    for (int i = 0; done && i < small->width * small->height; i++) {
        int x = i % small->width, y = i / small->width;
        done = work->to_disc[(y + PAD) * work->zone.width + x + PAD] > DISC - 2 ||
               flood_from(floor, (2 * x + 1) * floor->width / (2 * small->width),
                          (2 * y + 1) * floor->height / (2 * small->height));
    }
    /* A margin may be thinner than a cell of the small copy. */
    for (int corner = 0; done && corner < 4; corner++) {
        done = flood_from(floor, corner % 2 * (floor->width - 1), corner / 2 * (floor->height - 1));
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
    rolling work = {0};
    bool done =
        thumbnail(floor, SIDE, &work.small) &&
        image_create(&work.zone, work.small.width + 2 * PAD, work.small.height + 2 * PAD, 1) &&
        (work.to_wall = allocate(2 * pixel_count(&work.zone), sizeof(float)));
    work.to_disc = done ? work.to_wall + pixel_count(&work.zone) : NULL;
    done = done && draw_big_walls(&work) && roll_disc(&work);
    if (done && is_walled_in(&work)) {
        done = flood_outside(&work, floor);
        if (!points_belong_inside(job)) {
            replace_value(floor, PIXROUTE_OUTSIDE, PIXROUTE_FLOOR);
        }
    }
    free(work.to_wall);
    pixroute_image_free(&work.small);
    pixroute_image_free(&work.zone);
    return done;
}
