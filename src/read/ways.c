/* Furniture, faint walls and the outside are blocked in the floor, and opened here just as far as
 * a particular route needs. The planner then searches a plain mask, as always. */
#include "read/ways.h"

#include <pixroute/plan.h>
#include <string.h>

#include "base/status.h"
#include "read/readers.h"

/* On the planner's scale: each 10 makes a step cost one more. */
constexpr int OBSTACLE_COST = 90;
constexpr int FAINT_WALL_COST = 255;
constexpr int DIRECTIONS = 72;

static bool is_soft(uint8_t label) {
    return label == PIXROUTE_FAINT_WALL || label == PIXROUTE_OBSTACLE;
}

static void open_along(image *floor, point a, point b, double radius, bool outside_too,
                       pixroute_crossing *crossed) {
    rectangle area = pixels_round(floor, a, b, radius);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint8_t *label = pixel_at(floor, x, y);
            if (!is_soft(*label) && !(outside_too && *label == PIXROUTE_OUTSIDE)) {
                continue;
            }
            double apart = distance_to_segment((point){x, y}, a, b);
            if (apart <= 0.5 && !crossed->faint_wall) {
                *crossed = (pixroute_crossing){crossed->obstacle || *label == PIXROUTE_OBSTACLE,
                                               *label == PIXROUTE_FAINT_WALL,
                                               {x, y}};
            }
            *label = apart <= radius ? PIXROUTE_FLOOR : *label;
        }
    }
}

/* Whether the floor at `place` goes on a little further, as a corridor does and a sliver does not.
 */
static bool goes_on(const image *floor, point place, point way) {
    return *pixel_under(floor, moved(place, way, 1)) >= PIXROUTE_WALKABLE;
}

bool pixroute_way_off(const image *floor, point place, double limit, point *exit) {
    if (!lies_within(place, floor->width, floor->height)) {
        return false;
    }
    bool found = false, from_faint = *pixel_under(floor, place) == PIXROUTE_FAINT_WALL;
    for (int i = 0; i < DIRECTIONS; i++) {
        point way = heading_vector(2 * M_PI * i / DIRECTIONS);
        for (int step = 1; step < 2 * limit; step++) {
            point here = moved(place, way, step / 2.0), before = moved(here, way, -0.5);
            uint8_t label = *pixel_under(floor, here),
                    beside = *pixel_under(floor, (point){here.x, before.y});
            uint8_t lowest = label < beside ? label : beside;
            if (!lies_within(here, floor->width, floor->height) || lowest < PIXROUTE_FAINT_WALL ||
                (lowest == PIXROUTE_FAINT_WALL && !from_faint)) {
                break;
            }
            if (label >= PIXROUTE_WALKABLE && goes_on(floor, here, way)) {
                *exit = here;
                limit = step / 2.0;
                found = true;
            }
        }
    }
    return found;
}

void pixroute_open_place(const pixroute_reading *reading, image *floor, point place,
                         bool outdoors_too) {
    uint8_t label =
        lies_within(place, floor->width, floor->height) ? *pixel_under(floor, place) : 0;
    bool outdoors = label == PIXROUTE_OUTSIDE;
    if (label != PIXROUTE_OBSTACLE && !outdoors) {
        return;
    }
    /* Beside a maze, a point means the entrance next to it. */
    point exit = place;
    bool found = pixroute_way_off(floor, place, diagonal(floor) / (outdoors ? 10 : 4), &exit);
    if (outdoors && outdoors_too && (!found || reading->method == PIXROUTE_READ_PLAN)) {
        replace_value(floor, PIXROUTE_OUTSIDE, PIXROUTE_FLOOR);
    } else if (found || !outdoors) {
        double radius = 1.5 * reading->grain + (outdoors ? diagonal(floor) / 300 : 0);
        open_along(floor, place, exit, radius, outdoors, &(pixroute_crossing){});
    }
}

/* A cell for each `grain` pixels square, as bad as its worst pixel. Says whether any is soft. */
static bool coarsen(const image *floor, int grain, image *cells, image *costs, bool *any_soft) {
    image lowest = {};
    bool made = image_create(cells, (floor->width + grain - 1) / grain,
                             (floor->height + grain - 1) / grain, 1) &&
                mask_like(costs, cells) && image_create(&lowest, floor->width, 1, 1);
    for (int y = 0; made && y < cells->height; y++) {
        uint8_t *restrict worst = lowest.pixels;
        memset(worst, 255, (size_t)floor->width);
        for (int row = y * grain; row < min_int((y + 1) * grain, floor->height); row++) {
            const uint8_t *labels = pixel_at(floor, 0, row);
            for (int x = 0, width = floor->width; x < width; x++) {
                worst[x] = labels[x] < worst[x] ? labels[x] : worst[x];
            }
        }
        for (int x = 0; x < cells->width; x++) {
            int label = 255;
            for (int column = x * grain; column < min_int((x + 1) * grain, floor->width);
                 column++) {
                label = min_int(label, worst[column]);
            }
            *any_soft = *any_soft || is_soft((uint8_t)label);
            *pixel_at(cells, x, y) = (uint8_t)(is_soft((uint8_t)label) ? PIXROUTE_FLOOR : label);
            *pixel_at(costs, x, y) = label == PIXROUTE_OBSTACLE     ? OBSTACLE_COST
                                     : label == PIXROUTE_FAINT_WALL ? FAINT_WALL_COST
                                                                    : 0;
        }
    }
    pixroute_image_free(&lowest);
    return made;
}

static pixroute_status cheapest_way(const image *cells, const image *costs, point from, point to,
                                    pixroute_path *way) {
    pixroute_map_options options = pixroute_default_map_options();
    options.costs = costs;
    pixroute_map *map = nullptr;
    pixroute_searcher *searcher = nullptr;
    pixroute_status status = pixroute_map_create(cells, &options, &map, nullptr);
    status = status ? status : pixroute_searcher_create(map, &searcher);
    if (status == PIXROUTE_OK) {
        status = pixroute_snap(map, 2, &from) && pixroute_snap(map, 2, &to)
                     ? pixroute_search(searcher, from, to, way)
                     : PIXROUTE_NO_ROUTE;
    }
    pixroute_searcher_destroy(searcher);
    pixroute_map_destroy(map);
    return status;
}

pixroute_status pixroute_open_way(const pixroute_reading *reading, image *floor, point from,
                                  point to, double width, pixroute_crossing *crossing) {
    *crossing = (pixroute_crossing){};
    if (!may_have_soft_labels(reading)) {
        return PIXROUTE_NO_ROUTE;
    }
    double grain = reading->grain;
    point middle = {(grain - 1) / 2, (grain - 1) / 2};
    image cells = {}, costs = {};
    pixroute_path way = {};
    bool any_soft = false;
    pixroute_status status =
        memory_status(coarsen(floor, reading->grain, &cells, &costs, &any_soft), nullptr);
    if (status == PIXROUTE_OK) {
        status = any_soft ? cheapest_way(&cells, &costs, times(minus(from, middle), 1 / grain),
                                         times(minus(to, middle), 1 / grain), &way)
                          : PIXROUTE_NO_ROUTE;
    }
    point last = from;
    for (size_t i = 0; status == PIXROUTE_OK && i <= way.count; i++) {
        point next = i < way.count ? moved(middle, way.points[i], grain) : to;
        open_along(floor, last, next, greater(2.5 * grain, width / 2 + grain), false, crossing);
        last = next;
    }
    pixroute_path_free(&way);
    pixroute_image_free(&cells);
    pixroute_image_free(&costs);
    return status;
}
