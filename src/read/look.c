#include "read/look.h"

#include <stdlib.h>

#include "read/features.h"
#include "read/pixels.h"

/* Tiles bound the memory. Their margins are looked at, and answered for by their neighbours. */
constexpr int LARGEST_TILE = 768;
constexpr int TILE_MARGIN = 64;
constexpr int EXP_STEPS = 16;
constexpr int EXP_RANGE = 8 * EXP_STEPS;

typedef struct looking {
    look *seen;
    float falloff[EXP_RANGE + 1]; /* exp(-i / EXP_STEPS) */
    double weight, plan_weight;
} looking;

static void softmax(const looking *work, const float *scores, int stride, int count, float *odds) {
    float best = scores[0], total = 0;
    for (int i = 1; i < count; i++) {
        best = scores[(ptrdiff_t)i * stride] > best ? scores[(ptrdiff_t)i * stride] : best;
    }
    for (int i = 0; i < count; i++) {
        float behind = (best - scores[(ptrdiff_t)i * stride]) * EXP_STEPS + 0.5F;
        odds[i] = work->falloff[behind < EXP_RANGE ? (int)behind : EXP_RANGE];
        total += odds[i];
    }
    float scale = 1 / total;
    for (int i = 0; i < count; i++) {
        odds[i] *= scale;
    }
}

static const float *values_at(const tensor *grid, int x, int y) {
    return grid->values + ((size_t)y * (size_t)grid->width + (size_t)x) * (size_t)grid->channels;
}

static void keep_surfaces(const looking *work, const tensor *surfaces, rectangle tile,
                          rectangle core) {
    for (int y = core.y / 2; y < (core.y + core.height) / 2; y++) {
        for (int x = core.x / 2; x < (core.x + core.width) / 2; x++) {
            int across = x - tile.x / 2, down = y - tile.y / 2, quarter = down % 2 * 2 + across % 2;
            float odds[SURFACE_COUNT];
            softmax(work, values_at(surfaces, across / 2, down / 2) + quarter, 4, SURFACE_COUNT,
                    odds);
            size_t cell = (size_t)y * (size_t)work->seen->ink.width + (size_t)x;
            for (int i = 0; i < SURFACE_COUNT; i++) {
                work->seen->odds[i].pixels[cell] = (uint8_t)(odds[i] * 255 + 0.5F);
            }
        }
    }
}

/* How much a part of the picture has to say: blank paper has nothing. */
static double detail_in(const image *ink, int left, int top) {
    int least = 255, most = 0;
    for (int y = top; y < min_int(top + SUMMARY_SIDE / 2, ink->height); y++) {
        for (int x = left; x < min_int(left + SUMMARY_SIDE / 2, ink->width); x++) {
            least = min_int(least, *pixel_at(ink, x, y));
            most = max_int(most, *pixel_at(ink, x, y));
        }
    }
    return lesser(1, (most - least) / 60.0) + 0.001;
}

static void keep_summary(looking *work, const tensor *summary, rectangle tile, rectangle core) {
    look *seen = work->seen;
    for (int y = core.y; y < core.y + core.height; y += SUMMARY_SIDE) {
        for (int x = core.x; x < core.x + core.width; x += SUMMARY_SIDE) {
            const float *scores =
                values_at(summary, (x - tile.x) / SUMMARY_SIDE, (y - tile.y) / SUMMARY_SIDE);
            float odds[SUBJECT_COUNT];
            softmax(work, scores, 1, SUBJECT_COUNT, odds);
            double weight = detail_in(&seen->ink, x / 2, y / 2);
            point middle = {(x + SUMMARY_SIDE / 2.0) / 2, (y + SUMMARY_SIDE / 2.0) / 2};
            double indoors = 1.001 - *pixel_under(&seen->odds[SURFACE_OUTSIDE], middle) / 255.0;
            for (int i = 0; i < SUBJECT_COUNT; i++) {
                seen->subjects[i] += weight * odds[i];
            }
            seen->octaves += indoors * scores[SUBJECT_COUNT];
            work->weight += weight;
            work->plan_weight += indoors;
        }
    }
}

static bool look_at_tile(looking *work, const features *found, rectangle core, int threads) {
    rectangle tile =
        pixels_round(&found->darkness, (point){core.x, core.y},
                     (point){core.x + core.width - 1, core.y + core.height - 1}, TILE_MARGIN);
    tensor input;
    network_output output = {};
    bool done = features_as_input(found, tile, &input) && run_network(input, threads, &output);
    if (done) {
        keep_surfaces(work, &output.surfaces, tile, core);
        keep_summary(work, &output.summary, tile, core);
    }
    free(output.surfaces.values);
    free(output.summary.values);
    return done;
}

static int tile_side(int size) {
    int tiles = (size + LARGEST_TILE - 1) / LARGEST_TILE;
    return (size / tiles + NETWORK_MULTIPLE) / NETWORK_MULTIPLE * NETWORK_MULTIPLE;
}

static bool create_cells(look *seen, const image *darkness) {
    bool made =
        image_create(&seen->ink, darkness->width / 2, darkness->height / 2, 1) &&
        resample(darkness, whole(darkness), seen->ink.width, seen->ink.height, &seen->shade);
    for (int i = 0; made && i < SURFACE_COUNT; i++) {
        made = mask_like(&seen->odds[i], &seen->ink);
    }
    for (int y = 0; made && y < seen->ink.height; y++) {
        const uint8_t *upper = pixel_at(darkness, 0, 2 * y), *lower = upper + darkness->width;
        uint8_t *restrict row = pixel_at(&seen->ink, 0, y);
        for (size_t x = 0; x < (size_t)darkness->width / 2; x++) {
            row[x] = (uint8_t)max_int(max_int(upper[2 * x], upper[2 * x + 1]),
                                      max_int(lower[2 * x], lower[2 * x + 1]));
        }
    }
    return made;
}

bool take_look(const image *picture, rectangle region, double zoom, int threads, look *seen) {
    *seen = (look){.region = region, .zoom = zoom};
    looking work = {.seen = seen};
    for (int i = 0; i <= EXP_RANGE; i++) {
        work.falloff[i] = expf(-(float)i / EXP_STEPS);
    }
    int width = 2 * max_int(1, (int)lround(region.width * zoom / 2));
    int height = 2 * max_int(1, (int)lround(region.height * zoom / 2));
    features found;
    bool done = find_features(picture, region, width, height, &found) &&
                create_cells(seen, &found.darkness);
    int across = tile_side(width), down = tile_side(height);
    for (int y = 0; done && y < height; y += down) {
        for (int x = 0; done && x < width; x += across) {
            rectangle core = {x, y, min_int(across, width - x), min_int(down, height - y)};
            done = look_at_tile(&work, &found, core, threads);
        }
    }
    features_free(&found);
    for (int i = 0; done && i < SUBJECT_COUNT; i++) {
        seen->subjects[i] /= work.weight;
    }
    seen->octaves /= done ? work.plan_weight : 1;
    return done;
}

void look_free(look *seen) {
    for (int i = 0; i < SURFACE_COUNT; i++) {
        pixroute_image_free(&seen->odds[i]);
    }
    pixroute_image_free(&seen->ink);
    pixroute_image_free(&seen->shade);
}
