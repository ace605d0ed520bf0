#include "plan/clearance.h"
#include "plan/smooth.h"

typedef struct shortcuts {
    const pixroute_map *map;
    const point *points;
    const float *needs;
    double *costs; /* up to each point; only on a map with costs */
} shortcuts;

/* Tests the line in stretches, each against the least need of the points that it stands in for. */
static bool keeps_needs(const shortcuts *trial, size_t first, size_t last) {
    point a = trial->points[first], b = trial->points[last];
    double from = 0;
    for (size_t i = first; i < last;) {
        double least = lesser(trial->needs[i], trial->needs[i + 1]), like = least;
        for (i++;
             i < last && fabs(lesser(trial->needs[i], trial->needs[i + 1]) - like) < 1e-3 * like;
             i++) {
            least = lesser(least, trial->needs[i + 1]);
        }
        double to = i == last ? 1 : greater(from, share_nearest(trial->points[i], a, b));
        if (!keeps_clear(&trial->map->walls, between(a, b, from), between(a, b, to), least)) {
            return false;
        }
        from = to;
    }
    return true;
}

static bool can_join(const shortcuts *trial, size_t one, size_t other) {
    size_t first = one < other ? one : other, last = one < other ? other : one;
    point a = trial->points[first], b = trial->points[last];
    return pixroute_segment_is_clear(trial->map, a, b) &&
           (!trial->needs || keeps_needs(trial, first, last)) &&
           (!trial->costs ||
            segment_cost(trial->map, a, b) <= (trial->costs[last] - trial->costs[first]) * 1.001);
}

/* Doubles the reach while it works, then halves back. */
static size_t furthest_join(const shortcuts *trial, const size_t *kept, size_t from, size_t count) {
    size_t good = from + 1, bad = count;
    for (size_t reach = 1; good + 1 < bad; reach *= 2) {
        size_t next = bad == count && good + reach < count ? good + reach : (good + bad) / 2;
        if (can_join(trial, kept[from], kept[next])) {
            good = next;
        } else {
            bad = next;
        }
    }
    return good;
}

/* Thins the list of points, and reverses it for the next pass. */
static size_t thin_out(const shortcuts *trial, size_t *kept, size_t count) {
    size_t left = 1;
    for (size_t at = 0; at + 1 < count;) {
        at = furthest_join(trial, kept, at, count);
        kept[left++] = kept[at];
    }
    for (size_t i = 0; i < left / 2; i++) {
        size_t early = kept[i];
        kept[i] = kept[left - 1 - i];
        kept[left - 1 - i] = early;
    }
    return left;
}

bool shortcut(const pixroute_map *map, const float *needs, pixroute_path *route) {
    size_t count = route->count, *kept = allocate(count, sizeof *kept);
    shortcuts trial = {map, route->points, needs, nullptr};
    if (!kept || (map->options.costs && !(trial.costs = allocate(count, sizeof *trial.costs)))) {
        free(kept);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        kept[i] = i;
        if (trial.costs) {
            trial.costs[i] =
                i ? trial.costs[i - 1] + segment_cost(map, route->points[i - 1], route->points[i])
                  : 0;
        }
    }
    /* A pass finds where a line meets the next bend; the pass back, where it leaves the last. */
    route->count = thin_out(&trial, kept, thin_out(&trial, kept, count));
    for (size_t i = 0; i < route->count; i++) {
        route->points[i] = route->points[kept[i]];
    }
    free(kept);
    free(trial.costs);
    return true;
}
