#include "read/line_walls.h"

#include "base/memory.h"
#include "read/pixels.h"

constexpr int LIKELY = 100;    /* odds, of 255 */
constexpr int STANDS_OUT = 10; /* darkness, over the ground's */
constexpr int WEIGHT_STEP = 4;

/* Metres. */
constexpr double THICKEST_STROKE = 0.5;
constexpr double SHORTEST_STROKE = 2.2; /* longer than a bed */
constexpr double WIDEST_HOLLOW = 0.35;

/* Of the inner walls' strokes, this share may have a twin, as hollow walls do. */
constexpr double MOST_TWINS = 0.2;
constexpr double SAME_WEIGHT = 0.7;

/* Where a line of cells cuts across a stroke. Places are indices into the look's cells. */
typedef struct cut {
    size_t first, end, step;
    int weight, peak;                               /* the darkness, summed and at most */
    bool is_wall, is_doorway, is_indoors, has_twin; /* the first three as the network has it */
} cut;

typedef LIST_OF(cut) cut_list;

typedef struct cutting {
    const look *seen;
    size_t hollow, beside; /* cells */
    cut_list cuts;
} cutting;

/* Without its blurred rim, so that no wall grows thicker than its ink. */
static cut core_of(cut whole_cut, const uint8_t *strokes) {
    cut core = whole_cut;
    while (2 * strokes[core.first] < core.peak) {
        core.first += core.step;
    }
    while (2 * strokes[core.end - core.step] < core.peak) {
        core.end -= core.step;
    }
    return core;
}

/* Adds the cuts along one row or column of `strokes`, from `first` up to `end`. */
static bool cut_across(cutting *work, const uint8_t *strokes, size_t first, size_t end,
                       size_t step) {
    const uint8_t *outside = work->seen->odds[SURFACE_OUTSIDE].pixels;
    const uint8_t *wall = work->seen->odds[SURFACE_WALL].pixels;
    const uint8_t *doorway = work->seen->odds[SURFACE_DOORWAY].pixels;
    size_t earlier = work->cuts.count, beside = work->beside * step;
    for (size_t at = first; at < end; at += step) {
        if (strokes[at] < STANDS_OUT) {
            continue;
        }
        cut found = {.first = at, .step = step};
        for (; at < end && strokes[at] >= STANDS_OUT; at += step) {
            found.weight += strokes[at];
            found.peak = max_int(found.peak, strokes[at]);
            found.is_wall = found.is_wall || wall[at] >= LIKELY;
            found.is_doorway = found.is_doorway || doorway[at] >= LIKELY;
        }
        found.end = at;
        found.is_indoors = found.first >= first + beside && at + beside < end &&
                           outside[found.first - beside] < LIKELY && outside[at + beside] < LIKELY;
        cut *last = work->cuts.count > earlier ? &work->cuts.items[work->cuts.count - 1] : nullptr;
        if (last && found.first - last->end <= work->hollow * step) {
            last->has_twin = found.has_twin = true;
        }
        if (!APPEND(&work->cuts, core_of(found, strokes))) {
            return false;
        }
    }
    return true;
}

/* Of the thin ink, only what keeps its darkness along a row or a column for long enough. */
static bool cut_strokes(cutting *work, double cells_per_metre) {
    const image *shade = &work->seen->shade;
    size_t width = (size_t)shade->width, count = pixel_count(shade);
    int length = (int)(SHORTEST_STROKE * cells_per_metre) | 1;
    image thin = {}, strokes = {};
    bool made =
        mask_like(&thin, shade) && mask_like(&strokes, shade) &&
        vision_morphology(shade, VISION_OPEN, (int)(THICKEST_STROKE * cells_per_metre) + 2, &thin);
    for (size_t i = 0; made && i < count; i++) {
        thin.pixels[i] = (uint8_t)(shade->pixels[i] - thin.pixels[i]);
    }
    made = made && vision_open_by_box(&thin, length, 1, &strokes);
    for (size_t x = 0; made && x < width; x++) {
        made = cut_across(work, strokes.pixels, x, count, width);
    }
    made = made && vision_open_by_box(&thin, 1, length, &strokes);
    for (size_t first = 0; made && first < count; first += width) {
        made = cut_across(work, strokes.pixels, first, first + width, 1);
    }
    pixroute_image_free(&thin);
    pixroute_image_free(&strokes);
    return made;
}

/* The usual weight of the inner walls; infinite unless they are single strokes. */
static double wall_weight(const cut_list *cuts) {
    double weights[256] = {}, walls = 0, twins = 0;
    for (size_t i = 0; i < cuts->count; i++) {
        const cut *next = &cuts->items[i];
        /* Outer walls are often heavier, and have windows: they count only for lack of others. */
        double say = !next->is_wall ? 0 : next->is_indoors ? 1 : 0.001;
        weights[min_int(next->weight / WEIGHT_STEP, 255)] += say;
        walls += say;
        twins += next->has_twin ? say : 0;
    }
    return twins < MOST_TWINS * walls ? (double)WEIGHT_STEP * percentile(weights, 0.5) : INFINITY;
}

bool find_line_walls(const look *seen, double pixels_per_metre, image *odds) {
    double cells_per_metre = pixels_per_metre * seen->zoom / 2;
    cutting work = {seen,
                    (size_t)(WIDEST_HOLLOW * cells_per_metre),
                    (size_t)(THICKEST_STROKE * cells_per_metre),
                    {}};
    bool made = image_copy(odds, &seen->odds[SURFACE_WALL]) && cut_strokes(&work, cells_per_metre);
    double least = made ? SAME_WEIGHT * wall_weight(&work.cuts) : INFINITY;
    for (size_t i = 0; i < work.cuts.count; i++) {
        cut next = work.cuts.items[i];
        bool is_wall = next.weight >= least && !next.is_doorway;
        for (size_t at = next.first; is_wall && at < next.end; at += next.step) {
            odds->pixels[at] = 255;
        }
    }
    free(work.cuts.items);
    return made;
}
