#include <pixroute/read.h>
#include <string.h>

#include "base/image.h"
#include "base/status.h"
#include "vision.h"

/* Keeps the drawing's fixed-point arithmetic from overflowing. */
constexpr double FARTHEST_CORNER = 2.0 * PIXROUTE_MAX_SIDE;

static void paint_rectangle(image *floor, point a, point b, uint8_t value) {
    rectangle area = pixels_round(floor, a, b, 0);
    for (int y = area.y; y < area.y + area.height; y++) {
        memset(pixel_at(floor, area.x, y), value, (size_t)area.width);
    }
}

pixroute_status pixroute_paint(image *floor, const point *corners, size_t count, uint8_t value,
                               pixroute_error *error) {
    point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    bool sound = count >= 2;
    for (size_t i = 0; i < count; i++) {
        sound =
            sound && fabs(corners[i].x) <= FARTHEST_CORNER && fabs(corners[i].y) <= FARTHEST_CORNER;
        low = (point){lesser(low.x, corners[i].x), lesser(low.y, corners[i].y)};
        high = (point){greater(high.x, corners[i].x), greater(high.y, corners[i].y)};
    }
    if (!sound) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "a shape needs two or more corners within %g px",
                    FARTHEST_CORNER);
    }
    if (high.x < -0.5 || high.y < -0.5 || low.x > floor->width - 0.5 ||
        low.y > floor->height - 0.5) {
        return FAIL(error, PIXROUTE_OFF_PICTURE,
                    "the shape lies wholly outside the picture, which is %dx%d", floor->width,
                    floor->height);
    }
    if (count == 2) {
        paint_rectangle(floor, corners[0], corners[1], value);
        return PIXROUTE_OK;
    }
    return memory_status(vision_fill_mask(floor, corners, count, value), error);
}
