/* What lies between two places that have no route. */
#include <string.h>

#include "plan/clearance.h"
#include "plan/map.h"
#include "plan/sight.h"

constexpr int GOAL_SIDE = 1;
constexpr int FIRST_STRIDE = 1024;

/* Of two equally thin walls, the one nearer to the direct line is named. */
constexpr double DETOUR_WEIGHT = 0.02;

static bool flood(const pixroute_map *map, cell seed, uint8_t value, image *marks) {
    const bitmap *blocked = &map->walls.rows;
    int reach = map->options.cut_corners;
    LIST_OF(cell) seeds = {};
    bool made = APPEND(&seeds, seed);
    while (made && seeds.count > 0) {
        cell here = seeds.items[--seeds.count];
        if (*pixel_at(marks, here.x - 1, here.y - 1)) {
            continue;
        }
        int first = previous_set(blocked, here.x, here.y) + 1;
        int last = next_set(blocked, here.x, here.y) - 1;
        memset(pixel_at(marks, first - 1, here.y - 1), value, (size_t)last + 1 - (size_t)first);
        for (int y = here.y - 1; y <= here.y + 1; y += 2) {
            for (int x = first - reach;
                 made && (x = next_clear(blocked, x, y, last + reach)) <= last + reach;
                 x = next_set(blocked, x, y)) {
                made = *pixel_at(marks, x - 1, y - 1) || APPEND(&seeds, (cell){x, y});
            }
        }
    }
    free(seeds.items);
    return made;
}

static bool borders_wall(const grid *walls, int x, int y) {
    return is_blocked(walls, x - 1, y) || is_blocked(walls, x + 1, y) ||
           is_blocked(walls, x, y - 1) || is_blocked(walls, x, y + 1);
}

typedef struct thinnest_search {
    const grid *start_side;
    point from, to;
    double best;
    point asked;      /* the last place that was measured... */
    double asked_gap; /* ...and at least how far the start's side was from it */
    pixroute_gap gap;
} thinnest_search;

static void consider(thinnest_search *search, point place) {
    double detour = DETOUR_WEIGHT * (distance(search->from, place) + distance(place, search->to) -
                                     distance(search->from, search->to));
    double moved_by = distance(place, search->asked);
    if (detour + greater(1, search->asked_gap - moved_by) >= search->best ||
        moved_by < 0.05 * search->asked_gap) {
        return;
    }
    cell found;
    search->asked = place;
    search->asked_gap = 2 * search->best;
    if (nearest_free_cell(search->start_side, place, search->asked_gap, &found)) {
        search->asked_gap = distance(centre_of(found), place);
        if (search->asked_gap + detour < search->best) {
            search->best = search->asked_gap + detour;
            search->gap = (pixroute_gap){{centre_of(found), place}, search->asked_gap};
        }
    }
}

/* Also wipes the goal's side from the row. */
static void consider_row(const grid *walls, thinnest_search *search, image *marks, int y) {
    uint8_t *row = pixel_at(marks, 0, y), *end = row + marks->width;
    for (uint8_t *at = row; (at = memchr(at, GOAL_SIDE, (size_t)(end - at)));) {
        for (; at < end && *at == GOAL_SIDE; *at++ = 0) {
            int x = (int)(at - row);
            if (borders_wall(walls, x + 1, y + 1)) {
                consider(search, (point){x, y});
            }
        }
    }
}

/* Rows far apart go first: once a thin place is known, the others are ruled out at little cost. */
static pixroute_gap find_thinnest(const grid *walls, thinnest_search search, image *marks) {
    for (int stride = FIRST_STRIDE; stride > 0; stride /= 4) {
        for (int y = stride / 2; y < marks->height; y += stride) {
            consider_row(walls, &search, marks, y);
        }
    }
    return search.gap;
}

pixroute_status pixroute_find_barrier(const pixroute_map *map, point from, point to,
                                      pixroute_barrier *barrier) {
    const grid *walls = &map->walls;
    *barrier = (pixroute_barrier){};
    cell start, goal, nearest = {};
    if (!free_cell_at(walls, from, &start)) {
        return PIXROUTE_START_BLOCKED;
    }
    if (!free_cell_at(walls, to, &goal)) {
        return PIXROUTE_GOAL_BLOCKED;
    }
    image *marks = &barrier->reachable;
    if (!image_create(marks, walls->width, walls->height, 1)) {
        return PIXROUTE_OUT_OF_MEMORY;
    }
    memset(marks->pixels, 0, pixel_count(marks));
    grid start_side = {};
    bool made = flood(map, start, PIXROUTE_FLOOR, marks) && flood(map, goal, GOAL_SIDE, marks) &&
                grid_from_floor(&start_side, marks);
    if (made) {
        nearest_free_cell(&start_side, to, 2 * diagonal(marks), &nearest);
        barrier->nearest = centre_of(nearest);
        pixroute_gap direct = {{barrier->nearest, to}, distance(barrier->nearest, to)};
        thinnest_search search = {&start_side, from, to, 2 * diagonal(marks), to, 0, direct};
        barrier->thinnest = find_thinnest(walls, search, marks);
    } else {
        pixroute_image_free(marks);
    }
    grid_destroy(&start_side);
    return made ? PIXROUTE_OK : PIXROUTE_OUT_OF_MEMORY;
}
