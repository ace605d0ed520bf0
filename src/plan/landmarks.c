#include "plan/landmarks.h"

#include "plan/queue.h"

/* Longer distances would overflow the differences between priorities. */
#define UNREACHED (1 << 30)

/* Jumps skip the corners that face the wrong way, so distances to them would not be exact. This
 * graph joins each corner to all that it reaches with no other corner in between. */
typedef struct corner_graph {
    uint32_t count;
    uint32_t *first; /* where each corner's links start, and one more for the end */
    jump_list links;
    int32_t *distances, *to_nearest_landmark;
    queue open;
} corner_graph;

/* Links the corner that ends a straight scan of at most `*reach` cells, and shortens the reach to
 * what later scans can still see first. */
static inline bool link_straight(const landmarks *marks, const jump_scanner *scanner, cell origin,
                                 cell from, heading way, int *reach, jump_list *found) {
    if (*reach == 0) {
        return true;
    }
    int length = scan_length(&marks->stops[way / 2], from, way);
    if (length > *reach) {
        return true;
    }
    *reach = length - 1;
    cell stop = cell_towards(from, way, length);
    return is_blocked(scanner->cells, stop.x, stop.y) ||
           APPEND(found, jump_to(scanner, origin, stop, way));
}

static bool link_corners(const landmarks *marks, const jump_scanner *scanner, cell from,
                         jump_list *found) {
    int reaches[4];
    for (int way = 0; way < 4; way++) {
        reaches[way] = INT32_MAX;
        if (!link_straight(marks, scanner, from, from, (heading)way, &reaches[way], found)) {
            return false;
        }
    }
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        heading across = quadrant % 2 ? WEST : EAST, down = quadrant / 2 ? NORTH : SOUTH;
        int dx = across == EAST ? 1 : -1, dy = down == SOUTH ? 1 : -1;
        int reach_across = reaches[across], reach_down = reaches[down];
        for (cell here = from; can_step_diagonally(scanner->cells, here, dx, dy);) {
            here = (cell){here.x + dx, here.y + dy};
            if (bit_at(&scanner->tables->corners, here.x, here.y)) {
                if (!APPEND(found, jump_to(scanner, from, here, across))) {
                    return false;
                }
                break;
            }
            if (!link_straight(marks, scanner, from, here, across, &reach_across, found) ||
                !link_straight(marks, scanner, from, here, down, &reach_down, found)) {
                return false;
            }
        }
    }
    return true;
}

static bool build_graph(const landmarks *marks, const jump_scanner *scanner, corner_graph *graph) {
    const bitmap *corners = &scanner->tables->corners;
    uint32_t corner = 0;
    for (int y = 0; y < corners->lines; y++) {
        for (size_t word = 0; word < corners->stride; word++) {
            for (uint64_t bits = bitmap_line(corners, y)[word]; bits; bits &= bits - 1) {
                graph->first[corner++] = (uint32_t)graph->links.count;
                cell from = {(int)word * 64 + __builtin_ctzll(bits), y};
                if (!link_corners(marks, scanner, from, &graph->links)) {
                    return false;
                }
            }
        }
    }
    graph->first[corner] = (uint32_t)graph->links.count;
    return true;
}

/* Dijkstra's search over the corners that are still unreached. Counts those that it reaches. */
static bool spread_from(corner_graph *graph, uint32_t source, uint32_t *reached) {
    int32_t *distances = graph->distances;
    distances[source] = 0;
    *reached = 0;
    uint64_t key = grid_key(0, source);
    do {
        uint32_t corner = (uint32_t)key, first = graph->first[corner];
        uint32_t end = graph->first[corner + 1];
        if ((int32_t)(key >> 32) != distances[corner]) {
            continue;
        }
        if (!queue_reserve(&graph->open, end - first)) {
            return false;
        }
        ++*reached;
        for (uint32_t i = first; i < end; i++) {
            const jump *link = &graph->links.items[i];
            int32_t through = distances[corner] + (int32_t)link->cost;
            if (through < distances[link->target / 4]) {
                distances[link->target / 4] = through;
                queue_push(&graph->open, grid_key((uint32_t)through, link->target / 4), false);
            }
        }
    } while (queue_pop(&graph->open, &key));
    return true;
}

static void forget_distances(corner_graph *graph) {
    for (uint32_t i = 0; i < graph->count; i++) {
        graph->distances[i] = UNREACHED;
    }
}

/* Most routes lie in the largest connected part, so the landmarks all go there. Leaves that
 * part's distances from one of its corners in `to_nearest_landmark`, and -1 elsewhere. */
static bool find_largest_part(corner_graph *graph) {
    uint32_t source = 0, largest = 0, reached = 0, left = graph->count;
    forget_distances(graph);
    for (uint32_t i = 0; i < graph->count && largest < left; i++) {
        if (graph->distances[i] == UNREACHED) {
            if (!spread_from(graph, i, &reached)) {
                return false;
            }
            source = reached > largest ? i : source;
            largest = reached > largest ? reached : largest;
            left -= reached < left ? reached : left;
        }
    }
    forget_distances(graph);
    if (!spread_from(graph, source, &reached)) {
        return false;
    }
    for (uint32_t i = 0; i < graph->count; i++) {
        graph->to_nearest_landmark[i] = graph->distances[i] < UNREACHED ? graph->distances[i] : -1;
    }
    return true;
}

/* Each landmark is the corner farthest from those before it. */
static bool place_landmarks(corner_graph *graph, bearings *distances) {
    int32_t *nearest = graph->to_nearest_landmark;
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        uint32_t farthest = 0, reached = 0;
        for (uint32_t i = 0; i < graph->count; i++) {
            farthest = nearest[i] > nearest[farthest] ? i : farthest;
        }
        forget_distances(graph);
        if (!spread_from(graph, farthest, &reached)) {
            return false;
        }
        for (uint32_t i = 0; i < graph->count; i++) {
            int32_t found = graph->distances[i];
            distances[i].to[landmark] = found;
            if (nearest[i] >= 0 && (landmark == 0 || found < nearest[i])) {
                nearest[i] = found;
            }
        }
    }
    return true;
}

static bool merge_stops(const bitmap *forwards, const bitmap *backwards, bitmap *either) {
    if (!bitmap_create(either, forwards->length, forwards->lines)) {
        return false;
    }
    for (size_t i = 0, words = bitmap_words(either); i < words; i++) {
        either->words[i] = forwards->words[i] | backwards->words[i];
    }
    bitmap_summarise(either);
    return true;
}

bool landmarks_create(landmarks *marks, const jump_scanner *scanner) {
    const bitmap *stops = scanner->tables->stops;
    corner_graph graph = {.count = scanner->tables->corners.count};
    *marks = (landmarks){0};
    if (graph.count == 0) {
        return true;
    }
    graph.first = allocate((size_t)graph.count + 1, sizeof *graph.first);
    graph.distances = allocate(graph.count, sizeof *graph.distances);
    graph.to_nearest_landmark = allocate(graph.count, sizeof *graph.to_nearest_landmark);
    marks->distances = allocate(graph.count, sizeof *marks->distances);
    bool made = graph.first && graph.distances && graph.to_nearest_landmark && marks->distances &&
                merge_stops(&stops[EAST], &stops[WEST], &marks->stops[0]) &&
                merge_stops(&stops[SOUTH], &stops[NORTH], &marks->stops[1]) &&
                build_graph(marks, scanner, &graph) && find_largest_part(&graph) &&
                place_landmarks(&graph, marks->distances);
    free(graph.first);
    free(graph.links.items);
    free(graph.distances);
    free(graph.to_nearest_landmark);
    queue_destroy(&graph.open);
    return made;
}

void landmarks_destroy(landmarks *marks) {
    bitmap_destroy(&marks->stops[0]);
    bitmap_destroy(&marks->stops[1]);
    free(marks->distances);
}

bool bearings_of(const landmarks *marks, const jump_scanner *scanner, cell place,
                 jump_list *scratch, bearings *found) {
    const bitmap *corners = &scanner->tables->corners;
    if (bit_at(corners, place.x, place.y)) {
        *found = marks->distances[bit_rank(corners, place.x, place.y)];
        return true;
    }
    size_t kept = scratch->count;
    if (!link_corners(marks, scanner, place, scratch)) {
        return false;
    }
    bearings least;
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        least.to[landmark] = UNREACHED;
    }
    for (size_t i = kept; i < scratch->count; i++) {
        const bearings *corner = &marks->distances[scratch->items[i].target / 4];
        for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
            least.to[landmark] =
                min_int(least.to[landmark], corner->to[landmark] + (int)scratch->items[i].cost);
        }
    }
    *found = least;
    scratch->count = kept;
    return true;
}
