/* The order in which to visit stops. */
#include <pixroute/plan.h>

#include "base/geometry.h"
#include "base/memory.h"
#include "plan/tour.h"

/* The stop before `next` on the shortest way through the set `visited`, and that way's length. */
static int best_before(const tour_problem *problem, const double *shortest, unsigned visited,
                       int next, double *length) {
    int stops = problem->count - 2, best = 0;
    *length = visited ? INFINITY : leg_length(problem, 0, next);
    for (unsigned rest = visited; rest; rest &= rest - 1) {
        int stop = __builtin_ctz(rest);
        double through = shortest[(size_t)visited * (size_t)stops + (size_t)stop] +
                         leg_length(problem, stop + 1, next);
        if (through < *length) {
            *length = through;
            best = stop + 1;
        }
    }
    return best;
}

/* Held and Karp's method: the shortest way through each set of stops to each stop in it. */
static bool prove_tour(const tour_problem *problem, int *order) {
    int stops = problem->count - 2;
    unsigned all = (1U << stops) - 1;
    double *shortest = allocate(((size_t)all + 1) * (size_t)stops, sizeof *shortest), length = 0;
    if (!shortest) {
        return false;
    }
    for (unsigned visited = 1; visited <= all; visited++) {
        for (unsigned rest = visited; rest; rest &= rest - 1) {
            int stop = __builtin_ctz(rest);
            best_before(problem, shortest, visited & ~(1U << stop), stop + 1,
                        &shortest[(size_t)visited * (size_t)stops + (size_t)stop]);
        }
    }
    order[0] = 0;
    order[stops + 1] = stops + 1;
    for (int i = stops; i > 0; i--) {
        order[i] = best_before(problem, shortest, all, order[i + 1], &length);
        all &= ~((1U << order[i]) >> 1);
    }
    free(shortest);
    return true;
}

pixroute_status pixroute_order_stops(const double *table, size_t count, bool fixed_end,
                                     size_t *order) {
    if (count > PIXROUTE_MAX_STOPS + 2) {
        return PIXROUTE_TOO_LARGE;
    }
    tour_problem problem = {table, (int)count, (int)count + !fixed_end};
    bool usable = problem.count >= 2;
    for (size_t i = 0; i < count * count; i++) {
        usable = usable && isfinite(table[i]) && table[i] == table[i % count * count + i / count];
    }
    if (!usable) {
        return PIXROUTE_BAD_ARGUMENT;
    }
    int *found = allocate_zeroed((size_t)problem.count, sizeof *found);
    bool made =
        found && (problem.count - 2 <= PIXROUTE_MAX_PROVEN_STOPS ? prove_tour(&problem, found)
                                                                 : improve_tour(&problem, found));
    for (size_t i = 0; made && i < count; i++) {
        order[i] = (size_t)found[i];
    }
    free(found);
    return made ? PIXROUTE_OK : PIXROUTE_OUT_OF_MEMORY;
}
