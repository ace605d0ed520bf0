#include "report/writers.h"

/* Radians. */
constexpr double SLIGHT_TURN = 0.3;
constexpr double FULL_TURN = 0.95;
constexpr double SHARP_TURN = 2.2;
constexpr double ABOUT_TURN = 2.8;

/* The next point that a simplified route keeps: the sharpest before the chord strays too far. */
static size_t next_bend(const point *points, size_t from, size_t last, double tolerance) {
    for (size_t to = from + 2; to <= last; to += 1 + (to - from) / 16) {
        size_t farthest = from;
        double most = tolerance;
        for (size_t i = from + 1; i < to; i++) {
            double apart = distance_to_segment(points[i], points[from], points[to]);
            farthest = apart > most ? i : farthest;
            most = greater(most, apart);
        }
        if (farthest != from) {
            return farthest;
        }
    }
    return last;
}

static const char *setting_off(double heading) {
    static const char *const ways[] = {
        "Head right", "Head down and right", "Head down", "Head down and left",
        "Head left",  "Head up and left",    "Head up",   "Head up and right"};
    return ways[(lround(heading / (M_PI / 4)) + 8) % 8];
}

/* With y pointing down, a positive angle is a turn to the right. */
static const char *turning(double angle) {
    static const char *const turns[][2] = {{"Bear left", "Bear right"},
                                           {"Turn left", "Turn right"},
                                           {"Turn sharp left", "Turn sharp right"},
                                           {"Turn round", "Turn round"}};
    double size = fabs(angle);
    return turns[(size > FULL_TURN) + (size > SHARP_TURN) + (size > ABOUT_TURN)][angle > 0];
}

bool find_directions(const pixroute_path *route, const leg *part, double tolerance,
                     instruction_list *found) {
    const point *points = route->points;
    double facing = 0, last_turn = 0;
    found->count = 0;
    for (size_t from = part->first, to = 0; from < part->last; from = to) {
        to = next_bend(points, from, part->last, tolerance);
        double heading = heading_of(points[from], points[to]), turn = wrapped(heading - facing);
        double length =
            pixroute_path_length(&(pixroute_path){route->points + from, to - from + 1, 0});
        instruction *last = found->count ? &found->items[found->count - 1] : nullptr;
        if (last && fabs(turn) < SLIGHT_TURN) {
            last->length += length;
            continue;
        }
        facing = heading;
        /* Two turns the same way, a step apart, are one curve. */
        if (last && turn * last_turn > 0 && last->length < 5 * tolerance) {
            last_turn += turn;
            *last = (instruction){turning(last_turn), last->length + length};
            continue;
        }
        last_turn = last ? turn : 0;
        if (!APPEND(found, (instruction){last ? turning(turn) : setting_off(heading), length})) {
            return false;
        }
    }
    return true;
}
