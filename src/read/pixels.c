#include "read/pixels.h"

#include <string.h>

#include "base/memory.h"
#include "vision.h"

colour colour_around(const image *picture, point place) {
    constexpr int SIDE = 5;
    constexpr int LIKE = 20;
    double step = clamp(diagonal(picture) / 1200, 0.5, 4);
    colour near[SIDE * SIDE], best = {};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int across = i % SIDE - SIDE / 2, down = i / SIDE - SIDE / 2;
        near[i] = colour_under(picture, moved(place, (point){across, down}, 0.9 * step));
    }
    colour middle = near[SIDE * SIDE / 2];
    for (int i = 0, most = 0; i < SIDE * SIDE; i++) {
        /* The pixel itself wins unless it is clearly the odd one out. */
        int votes = colour_gap(near[i], middle) == 0 ? 9 : 0;
        for (int other = 0; other < SIDE * SIDE; other++) {
            votes += colour_gap(near[i], near[other]) <= LIKE;
        }
        best = votes > most ? near[i] : best;
        most = max_int(most, votes);
    }
    return best;
}

bool find_palette(const image *picture, palette *common) {
    constexpr int BINS = 1 << 15;
    constexpr int LIKE = 7;
    struct bin {
        int count;
        colour example;
    } *bins = allocate_zeroed(BINS, sizeof *bins);
    LIST_OF(struct bin) used = {};
    bool made = bins != nullptr;
    for (uint32_t i = 0; made && i < SAMPLE_COUNT; i++) {
        colour value = colour_of(picture, sample_pixel(picture, i));
        struct bin *bin = &bins[(value.red >> 3) << 10 | (value.green >> 3) << 5 | value.blue >> 3];
        *bin = (struct bin){bin->count + 1, value};
    }
    for (int i = 0; made && i < BINS; i++) {
        made = bins[i].count == 0 || APPEND(&used, bins[i]);
    }
    *common = (palette){};
    for (int entry = 0; made && used.count > 0 && entry < PALETTE_SIZE; entry++) {
        size_t fullest = 0;
        for (size_t i = 0; i < used.count; i++) {
            fullest = used.items[i].count > used.items[fullest].count ? i : fullest;
        }
        common->colours[entry] = used.items[fullest].example;
        for (size_t i = 0; i < used.count; i++) {
            if (colour_gap(used.items[i].example, common->colours[entry]) <= LIKE) {
                common->shares[entry] += (double)used.items[i].count / SAMPLE_COUNT;
                used.items[i].count = 0;
            }
        }
    }
    free(bins);
    free(used.items);
    return made;
}

int percentile(const double weights[256], double share) {
    double total = 0, below = 0;
    for (int level = 0; level < 256; level++) {
        total += weights[level];
    }
    int level = 0;
    while (level < 255 && (below += weights[level]) <= share * total) {
        level++;
    }
    return level;
}

bool grey_of(const image *picture, image *made) {
    return mask_like(made, picture) && vision_convert(picture, made);
}

bool resample(const image *picture, rectangle region, int width, int height, image *made) {
    /* Halving is many times faster than averaging by an odd factor, so it goes first. */
    image halved = {};
    bool done = true;
    while (done && region.width >= 2 * width && region.height >= 2 * height) {
        image half;
        done = image_create(&half, region.width / 2, region.height / 2, picture->channels) &&
               vision_resize(halved.pixels ? &halved : picture, region.x, region.y, 2 * half.width,
                             2 * half.height, VISION_AREA, &half);
        pixroute_image_free(&halved);
        halved = half;
        region = whole(&halved);
    }
    done = image_create(made, width, height, picture->channels) && done &&
           vision_resize(halved.pixels ? &halved : picture, region.x, region.y, region.width,
                         region.height, width > region.width ? VISION_CUBIC : VISION_AREA, made);
    pixroute_image_free(&halved);
    return done;
}

bool thumbnail(const image *picture, int side, image *made) {
    double zoom = lesser(1, (double)side / max_int(picture->width, picture->height));
    return resample(picture, whole(picture), max_int(1, (int)lround(picture->width * zoom)),
                    max_int(1, (int)lround(picture->height * zoom)), made);
}

bool select_range(const image *source, int low, int high, image *made) {
    if (!mask_like(made, source)) {
        return false;
    }
    const uint8_t *from = source->pixels;
    uint8_t *restrict to = made->pixels, first = (uint8_t)low, span = (uint8_t)(high - low);
    for (size_t i = 0, count = pixel_count(source); i < count; i++) {
        to[i] = (uint8_t)(from[i] - first) <= span ? 255 : 0;
    }
    return true;
}

void replace_value(image *floor, uint8_t old, uint8_t value) {
    uint8_t *pixels = floor->pixels;
    for (size_t i = 0, count = pixel_count(floor); i < count; i++) {
        pixels[i] = pixels[i] == old ? value : pixels[i];
    }
}

bool enlarge_labels(const image *labels, rectangle region, image *floor) {
    int *columns = allocate((size_t)region.width, sizeof *columns);
    if (!columns) {
        return false;
    }
    for (int x = 0; x < region.width; x++) {
        columns[x] = (int)((x + 0.5) * labels->width / region.width);
    }
    for (int y = 0, previous = -1; y < region.height; y++) {
        int row = (int)((y + 0.5) * labels->height / region.height);
        uint8_t *restrict target = pixel_at(floor, region.x, region.y + y);
        const uint8_t *source = pixel_at(labels, 0, row);
        if (row == previous || labels->width == region.width) {
            memcpy(target, row == previous ? target - floor->width : source, (size_t)region.width);
            continue;
        }
        for (int x = 0; x < region.width; x++) {
            target[x] = source[columns[x]];
        }
        previous = row;
    }
    free(columns);
    return true;
}
