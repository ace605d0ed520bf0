#include "plan/clearance.h"

/* Rounding in the arithmetic must not turn a body that just fits into one that does not. */
constexpr double TOLERANCE = 1e-7;

contact nearest_wall(const grid *cells, point place, double limit) {
    cell here = cell_under(place);
    double best = limit * limit;
    contact nearest = {limit, place, false};
    double top = here.y - CELL_OFFSET;
    for (int step = 0, open = 3; open; step++) {
        for (int side = 0; side < 1 + (step > 0); side++) {
            int y = side ? here.y + step : here.y - step;
            double edge = step == 0 ? place.y : side ? top + step : top - step + 1;
            double rise = (edge - place.y) * (edge - place.y);
            if (rise >= best) {
                open &= step == 0 ? 0 : ~(1 << side);
                continue;
            }
            double right = next_set(&cells->rows, here.x, y) - CELL_OFFSET;
            double left = previous_set(&cells->rows, here.x, y) + 1 - CELL_OFFSET;
            double x = right <= place.x ? place.x : right - place.x < place.x - left ? right : left;
            double squared = rise + (x - place.x) * (x - place.x);
            if (squared < best) {
                best = squared;
                nearest.place = (point){x, edge};
                nearest.found = true;
            }
        }
    }
    nearest.distance = nearest.found ? sqrt(best) : limit;
    return nearest;
}

/* For a segment that does not cross the box from `low` to `high`. */
static bool box_is_within(point a, point b, point low, point high, double radius) {
    const point ends[] = {a, b}, corners[] = {low, high, {low.x, high.y}, {high.x, low.y}};
    for (int i = 0; i < 4; i++) {
        point gap = minus(corners[i], between(a, b, share_nearest(corners[i], a, b)));
        if (dot(gap, gap) < radius * radius) {
            return true;
        }
    }
    for (int i = 0; i < 2; i++) {
        point gap = {ends[i].x - clamp(ends[i].x, low.x, high.x),
                     ends[i].y - clamp(ends[i].y, low.y, high.y)};
        if (dot(gap, gap) < radius * radius) {
            return true;
        }
    }
    return false;
}

static bool lines_keep_clear(const bitmap *blocked, point a, point b, double radius) {
    double low = lesser(a.y, b.y), high = greater(a.y, b.y);
    double left = lesser(a.x, b.x) - radius, right = greater(a.x, b.x) + radius;
    double slope = high > low ? (b.x - a.x) / (b.y - a.y) : 0;
    /* A line of cells cuts the band round a sloping segment in a stretch of this half length. */
    double reach = high > low ? radius * sqrt(1 + slope * slope) + fabs(slope) / 2 : INFINITY;
    int last_line = (int)lesser(high + radius, blocked->lines - 1);
    for (int line = (int)greater(low - radius, 0); line <= last_line; line++) {
        double middle = a.x + slope * (line + 0.5 - a.y);
        int at = (int)clamp(greater(left, middle - reach), 0, blocked->length - 1);
        int last = (int)clamp(lesser(right, middle + reach), 0, blocked->length - 1);
        while (at <= last && (at = next_set(blocked, at, line)) <= last) {
            int end = next_clear(blocked, at, line, last);
            if (box_is_within(a, b, (point){at, line}, (point){end, line + 1}, radius)) {
                return false;
            }
            at = end;
        }
    }
    return true;
}

bool keeps_clear(const grid *cells, point a, point b, double radius) {
    if (radius <= TOLERANCE) {
        return true;
    }
    a = plus(a, (point){CELL_OFFSET, CELL_OFFSET});
    b = plus(b, (point){CELL_OFFSET, CELL_OFFSET});
    if (fabs(b.y - a.y) > fabs(b.x - a.x)) {
        return lines_keep_clear(&cells->columns, (point){a.y, a.x}, (point){b.y, b.x},
                                radius - TOLERANCE);
    }
    return lines_keep_clear(&cells->rows, a, b, radius - TOLERANCE);
}

bool nearest_free_cell(const grid *cells, point place, double limit, cell *found) {
    cell here = cell_under(place);
    double best = limit + TOLERANCE;
    bool any = false;
    for (int step = 0; step - 0.5 <= best && step <= cells->height; step++) {
        for (int i = 0; i < 4; i++) {
            int y = i / 2 ? here.y + step : here.y - step, way = i % 2 ? 1 : -1;
            if (y < 1 || y > cells->height) {
                continue;
            }
            int bound = (int)clamp(here.x + way * (best + 1), 1, cells->width);
            cell other = {scan_to_clear(&cells->rows, here.x + (way > 0), y, way, bound), y};
            if (way * other.x <= way * bound && distance(centre_of(other), place) < best) {
                best = distance(centre_of(other), place);
                *found = other;
                any = true;
            }
        }
    }
    return any;
}

/* For a place on a wall's edge: towards the free cells that it touches. */
static point off_the_edge(const grid *cells, point place) {
    point away = {0, 0};
    for (int i = 0; i < 4; i++) {
        point nudge = {i % 2 ? 0.01 : -0.01, i / 2 ? 0.01 : -0.01};
        cell touched = cell_under(plus(place, nudge));
        if (!is_blocked(cells, touched.x, touched.y)) {
            away = plus(away, nudge);
        }
    }
    return away;
}

/* How far along `way` from `place` the two wall points are equally near. */
static double balance_point(point place, point way, point behind, point ahead) {
    point apart = minus(ahead, behind);
    double closing = dot(apart, way);
    return closing > 1e-9 ? dot(minus(between(behind, ahead, 0.5), place), apart) / closing : 0;
}

/* How far along `way` from `place` the wall point is `wanted` away. */
static double clearing_point(point place, point way, point wall, double wanted) {
    point offset = minus(place, wall);
    double aside = cross(offset, way);
    return sqrt(greater(0, wanted * wanted - aside * aside)) - dot(offset, way);
}

retreat retreat_from_wall(const grid *cells, point place, contact first, point normal,
                          double wanted) {
    retreat result = {.place = place, .behind = first};
    if (!result.behind.found) {
        return result;
    }
    point away = result.behind.distance > 0.005 ? minus(place, result.behind.place)
                                                : off_the_edge(cells, place);
    point way = dot(away, normal) < 0 ? times(normal, -1) : normal;
    /* A step no longer than the clearance, or than the thinnest wall, cannot jump one. */
    double furthest = INFINITY;
    for (int round = 0; round < 24 && result.behind.distance < wanted * 0.999; round++) {
        point wall = result.behind.place;
        double step = lesser(clearing_point(result.place, way, wall, wanted),
                             greater(result.behind.distance, 0.5));
        if (result.ahead.found) {
            step = lesser(step, balance_point(result.place, way, wall, result.ahead.place));
        }
        step = lesser(step, furthest / 1.001);
        point next = moved(result.place, way, step);
        if (step < 0.01 * result.behind.distance || step <= 0 ||
            !lies_within(next, cells->width, cells->height)) {
            break;
        }
        contact nearest = nearest_wall(cells, next, wanted);
        if (nearest.found && dot(minus(nearest.place, next), way) >= 0 &&
            nearest.distance < distance(next, wall) - TOLERANCE) {
            result.ahead = nearest;
            furthest = step;
        } else {
            result.place = next;
            result.behind = nearest;
            furthest -= step;
            if (nearest.found && dot(minus(nearest.place, next), way) > 0) {
                result.ahead = nearest;
                result.behind = (contact){distance(next, wall), wall, true};
                break;
            }
        }
    }
    result.ahead.distance = distance(result.place, result.ahead.place);
    return result;
}
