#include "plan/sweep.h"

#include <string.h>

constexpr int BAND = 16;

/* Far less than any two slopes between vertices differ by, and more than rounding. */
constexpr double SLOPE_SLACK = 1e-13;
constexpr double CELL_SLACK = 1e-6;

bool sweeper_create(sweeper *sweep, const grid *cells) {
    const bitmap *rows = &cells->rows;
    *sweep = (sweeper){.cells = cells};
    if (!bitmap_create(&sweep->corners, rows->length, rows->lines) ||
        !bitmap_create(&sweep->changes, rows->length, rows->lines / BAND + 1)) {
        return false;
    }
    size_t stride = rows->stride;
    memset(sweep->corners.words, 0, stride * sizeof(uint64_t));
    memset(sweep->changes.words, 0, bitmap_words(&sweep->changes) * sizeof(uint64_t));
    for (int y = 1; y < rows->lines; y++) {
        const uint64_t *above = bitmap_line(rows, y - 1), *below = bitmap_line(rows, y);
        uint64_t *restrict corners = bitmap_line(&sweep->corners, y);
        /* A band answers for the edges at both its ends. */
        uint64_t *changes = bitmap_line(&sweep->changes, y / BAND);
        uint64_t *earlier = bitmap_line(&sweep->changes, (y - 1) / BAND);
        for (size_t i = 0; i < stride; i++) {
            uint64_t a = bits_before(above + i), b = above[i];
            uint64_t c = bits_before(below + i), d = below[i];
            corners[i] = (a ^ b ^ c ^ d) & ~((a & b) | (c & d));
            changes[i] |= b ^ d;
            earlier[i] |= b ^ d;
        }
    }
    for (int band = 0; band < sweep->changes.lines; band++) {
        bitmap_set_run(&sweep->changes, band, 0, 1);
        bitmap_set_run(&sweep->changes, band, rows->length - 1, rows->length);
    }
    bitmap_summarise(&sweep->changes);
    return bitmap_number(&sweep->corners);
}

void sweeper_destroy(sweeper *sweep) {
    bitmap_destroy(&sweep->corners);
    bitmap_destroy(&sweep->changes);
    free(sweep->pending.items);
}

static inline bool report(const sweeper *sweep, cell vertex, int across, int down, bool to_level,
                          sighting_list *found) {
    if (!bit_at(&sweep->corners, vertex.x, vertex.y)) {
        return true;
    }
    uint32_t turn = (across > 0 ? TURN_EAST : 0U) | (down > 0 ? TURN_SOUTH : 0U) |
                    (to_level ? TURN_TO_LEVEL : 0U);
    uint32_t corner = bit_rank(&sweep->corners, vertex.x, vertex.y) << TURN_BITS | turn;
    return APPEND(found, (sighting){corner, (uint16_t)vertex.x, (uint16_t)vertex.y});
}

/* The cell that a ray enters first. */
static inline int cell_ahead(double at, int way) {
    return way > 0 ? (int)at : (int)ceil(at) - 1;
}

/* A ray on the edge between two lines of cells can turn only where a wall beside it ends. A corner
 * passes the ray on to the next, so `every` is only for where routes start and end. */
static bool follow_edge(const sweeper *sweep, const wedge *rays, bool level, bool every,
                        sighting_list *found) {
    double edge = level ? rays->origin.y : rays->origin.x;
    if (edge != floor(edge)) {
        return true;
    }
    const bitmap *blocked = level ? &sweep->cells->rows : &sweep->cells->columns;
    int way = level ? rays->across : rays->down, line = (int)edge;
    int at = cell_ahead(level ? rays->origin.x : rays->origin.y, way);
    do {
        int before = scan_to_set(blocked, at, line - 1, way);
        int after = scan_to_set(blocked, at, line, way);
        int side = way * before < way * after ? -1 : 1, other = side < 0 ? after : before;
        at = scan_to_clear(blocked, side < 0 ? before : after, line - (side < 0), way, other);
        if (way * at >= way * other) {
            return true;
        }
        int end = at + (way < 0);
        if (!(level ? report(sweep, (cell){end, line}, way, side, false, found)
                    : report(sweep, (cell){line, end}, side, way, true, found))) {
            return false;
        }
    } while (every);
    return true;
}

/* The cell, counted along `way`, that holds the given distance from the origin. */
static inline int cell_across(const sweeper *sweep, const wedge *rays, double reach, int way) {
    double start = rays->origin.x;
    return (int)(way > 0 ? lesser(start + reach, sweep->cells->width + 1)
                         : greater(start - reach, 0));
}

/* How many rows can be taken as one, because the cone meets no change in them. */
static inline int rows_alike(const sweeper *sweep, const wedge *rays, cone light, double entry,
                             int first, int way) {
    if (sweep->visit || (light.row + (rays->down < 0)) % BAND != 0 || entry <= 0) {
        return 1;
    }
    int change = scan_to_set(&sweep->changes, first, light.row / BAND, way);
    int inside = first + way * is_blocked(sweep->cells, first, light.row);
    if (way * change <= way * inside) {
        return 1;
    }
    int wall = scan_to_set(&sweep->cells->rows, inside, light.row, way);
    int last = cell_across(sweep, rays, light.high * (entry + BAND) + CELL_SLACK, way);
    int entered = cell_across(sweep, rays, light.high * entry + CELL_SLACK, way);
    /* Rays that all enter before the wall are stopped by it, whatever lies behind. */
    last = way * entered <= way * wall && way * wall < way * last ? wall : last;
    return way * change > way * last && light.row + BAND * rays->down > 0 &&
                   light.row + BAND * rays->down <= sweep->cells->height
               ? BAND
               : 1;
}

/* Takes a cone through its next row. The first part that comes through replaces it, and the
 * others wait. A cone's bounds are open: a corner on one was reported where it made that bound. */
static ALWAYS_INLINE bool cross_row(sweeper *sweep, const wedge *rays, cone *light, int way,
                                    sighting_list *found) {
    const bitmap *blocked = &sweep->cells->rows;
    cone whole = *light;
    int row = whole.row, down = rays->down, entry_edge = row + (down < 0);
    double entry = down * (entry_edge - rays->origin.y), exit = entry + 1;
    entry = greater(entry, 0);
    int at = entry > 0 ? cell_across(sweep, rays,
                                     greater(whole.low * entry - CELL_SLACK, CELL_SLACK), way)
                       : cell_ahead(rays->origin.x, way);
    int last = entry > 0 ? cell_across(sweep, rays, whole.high * entry + CELL_SLACK, way) : at;
    int height = rows_alike(sweep, rays, whole, entry, at, way);
    exit += height - 1;
    light->high = light->low;
    while (way * at <= way * last) {
        wedge run = {rays->origin, way, down, whole.low, whole.high};
        int near = scan_to_clear(blocked, at, row, way, last);
        if (way * near > way * last) {
            break;
        }
        if (near != at) {
            cell vertex = {near + (way < 0), entry_edge};
            double slope = way * (vertex.x - rays->origin.x) / entry;
            if (slope >= whole.high) {
                break;
            }
            if (slope > whole.low && !report(sweep, vertex, way, down, false, found)) {
                return false;
            }
            run.low = greater(run.low, slope);
        }
        at = scan_to_set(blocked, near, row, way);
        if (sweep->visit) {
            sweep->visit(sweep->context, &run, row, near, at - way);
        }
        cell vertex = {at + (way < 0), entry_edge + down * height};
        double reach = way * (vertex.x - rays->origin.x);
        if (reach < run.high * exit + CELL_SLACK && reach / exit < run.high) {
            run.high = reach / exit;
            if (run.high > run.low && !report(sweep, vertex, way, down, true, found)) {
                return false;
            }
        }
        cone onward = {run.low, run.high, row + down * height};
        if (light->high <= light->low) {
            *light = onward;
        } else if (run.high > run.low && !APPEND(&sweep->pending, onward)) {
            return false;
        }
    }
    return true;
}

static bool sweep_rows(sweeper *sweep, const wedge *rays, sighting_list *found) {
    /* The wedge's own bounds are closed, so that a route may go straight on past a corner. */
    cone light = {rays->low * (1 - SLOPE_SLACK), rays->high * (1 + SLOPE_SLACK),
                  cell_ahead(rays->origin.y, rays->down)};
    sweep->pending.count = 0;
    for (;;) {
        while (light.high > light.low) {
            if (!(rays->across > 0 ? cross_row(sweep, rays, &light, 1, found)
                                   : cross_row(sweep, rays, &light, -1, found))) {
                return false;
            }
        }
        if (sweep->pending.count == 0) {
            return true;
        }
        light = sweep->pending.items[--sweep->pending.count];
    }
}

bool sweep_wedge(sweeper *sweep, wedge rays, sighting_list *found) {
    return (rays.low > 0 || follow_edge(sweep, &rays, false, false, found)) &&
           (!isinf(rays.high) || follow_edge(sweep, &rays, true, false, found)) &&
           sweep_rows(sweep, &rays, found);
}

bool sweep_all_round(sweeper *sweep, point origin, sighting_list *found) {
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        wedge rays = {origin, quadrant % 2 ? 1 : -1, quadrant / 2 ? 1 : -1, 0, INFINITY};
        if (!follow_edge(sweep, &rays, rays.across == rays.down, true, found) ||
            !sweep_rows(sweep, &rays, found)) {
            return false;
        }
    }
    return true;
}
