#include "read/phantoms.h"

#include "base/memory.h"
#include "read/pixels.h"

constexpr int FAINTEST_INK = 12; /* darkness */
constexpr int NEAR_WALL = 50;    /* odds, of 255: the ink there is the wall's */
constexpr int SURROUND = 5;      /* cells across: the outline of a piece may lie just outside it */

/* Where ink that is no wall's lies on a cell or beside it. */
static bool find_drawn(const look *seen, image *drawn) {
    bool made = mask_like(drawn, &seen->ink);
    const uint8_t *ink = seen->ink.pixels, *wall = seen->odds[SURFACE_WALL].pixels;
    for (size_t i = 0, count = made ? pixel_count(drawn) : 0; i < count; i++) {
        drawn->pixels[i] = (ink[i] >= FAINTEST_INK) & (wall[i] < NEAR_WALL);
    }
    return made && vision_morphology(drawn, VISION_DILATE, SURROUND, drawn);
}

bool drop_phantoms(look *seen, int least) {
    image things = {}, drawn = {}, *odds = &seen->odds[SURFACE_OBSTACLE];
    vision_blobs pieces = {};
    bool *is_drawn = nullptr;
    bool made = select_range(odds, least, 255, &things) && find_drawn(seen, &drawn) &&
                vision_find_blobs(&things, 8, &pieces) &&
                (is_drawn = allocate_zeroed((size_t)pieces.count, sizeof *is_drawn));
    size_t count = made ? pixel_count(odds) : 0;
    for (size_t i = 0; i < count; i++) {
        if (drawn.pixels[i]) {
            is_drawn[pieces.labels[i]] = true;
        }
    }
    for (size_t i = 0; i < count; i++) {
        odds->pixels[i] = things.pixels[i] && !is_drawn[pieces.labels[i]] ? 0 : odds->pixels[i];
    }
    free(is_drawn);
    vision_blobs_free(&pieces);
    pixroute_image_free(&things);
    pixroute_image_free(&drawn);
    return made;
}
