/* Rounds each bend with the widest parabola that keeps the bend's clearance. */
#include "plan/clearance.h"
#include "plan/smooth.h"

constexpr int MOST_STEPS = 16;

/* How far, in pixels, the chords may lie from the true curve. */
constexpr double FLATNESS = 0.06;

typedef struct fillet {
    point points[MOST_STEPS + 1];
    int steps;
} fillet;

/* False when the curve would be too slight to see. */
static bool shape_fillet(point bend, point back, point ahead, double arm, fillet *curve) {
    point a = moved(bend, back, arm), b = moved(bend, ahead, arm);
    double depth = distance(bend, between(a, b, 0.5)) / 2;
    curve->steps = clamp_int((int)ceil(sqrt(depth / FLATNESS)), 1, MOST_STEPS);
    for (int i = 0; i <= curve->steps; i++) {
        double share = (double)i / curve->steps;
        curve->points[i] =
            rounded(between(between(a, bend, share), between(bend, b, share), share));
    }
    /* One chord would cut twice as deep as the curve. */
    return curve->steps > 1;
}

static bool fillet_fits(const pixroute_map *map, const fillet *curve, point before, point after,
                        double need) {
    for (int i = 0; i < curve->steps; i++) {
        point a = curve->points[i], b = curve->points[i + 1];
        if (!keeps_clear(&map->walls, a, b, need) || !pixroute_segment_is_clear(map, a, b)) {
            return false;
        }
    }
    return pixroute_segment_is_clear(map, before, curve->points[0]) &&
           pixroute_segment_is_clear(map, curve->points[curve->steps], after);
}

static bool add_bend(const pixroute_map *map, margin_goal goal, const point *bend,
                     pixroute_path *curved) {
    point back = direction(*bend, bend[-1]), ahead = direction(*bend, bend[1]);
    double room = lesser(distance(*bend, bend[-1]), distance(*bend, bend[1])) / 2;
    double arm = lesser(room, 3 * goal.clearance);
    double need = -1;
    fillet curve;
    while (shape_fillet(*bend, back, ahead, arm, &curve)) {
        need =
            need < 0 ? pixroute_clearance(map, *bend, goal.clearance) * goal.kept_by_curves : need;
        if (fillet_fits(map, &curve, last_point(curved), bend[1], need)) {
            return path_append(curved, &(pixroute_path){curve.points, (size_t)curve.steps + 1, 0});
        }
        arm *= 0.6;
    }
    return path_extend(curved, *bend);
}

bool round_corners(const pixroute_map *map, margin_goal goal, pixroute_path *route) {
    pixroute_path curved = {};
    bool made = path_extend(&curved, route->points[0]);
    for (size_t i = 1; made && i + 1 < route->count; i++) {
        made = add_bend(map, goal, &route->points[i], &curved);
    }
    made = made && path_extend(&curved, last_point(route));
    if (made) {
        path_swap(route, &curved);
    }
    pixroute_path_free(&curved);
    return made;
}
