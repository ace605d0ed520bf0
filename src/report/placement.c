#include "report/placement.h"

#include <string.h>

void room_map_start(room_map *room, const scene *figure) {
    memset(room, 0, sizeof *room);
    room->figure = figure;
    room->width = figure->width;
    room->height = figure->height;
    room->cell = greater(room->width, room->height) / ROOM_SIDE;
}

static int cell_of(const room_map *room, double position) {
    return (int)clamp((position + 0.5) / room->cell, 0, ROOM_SIDE - 1);
}

void take_box(room_map *room, box area) {
    int left = cell_of(room, area.low.x), right = cell_of(room, area.high.x);
    for (int y = cell_of(room, area.low.y); y <= cell_of(room, area.high.y); y++) {
        memset(&room->taken[y][left], 1, (size_t)right + 1 - (size_t)left);
    }
}

void take_line(room_map *room, const point *points, size_t count, double width) {
    for (size_t i = 1; i < count; i++) {
        point a = in_figure(room->figure, points[i - 1]), b = in_figure(room->figure, points[i]);
        int steps = 1 + (int)(distance(a, b) / room->cell);
        for (int step = 0; step <= steps; step++) {
            take_box(room, box_around(between(a, b, (double)step / steps), width, width));
        }
    }
}

static bool is_free(const room_map *room, box area) {
    if (area.low.x < 0 || area.low.y < 0 || area.high.x > room->width - 1 ||
        area.high.y > room->height - 1) {
        return false;
    }
    int left = cell_of(room, area.low.x), right = cell_of(room, area.high.x);
    for (int y = cell_of(room, area.low.y); y <= cell_of(room, area.high.y); y++) {
        if (memchr(&room->taken[y][left], 1, (size_t)right + 1 - (size_t)left)) {
            return false;
        }
    }
    return true;
}

/* The share of samples that differ from the one before: lines and lettering, not flat colour. */
static double detail_under(const room_map *room, box area, int samples) {
    const scene *figure = room->figure;
    int changes = 0, previous = -1;
    for (int i = 0; i < samples * samples; i++) {
        int row = i / samples, column = row % 2 ? samples - 1 - i % samples : i % samples;
        point place = {
            area.low.x + (area.high.x - area.low.x) * (column + 0.37 * (row % 3)) / samples,
            area.low.y + (area.high.y - area.low.y) * (row + 0.31 * (column % 3)) / samples};
        const uint8_t *pixel = pixel_under(&figure->backdrop, times(place, 1 / figure->zoom));
        int level = pixel[0] + pixel[1] + pixel[2];
        changes += previous >= 0 && abs(level - previous) > 45;
        previous = level;
    }
    return (double)changes / samples / samples;
}

bool find_room_near(const room_map *room, point anchor, double clear, point size, box *found) {
    constexpr int RINGS = 14;
    constexpr int WAYS = 12;
    for (int ring = 0; ring < RINGS; ring++) {
        double least = INFINITY;
        for (int i = 0; i < WAYS; i++) {
            point way = heading_vector(2 * M_PI * i / WAYS - M_PI_2);
            double apart = clear + room->cell + ring * 0.7 * size.y;
            point middle = {anchor.x + way.x * apart + clamp(2 * way.x, -1, 1) * size.x / 2,
                            anchor.y + way.y * apart + clamp(2 * way.y, -1, 1) * size.y / 2};
            box area = box_around(middle, size.x, size.y);
            double detail = is_free(room, area) ? detail_under(room, area, 12) : INFINITY;
            *found = detail < least ? area : *found;
            least = lesser(least, detail);
        }
        if (isfinite(least)) {
            return true;
        }
    }
    return false;
}

bool find_room_at_edge(const room_map *room, point size, double margin, box *found,
                       double *covered) {
    constexpr int STEPS = 8;
    point span = {room->width - 1 - size.x - 2 * margin, room->height - 1 - size.y - 2 * margin};
    double least = INFINITY;
    for (int row = STEPS; row >= 0 && span.x >= 0 && span.y >= 0; row--) {
        for (int column = 0; column <= STEPS; column += row % STEPS ? STEPS : 1) {
            point low = {margin + span.x * column / STEPS, margin + span.y * row / STEPS};
            box area = {low, plus(low, size)};
            double detail = is_free(room, area) ? detail_under(room, area, 40) : INFINITY;
            double score =
                detail + (row % STEPS || column % STEPS ? 0.01 : 0); /* a corner looks tidier */
            if (score < least) {
                least = score;
                *found = area;
            }
        }
    }
    /* A few samples find the place; it takes many to be sure that no word lies under it. */
    *covered = isfinite(least) ? detail_under(room, *found, 200) : 1;
    return isfinite(least);
}
