#include "read/rolling.h"

#include <string.h>

#include "base/memory.h"
#include "read/pixels.h"

/* Cells. */
constexpr int SIDE = 200;
constexpr int CLOSE_TOGETHER = 5;

constexpr double LEAST_WALLED = 0.8;
constexpr double MOST_RAGGED = 0.05; /* of the picture */
constexpr double BIG_WALL = 0.3;     /* of the longest */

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

/* The cells of the edge's walls that lie between other cells of their row, or of their column. */
static int count_intrusions(const vision_blobs *blobs, const image *walls, bool by_rows) {
    int intrusions = 0;
    for (int line = 0; line < (by_rows ? walls->height : walls->width); line++) {
        int pending = -1;
        for (int at = 0; at < (by_rows ? walls->width : walls->height); at++) {
            int label =
                blobs->labels[by_rows ? line * walls->width + at : at * walls->width + line];
            bool surrounds = label && reaches_edge(blobs->items[label], walls);
            intrusions += !surrounds && pending > 0 ? pending : 0;
            pending = surrounds ? pending + (pending >= 0) : 0;
        }
    }
    return intrusions;
}

/* On a photo, the dark things at the edge are the table, if there is a maze clear of them and they
 * leave the shape of a sheet. The void round a game's level is ragged, and is its wall. */
static bool drop_surroundings(image *walls) {
    vision_blobs blobs;
    int longest[2];
    bool made = vision_find_blobs(walls, 8, &blobs);
    find_longest(&blobs, walls, longest);
    int ragged =
        made ? count_intrusions(&blobs, walls, true) + count_intrusions(&blobs, walls, false) : 0;
    bool is_table =
        longest[0] > 0.55 * longest[1] && ragged < MOST_RAGGED * (double)pixel_count(walls);
    for (size_t i = 0; made && is_table && i < pixel_count(walls); i++) {
        walls->pixels[i] = reaches_edge(blobs.items[blobs.labels[i]], walls) ? 0 : walls->pixels[i];
    }
    vision_blobs_free(&blobs);
    return made;
}

/* Walls that lie close together count as one, so a broken line still holds the disc off. */
static bool draw_big_walls(rolling *work) {
    image walls, clusters = {};
    vision_blobs blobs = {};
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

static bool roll_disc(rolling *work) {
    image *zone = &work->zone;
    size_t count = pixel_count(zone);
    if (!vision_distances(zone, work->to_wall)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        zone->pixels[i] = work->to_wall[i] > DISC ? 1 : 255;
    }
    if (!vision_flood(zone, 0, 0, 0, nullptr) || !vision_distances(zone, work->to_disc)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        zone->pixels[i] = work->to_disc[i] <= DISC + 1.6F;
    }
    return true;
}

static double share_walled_in(const rolling *work) {
    const uint8_t *zone = work->zone.pixels;
    int width = work->zone.width, rim = 0, walled = 0, inside = 0;
    for (int i = width; i < width * (work->zone.height - 1); i++) {
        bool on_rim =
            !zone[i] && (zone[i - 1] || zone[i + 1] || zone[i - width] || zone[i + width]);
        inside += !zone[i];
        rim += on_rim;
        walled += on_rim && work->to_wall[i] <= 3;
    }
    double share = inside / (double)pixel_count(&work->small);
    return share > 0.1 && walled >= LEAST_WALLED * rim ? share : 0;
}

/* Shrinking may drop the last rows and columns, and with them a wall on the picture's very edge. */
static bool shrink_floor(const image *floor, image *small) {
    if (!thumbnail(floor, SIDE, small)) {
        return false;
    }
    int strip = floor->width / small->width;
    for (int y = 0; y < floor->height; y++) {
        uint8_t *cells = pixel_at(small, 0, y * small->height / floor->height);
        for (int x = y < floor->height - strip ? floor->width - strip : 0; x < floor->width; x++) {
            if (*pixel_at(floor, x, y) < PIXROUTE_WALKABLE) {
                cells[x * small->width / floor->width] = PIXROUTE_WALL;
            }
        }
    }
    return true;
}

bool roll_round_walls(const image *floor, rolling *work) {
    *work = (rolling){};
    bool done =
        shrink_floor(floor, &work->small) &&
        image_create(&work->zone, work->small.width + 2 * PAD, work->small.height + 2 * PAD, 1) &&
        (work->to_wall = allocate(2 * pixel_count(&work->zone), sizeof(float)));
    work->to_disc = done ? work->to_wall + pixel_count(&work->zone) : nullptr;
    done = done && draw_big_walls(work) && roll_disc(work);
    work->inside = done ? share_walled_in(work) : 0;
    return done;
}

void rolling_free(rolling *work) {
    free(work->to_wall);
    pixroute_image_free(&work->small);
    pixroute_image_free(&work->zone);
}
