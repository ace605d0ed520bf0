#include "plan/metric.h"

/* Small enough that the priorities in a queue span less than half of 32 bits. */
constexpr int LARGEST_COST = 4096;

/* The best fraction for the ratio, by continued fractions. The root of 2 becomes 3363/2378, which
 * ranks two routes wrongly only if they differ by over 2,000 diagonals and under 0.001 px. */
static void whole_costs(double ratio, metric *costs) {
    double top = 1, bottom = 0, earlier_top = 0, earlier_bottom = 1;
    for (double rest = ratio;;) {
        double term = floor(rest + 1e-9);
        double next_top = term * top + earlier_top, next_bottom = term * bottom + earlier_bottom;
        if (greater(next_top, next_bottom) > LARGEST_COST) {
            break;
        }
        earlier_top = top;
        earlier_bottom = bottom;
        top = next_top;
        bottom = next_bottom;
        rest = 1 / greater(rest - term, 1e-9);
    }
    double factor = floor(LARGEST_COST / greater(top, bottom));
    costs->diagonal = (uint32_t)(top * factor);
    costs->straight = (uint32_t)(bottom * factor);
}

metric metric_for(const pixroute_map_options *options) {
    metric costs = {};
    whole_costs(options->diagonal_cost / options->straight_cost, &costs);
    if (options->planner == PIXROUTE_DIJKSTRA) {
        return costs;
    }
    /* The least that a move by one cell in both axes, or in one, can cost. */
    uint32_t both = 2 * costs.straight;
    if (options->moves == 8 && costs.diagonal < both) {
        both = costs.diagonal;
    }
    uint32_t one = both < costs.straight ? both : costs.straight;
    if (options->heuristic == PIXROUTE_EUCLIDEAN) {
        costs.per_length = lesser(one, both / M_SQRT2);
    } else if (options->heuristic == PIXROUTE_MANHATTAN) {
        costs.per_long = costs.per_short = both / 2;
    } else {
        costs.per_long = one;
        costs.per_short = both - one;
    }
    return costs;
}
