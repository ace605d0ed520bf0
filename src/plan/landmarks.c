#include "plan/landmarks.h"

/* Longer distances would overflow the differences between priorities. */
constexpr int UNREACHED = 1 << 30;

typedef struct link {
    uint32_t corner;
    int32_t cost;
} link;

typedef struct entry {
    uint32_t corner, next;
    int32_t distance;
} entry;

/* Jumps skip the corners that face the wrong way, so distances to them would not be exact. This
 * graph joins each corner to all that it reaches with no other corner in between. */
typedef struct corner_graph {
    uint32_t count;
    uint32_t *first; /* where each corner's links start, and one more for the end */
    link *links;
    int32_t *distances, *to_nearest_landmark;
    uint32_t *buckets, bucket_mask; /* each holds its last entry; 0 is none */
    int bucket_shift;
    entry *entries;
    uint32_t entry_count;
} corner_graph;

/* Links the corner that ends a straight scan, if it lies within `*reach`, and shortens the reach to
 * what later scans can still see first. Returns the scan's length. */
static ALWAYS_INLINE int link_straight(const bitmap *stops, const jump_scanner *scanner,
                                       cell origin, cell from, heading way, int *reach,
                                       jump_list *found) {
    int length = scan_length(stops, from, way);
    if (length <= *reach) {
        *reach = length - 1;
        cell stop = cell_towards(from, way, length);
        if (!is_blocked(scanner->cells, stop.x, stop.y)) {
            found->items[found->count++] = jump_to(scanner, origin, stop, way);
        }
    }
    return length;
}

static ALWAYS_INLINE bool link_quadrant(const landmarks *marks, const jump_scanner *scanner,
                                        cell from, heading across, heading down,
                                        const int reaches[4], jump_list *found) {
    const bitmap rows = marks->stops[0], columns = marks->stops[1];
    int dx = across == EAST ? 1 : -1, dy = down == SOUTH ? 1 : -1;
    int reach_across = reaches[across], reach_down = reaches[down], shorter = 1;
    /* Where both scans went further than a cell, the sides of the next step are known to be free.
     */
    for (cell here = from; shorter > 1 || can_step_diagonally(scanner->cells, here, dx, dy);) {
        here = (cell){here.x + dx, here.y + dy};
        if (!RESERVE(found, found->count + 2)) {
            return false;
        }
        if (bit_at(&rows, here.x, here.y)) {
            return is_blocked(scanner->cells, here.x, here.y) ||
                   APPEND(found, jump_to(scanner, from, here, across));
        }
        shorter = link_straight(&rows, scanner, from, here, across, &reach_across, found);
        shorter = min_int(shorter,
                          link_straight(&columns, scanner, from, here, down, &reach_down, found));
    }
    return true;
}

/* Links go both ways, so the whole graph needs only those that lead down or to the east. */
static bool link_corners(const landmarks *marks, const jump_scanner *scanner, cell from,
                         bool all_round, jump_list *found) {
    int reaches[4] = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    if (!RESERVE(found, found->count + 4)) {
        return false;
    }
    for (int way = 0; way < 4; way++) {
        size_t before = found->count;
        link_straight(&marks->stops[way / 2], scanner, from, from, (heading)way, &reaches[way],
                      found);
        found->count = all_round || way == EAST || way == SOUTH ? found->count : before;
    }
    return link_quadrant(marks, scanner, from, EAST, SOUTH, reaches, found) &&
           link_quadrant(marks, scanner, from, WEST, SOUTH, reaches, found) &&
           (!all_round || (link_quadrant(marks, scanner, from, EAST, NORTH, reaches, found) &&
                           link_quadrant(marks, scanner, from, WEST, NORTH, reaches, found)));
}

/* Leaves in `ends` where each corner's one-way links end. */
static bool find_links(const landmarks *marks, const jump_scanner *scanner, jump_list *found,
                       int32_t *ends) {
    const bitmap *corners = &scanner->tables->corners;
    for (int y = 0; y < corners->lines; y++) {
        for (size_t word = 0; word < corners->stride; word++) {
            for (uint64_t bits = bitmap_line(corners, y)[word]; bits; bits &= bits - 1) {
                if (!link_corners(marks, scanner, (cell){(int)word * 64 + __builtin_ctzll(bits), y},
                                  false, found)) {
                    return false;
                }
                *ends++ = (int32_t)found->count;
            }
        }
    }
    return true;
}

static bool build_graph(const landmarks *marks, const jump_scanner *scanner, corner_graph *graph) {
    jump_list found = {};
    int32_t *ends = graph->distances;
    uint32_t *first = graph->first;
    bool made = find_links(marks, scanner, &found, ends) &&
                (graph->links = allocate(2 * found.count, sizeof *graph->links));
    /* Counted and summed, `first` holds where each corner's links end; filling moves it to their
     * start. */
    for (int filling = 0; made && filling < 2; filling++) {
        for (uint32_t i = 0, corner = 0; i < found.count; i++) {
            while (ends[corner] <= (int32_t)i) {
                corner++;
            }
            uint32_t other = found.items[i].target / 4;
            if (filling) {
                graph->links[--first[corner]] = (link){other, (int32_t)found.items[i].cost};
                graph->links[--first[other]] = (link){corner, (int32_t)found.items[i].cost};
            } else {
                first[corner]++;
                first[other]++;
            }
        }
        for (uint32_t corner = 0; !filling && corner < graph->count; corner++) {
            first[corner + 1] += first[corner];
        }
    }
    free(found.items);
    return made;
}

static inline void enqueue(corner_graph *graph, uint32_t corner, int32_t distance) {
    uint32_t *head =
        &graph->buckets[(uint32_t)distance >> graph->bucket_shift & graph->bucket_mask];
    graph->entries[++graph->entry_count] = (entry){corner, *head, distance};
    *head = graph->entry_count;
}

/* Dijkstra's search over the corners that are still unreached. Returns how many it reaches. No
 * link is shorter than a bucket is wide, so the corners in one need no sorting. */
static uint32_t spread_from(corner_graph *graph, uint32_t source) {
    int32_t *distances = graph->distances;
    uint32_t reached = 0, taken = 0;
    graph->entry_count = 0;
    distances[source] = 0;
    enqueue(graph, source, 0);
    for (uint32_t bucket = 0; taken < graph->entry_count; bucket++) {
        uint32_t next = graph->buckets[bucket & graph->bucket_mask];
        graph->buckets[bucket & graph->bucket_mask] = 0;
        for (; next; taken++) {
            entry here = graph->entries[next];
            next = here.next;
            if (here.distance != distances[here.corner]) {
                continue;
            }
            reached++;
            for (uint32_t i = graph->first[here.corner], end = graph->first[here.corner + 1];
                 i < end; i++) {
                link onward = graph->links[i];
                int32_t through = here.distance + onward.cost;
                if (through < distances[onward.corner]) {
                    distances[onward.corner] = through;
                    enqueue(graph, onward.corner, through);
                }
            }
        }
    }
    return reached;
}

/* The buckets go round in a ring that is longer than any link. */
static bool create_buckets(corner_graph *graph, const jump_scanner *scanner) {
    graph->bucket_shift = 31 - __builtin_clz(scanner->costs.straight);
    uint32_t longest = open_cost(&scanner->costs, scanner->cells->width, scanner->cells->height) >>
                       graph->bucket_shift;
    graph->bucket_mask = UINT32_MAX >> __builtin_clz(longest + 2);
    graph->buckets = allocate_zeroed((size_t)graph->bucket_mask + 1, sizeof *graph->buckets);
    graph->entries =
        allocate_zeroed((size_t)graph->first[graph->count] + 2, sizeof *graph->entries);
    return graph->buckets && graph->entries;
}

static void forget_distances(corner_graph *graph) {
    for (uint32_t i = 0; i < graph->count; i++) {
        graph->distances[i] = UNREACHED;
    }
}

/* Most routes lie in the largest connected part, so the landmarks all go there. Leaves that
 * part's distances from one of its corners in `to_nearest_landmark`, and -1 elsewhere. */
static void find_largest_part(corner_graph *graph) {
    uint32_t source = 0, largest = 0, left = graph->count, parts = 0;
    forget_distances(graph);
    for (uint32_t i = 0; i < graph->count && largest < left; i++) {
        if (graph->distances[i] == UNREACHED) {
            uint32_t reached = spread_from(graph, i);
            source = reached > largest ? i : source;
            largest = reached > largest ? reached : largest;
            left -= reached < left ? reached : left;
            parts++;
        }
    }
    if (parts > 1) {
        forget_distances(graph);
        spread_from(graph, source);
    }
    for (uint32_t i = 0; i < graph->count; i++) {
        graph->to_nearest_landmark[i] = graph->distances[i] < UNREACHED ? graph->distances[i] : -1;
    }
}

/* Each landmark is the corner farthest from those before it. */
static void place_landmarks(corner_graph *graph, bearings *distances) {
    int32_t *nearest = graph->to_nearest_landmark;
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        uint32_t farthest = 0;
        int32_t most = -1;
        for (uint32_t i = 0; i < graph->count; i++) {
            farthest = nearest[i] > most ? i : farthest;
            most = max_int(most, nearest[i]);
        }
        forget_distances(graph);
        spread_from(graph, farthest);
        for (uint32_t i = 0; i < graph->count; i++) {
            int32_t found = graph->distances[i];
            distances[i].to[landmark] = found;
            nearest[i] = landmark == 0 && nearest[i] >= 0 ? found : min_int(found, nearest[i]);
        }
    }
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
    *marks = (landmarks){};
    if (graph.count == 0) {
        return true;
    }
    graph.first = allocate_zeroed((size_t)graph.count + 1, sizeof *graph.first);
    graph.distances = allocate(graph.count, sizeof *graph.distances);
    graph.to_nearest_landmark = allocate(graph.count, sizeof *graph.to_nearest_landmark);
    marks->distances = allocate(graph.count, sizeof *marks->distances);
    bool made = graph.first && graph.distances && graph.to_nearest_landmark && marks->distances &&
                merge_stops(&stops[EAST], &stops[WEST], &marks->stops[0]) &&
                merge_stops(&stops[SOUTH], &stops[NORTH], &marks->stops[1]) &&
                build_graph(marks, scanner, &graph) && create_buckets(&graph, scanner);
    if (made) {
        find_largest_part(&graph);
        place_landmarks(&graph, marks->distances);
    }
    free(graph.first);
    free(graph.links);
    free(graph.distances);
    free(graph.to_nearest_landmark);
    free(graph.buckets);
    free(graph.entries);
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
    if (!link_corners(marks, scanner, place, true, scratch)) {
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
