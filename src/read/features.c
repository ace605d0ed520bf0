#include "read/features.h"

#include "read/pixels.h"
#include "vision.h"

constexpr int DARK_GROUND = 150; /* a picture is inverted only if its ground is darker than this */
constexpr int LEAST_CONTRAST =
    50; /* hairlines fade when a large sheet shrinks; noise must not grow more */

typedef struct tones {
    double all[256];
    double under_ink[2][256]; /* the ground's level, weighted by the dark and the light ink on it */
    double ink[2];
} tones;

static bool measure_tones(const image *grey, tones *found) {
    image ground;
    bool made = mask_like(&ground, grey) && vision_median(grey, 5, &ground);
    *found = (tones){};
    for (size_t i = 0, count = pixel_count(grey); made && i < count; i += count / 50000 * 2 + 1) {
        int contrast = grey->pixels[i] - ground.pixels[i];
        found->all[grey->pixels[i]]++;
        found->under_ink[contrast > 0][ground.pixels[i]] += contrast * contrast;
        found->ink[contrast > 0] += contrast * contrast;
    }
    pixroute_image_free(&ground);
    return made;
}

/* Fills the table from grey to darkness. Returns whether the ink is the lighter. */
static bool stretch_tones(const tones *found, uint8_t table[256]) {
    bool inverted =
        percentile(found->all, 0.5) < DARK_GROUND && found->ink[1] > 1.5 * found->ink[0];
    int paper = percentile(found->all, inverted ? 0.04 : 0.96);
    int ink = percentile(found->all, inverted ? 0.998 : 0.002);
    /* A drawing on dark paper may lie beside a white margin, or the reverse. */
    int ground = percentile(found->under_ink[inverted], inverted ? 0.15 : 0.85);
    if (found->ink[inverted] > 0 && abs(ground - ink) < 0.65 * abs(paper - ink)) {
        paper = ground;
    }
    double range = greater(abs(paper - ink), LEAST_CONTRAST) * (inverted ? -1 : 1);
    for (int level = 0; level < 256; level++) {
        table[level] = (uint8_t)clamp(255 * (paper - level) / range, 0, 255);
    }
    return inverted;
}

bool find_features(const image *picture, rectangle region, int width, int height, features *found) {
    *found = (features){};
    image small = {};
    tones levels;
    uint8_t table[256];
    bool made = resample(picture, region, width, height, &small) &&
                grey_of(&small, &found->darkness) && measure_tones(&found->darkness, &levels);
    if (made && !stretch_tones(&levels, table) && small.channels == 3) {
        made = mask_like(&found->colourfulness, &small);
        for (size_t i = 0, count = pixel_count(&small); made && i < count; i++) {
            found->colourfulness.pixels[i] =
                (uint8_t)colourfulness(colour_of(&small, small.pixels + 3 * i));
        }
    }
    pixroute_image_free(&small);
    return made && vision_look_up(&found->darkness, table, &found->darkness);
}

void features_free(features *found) {
    pixroute_image_free(&found->darkness);
    pixroute_image_free(&found->colourfulness);
}

static int padded(int size) {
    return (size + NETWORK_MULTIPLE - 1) / NETWORK_MULTIPLE * NETWORK_MULTIPLE;
}

bool features_as_input(const features *found, rectangle tile, tensor *input) {
    if (!tensor_create(input, padded(tile.width), padded(tile.height), NETWORK_INPUTS)) {
        return false;
    }
    float *value = input->values;
    for (int y = 0; y < input->height; y++) {
        int row = tile.y + min_int(y, tile.height - 1);
        const uint8_t *darkness = pixel_at(&found->darkness, tile.x, row);
        const uint8_t *vividness =
            found->colourfulness.pixels ? pixel_at(&found->colourfulness, tile.x, row) : nullptr;
        for (int x = 0; x < input->width; x++) {
            int column = min_int(x, tile.width - 1);
            *value++ = (float)darkness[column] * (1.0F / 255);
            *value++ = vividness ? (float)vividness[column] * (1.0F / 255) : 0;
        }
    }
    return true;
}
