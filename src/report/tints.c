#include "report/tints.h"

#include "base/parallel.h"

const label_tint LABEL_TINTS[LABEL_TINT_COUNT] = {
    {PIXROUTE_WALL, {205, 40, 50}, 150, "Wall"},
    {PIXROUTE_FAINT_WALL, {150, 70, 200}, 150, "Doubtful"},
    {PIXROUTE_DOORWAY, {0, 170, 130}, 170, "Doorway"},
    {PIXROUTE_OBSTACLE, {245, 190, 30}, 130, "Obstacle"},
    {PIXROUTE_OUTSIDE, {110, 140, 180}, 70, "Outside"},
    {PIXROUTE_UNKNOWN, {90, 90, 110}, 90, "Unknown"},
};

void fade(image *picture, double share) {
    uint8_t *values = picture->pixels;
    int kept = (int)lround(256 * (1 - share));
    for (size_t i = 0, count = image_bytes(picture); i < count; i++) {
        values[i] = (uint8_t)(255 - ((255 - values[i]) * kept >> 8));
    }
}

void tint_reading(image *picture, const image *floor, bool used[LABEL_TINT_COUNT]) {
    const label_tint *by_label[256] = {};
    for (int i = 0; i < LABEL_TINT_COUNT; i++) {
        by_label[LABEL_TINTS[i].label] = &LABEL_TINTS[i];
    }
    for (size_t i = 0, count = pixel_count(floor); i < count; i++) {
        const label_tint *tint = by_label[floor->pixels[i]];
        if (tint) {
            blend_pixel(picture->pixels + 3 * i, tint->paint, tint->share);
            used[tint - LABEL_TINTS] = true;
        }
    }
}

void tint_reachable(image *picture, const image *reachable) {
    for (size_t i = 0, count = pixel_count(reachable); i < count; i++) {
        if (reachable->pixels[i]) {
            blend_pixel(picture->pixels + 3 * i, REACHABLE_COLOUR, 105);
        }
    }
}

/* It darkens steadily, so it reads in grey and with any colour vision. */
colour heat_colour(double share) {
    static const colour steps[] = {
        {255, 250, 190}, {170, 222, 170}, {70, 184, 196}, {50, 120, 190}, {70, 50, 150}};
    constexpr int SPANS = COUNT_OF(steps) - 1;
    double position = clamp(share, 0, 1) * SPANS;
    int span = min_int((int)position, SPANS - 1);
    uint8_t mixed[] = {steps[span].red, steps[span].green, steps[span].blue};
    blend_pixel(mixed, steps[span + 1], (int)(255 * (position - span)));
    return (colour){mixed[0], mixed[1], mixed[2]};
}

double contour_interval(const outcome *result) {
    double shown = shown_per_pixel(result->units);
    return round_number_below(greater(result->travel.farthest, 1) * shown / 6) / shown;
}

typedef struct heat_map {
    image *picture;
    const travel *measured;
    colour ramp[256];
    float per_step, per_contour, limit;
    int thickness;
} heat_map;

static bool crosses(float here, float there, float per_line) {
    return there >= 0 && there != INFINITY && (int)(here * per_line) != (int)(there * per_line);
}

static void tint_row(void *context, size_t row, int /*worker*/) {
    const heat_map *heat = context;
    const pixroute_field *field = &heat->measured->field;
    int y = (int)row, step = heat->thickness, pitch = 7 * step;
    const float *line = field->distances + row * (size_t)field->width;
    const float *below =
        field->distances + (size_t)min_int(y + step, field->height - 1) * (size_t)field->width;
    for (int x = 0; x < field->width; x++) {
        uint8_t *pixel = pixel_at(heat->picture, x, y);
        float here = line[x], beside = line[min_int(x + step, field->width - 1)];
        if (here == INFINITY) {
            bool on_mesh = (x + y) % pitch < step || (x + pitch - y % pitch) % pitch < step;
            blend_pixel(pixel, CUT_OFF_COLOUR, on_mesh ? 190 : 60);
        } else if (here >= 0) {
            blend_pixel(pixel, heat->ramp[min_int(255, (int)(here * heat->per_step))], 165);
            if (here > heat->limit) {
                blend_pixel(pixel, BEYOND_COLOUR, (x + y) % pitch < 2 * step ? 230 : 50);
            }
            if (crosses(here, beside, heat->per_contour) ||
                crosses(here, below[x], heat->per_contour)) {
                blend_pixel(pixel, INK, 110);
            }
        }
    }
}

void tint_distances(image *picture, const outcome *result, int jobs) {
    const travel *measured = &result->travel;
    heat_map heat = {.picture = picture,
                     .measured = measured,
                     .per_step = (float)(255 / greater(measured->farthest, 1)),
                     .per_contour = (float)(1 / contour_interval(result)),
                     .limit = measured->limit > 0 ? (float)measured->limit : INFINITY,
                     .thickness = 1 + (int)(diagonal(picture) / 1500)};
    for (int i = 0; i < 256; i++) {
        heat.ramp[i] = heat_colour(i / 255.0);
    }
    parallel_for(jobs, (size_t)picture->height, tint_row, &heat);
}
