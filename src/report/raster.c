/* A scene as pixels. */
#include <string.h>

#include "base/status.h"
#include "io/modules.h"
#include "report/vector.h"
#include "vision.h"

pixroute_status open_vector_module(const vector_module **module, pixroute_error *error) {
    const void *exports = *module;
    pixroute_status status = exports ? PIXROUTE_OK : open_module("vector", &exports, error);
    *module = exports;
    return status;
}

bool make_rgb(image *picture) {
    image coloured = {};
    if (picture->channels == 3) {
        return true;
    }
    bool made = image_create(&coloured, picture->width, picture->height, 3) &&
                vision_convert(picture, &coloured);
    pixroute_image_free(made ? picture : &coloured);
    *picture = made ? coloured : *picture;
    return made;
}

pixroute_status draw_shapes(const scene *figure, image *canvas, pixroute_error *error) {
    const vector_module *vector = nullptr;
    bool drawn = !figure->out_of_memory;
    for (size_t i = 0; drawn && i < figure->shapes.count; i++) {
        const shape *next = &figure->shapes.items[i];
        const point *points = figure->points.points + next->first;
        if (next->kind == SHAPE_TEXT) {
            TRY(open_vector_module(&vector, error));
            drawn = vector->draw_text(next, points[0], canvas);
        } else if (next->kind == SHAPE_LINE) {
            drawn = vision_draw_line(canvas, points, next->count, next->size, next->paint);
        } else {
            drawn = vision_draw_polygon(canvas, points, next->count, next->paint);
        }
    }
    return memory_status(drawn, error);
}

/* A grid of a few cells is enlarged into squares; a drawing, smoothly. */
static bool enlarge(scene *figure) {
    image *backdrop = &figure->backdrop, larger;
    bool made =
        image_create(&larger, max_int(1, (int)lround(backdrop->width * figure->zoom)),
                     max_int(1, (int)lround(backdrop->height * figure->zoom)), 3) &&
        vision_resize(backdrop, 0, 0, backdrop->width, backdrop->height,
                      figure->zoom > 4 || figure->zoom < 1 ? VISION_AREA : VISION_CUBIC, &larger);
    pixroute_image_free(backdrop);
    *backdrop = larger;
    figure->zoom = 1;
    return made;
}

static bool extend(scene *figure) {
    image *backdrop = &figure->backdrop, canvas;
    if (!image_create(&canvas, figure->width, figure->height, 3)) {
        return false;
    }
    memset(canvas.pixels, 255, image_bytes(&canvas));
    for (int y = 0; y < backdrop->height; y++) {
        memcpy(pixel_at(&canvas, 0, y), pixel_at(backdrop, 0, y), row_bytes(backdrop));
    }
    pixroute_image_free(backdrop);
    *backdrop = canvas;
    return true;
}

pixroute_status flatten_scene(scene *figure, pixroute_error *error) {
    image *backdrop = &figure->backdrop;
    TRY(memory_status(figure->zoom == 1 || enlarge(figure), error));
    TRY(memory_status((backdrop->width == figure->width && backdrop->height == figure->height) ||
                          extend(figure),
                      error));
    TRY(draw_shapes(figure, backdrop, error));
    scene_clear_shapes(figure);
    return PIXROUTE_OK;
}
