#include "report/scene.h"

#include <string.h>

constexpr int CIRCLE_POINTS = 40;

void add_shape(scene *figure, shape_kind kind, const point *points, size_t count, double size,
               colour paint) {
    shape added = {
        .kind = kind, .paint = paint, .first = figure->points.count, .count = count, .size = size};
    for (size_t i = 0; i < count && !figure->out_of_memory; i++) {
        figure->out_of_memory = !pixroute_path_add(&figure->points, points[i]);
    }
    figure->out_of_memory = figure->out_of_memory || !APPEND(&figure->shapes, added);
}

void add_picture_line(scene *figure, const point *points, size_t count, double width,
                      colour paint) {
    size_t first = figure->points.count;
    add_shape(figure, SHAPE_LINE, points, count, width, paint);
    for (size_t i = first; i < figure->points.count; i++) {
        figure->points.points[i] = in_figure(figure, figure->points.points[i]);
    }
}

void add_segment(scene *figure, point a, point b, double width, colour paint) {
    add_shape(figure, SHAPE_LINE, (point[]){a, b}, 2, width, paint);
}

void add_box(scene *figure, box area, colour paint) {
    point corners[] = {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}};
    add_shape(figure, SHAPE_POLYGON, corners, COUNT_OF(corners), 0, paint);
}

static void add_circle(scene *figure, shape_kind kind, point middle, double radius, double width,
                       colour paint) {
    point rim[CIRCLE_POINTS + 1];
    for (int i = 0; i <= CIRCLE_POINTS; i++) {
        rim[i] = moved(middle, heading_vector(2 * M_PI * i / CIRCLE_POINTS), radius);
    }
    add_shape(figure, kind, rim, COUNT_OF(rim), width, paint);
}

void add_disc(scene *figure, point middle, double radius, colour paint) {
    add_circle(figure, SHAPE_POLYGON, middle, radius, 0, paint);
}

void add_ring(scene *figure, point middle, double radius, double width, colour paint) {
    add_circle(figure, SHAPE_LINE, middle, radius, width, paint);
}

void add_text(scene *figure, const char *text, point middle, double size, bool bold, colour paint) {
    /* Capitals and digits stand about 0.72 of the size high. */
    add_shape(figure, SHAPE_TEXT, &(point){middle.x, middle.y + 0.36 * size}, 1, size, paint);
    if (!figure->out_of_memory) {
        shape *added = &figure->shapes.items[figure->shapes.count - 1];
        added->bold = bold;
        figure->out_of_memory = !(added->text = strdup(text));
    }
}

void scene_clear_shapes(scene *figure) {
    for (size_t i = 0; i < figure->shapes.count; i++) {
        free(figure->shapes.items[i].text);
    }
    figure->shapes.count = figure->points.count = 0;
}

void scene_free(scene *figure) {
    scene_clear_shapes(figure);
    free(figure->shapes.items);
    pixroute_path_free(&figure->points);
    pixroute_image_free(&figure->backdrop);
    *figure = (scene){};
}
