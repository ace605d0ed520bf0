#include "report/symbols.h"

#include <stdio.h>

#include "base/status.h"

constexpr int MOST_ARROWS = 400;

pixroute_draw_options pixroute_default_draw_options() {
    return (pixroute_draw_options){.colour = {214, 24, 94}};
}

pen pen_for(const scene *figure, const pixroute_draw_options *options, double room) {
    double size = hypot(figure->width, figure->height),
           usual = greater(lesser(3, size / 60), size / 290);
    /* In a fine maze the line must fit its corridors. */
    double line =
        options->line_width > 0 ? options->line_width : greater(1, lesser(usual, 1.5 * room));
    return (pen){options->colour, line, 2.3 * greater(usual, 0.7 * line), greater(11, size / 80)};
}

static colour edge_for(colour paint) {
    return 2 * paint.red + 5 * paint.green + paint.blue > 8 * 170 ? INK : WHITE;
}

static void add_arrows(scene *figure, const pixroute_path *route, pen style, double swell,
                       colour paint) {
    double length = pixroute_path_length(route), size = 1.55 * style.line;
    double count = lesser(floor(length * figure->zoom / (30 * style.line) + 0.6), MOST_ARROWS);
    path_cursor cursor = {route, 0, 0};
    for (int i = 0; i < count; i++) {
        double along = length * (i + 0.5) / count, half = size / figure->zoom;
        point tail = in_figure(figure, path_advance(&cursor, along - half));
        point tip = in_figure(figure, path_advance(&cursor, along + half));
        point way = direction(tail, tip), side = quarter_turn(way), back = moved(tail, way, -swell);
        point corners[] = {moved(tip, way, 0.4 * size + 2 * swell),
                           moved(back, side, size + 1.7 * swell),
                           moved(back, side, -size - 1.7 * swell)};
        add_shape(figure, SHAPE_POLYGON, corners, COUNT_OF(corners), 0, paint);
    }
}

void add_route(scene *figure, const pixroute_path *route, pen style) {
    if (route->count < 2) {
        return;
    }
    /* On a hairline, an edge and arrows would only hide the walls. */
    bool dressed = style.line >= 2;
    double edge = greater(1, 0.28 * style.line);
    if (dressed) {
        add_picture_line(figure, route->points, route->count, style.line + 2 * edge,
                         edge_for(style.paint));
        add_arrows(figure, route, style, edge, edge_for(style.paint));
    }
    add_picture_line(figure, route->points, route->count, style.line, style.paint);
    if (dressed) {
        add_arrows(figure, route, style, 0, style.paint);
    }
}

void add_start(scene *figure, point place, double radius) {
    add_disc(figure, place, 1.24 * radius, WHITE);
    add_disc(figure, place, radius, START_COLOUR);
    add_disc(figure, place, 0.36 * radius, WHITE);
}

void add_goal(scene *figure, point place, double radius) {
    add_box(figure, box_around(place, 2.3 * radius, 2.3 * radius), WHITE);
    add_box(figure, box_around(place, 1.84 * radius, 1.84 * radius), INK);
    for (int side = -1; side <= 1; side += 2) {
        add_box(figure,
                box_around(moved(place, (point){1, 1}, 0.33 * side * radius), 0.62 * radius,
                           0.62 * radius),
                WHITE);
    }
}

void add_stop(scene *figure, point place, double radius, size_t number, colour paint) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%zu", number);
    add_disc(figure, place, 1.16 * radius, edge_for(paint));
    add_disc(figure, place, radius, paint);
    add_text(figure, digits, place, radius * lesser(1.25, 2.3 / count), true, edge_for(paint));
}

void add_warning(scene *figure, point place, double radius) {
    add_ring(figure, place, radius, 0.3 * radius + 1, WHITE);
    add_ring(figure, place, radius, 0.17 * radius, WARNING_COLOUR);
}

void add_gauge(scene *figure, point a, point b, pen style, colour paint) {
    point bar = times(quarter_turn(direction(a, b)), 0.7 * style.mark);
    point stroke[] = {plus(a, bar), minus(a, bar), a, b, plus(b, bar), minus(b, bar)};
    add_shape(figure, SHAPE_LINE, stroke, COUNT_OF(stroke), 0.22 * style.mark + 2, WHITE);
    add_shape(figure, SHAPE_LINE, stroke, COUNT_OF(stroke), 0.22 * style.mark, paint);
}

pixroute_status pixroute_draw_route(image *picture, const pixroute_path *route,
                                    const pixroute_draw_options *options, pixroute_error *error) {
    bool sound = route->count > 0 && picture->channels != 4 && options->line_width >= 0 &&
                 options->line_width <= 1000;
    for (size_t i = 0; i < route->count; i++) {
        sound = sound && lies_within(route->points[i], picture->width, picture->height);
    }
    if (!sound) {
        return FAIL(
            error, PIXROUTE_BAD_ARGUMENT,
            "the route must lie on a grey or RGB picture, and its line be at most 1000 px wide");
    }
    TRY(memory_status(make_rgb(picture), error));
    scene figure = {.zoom = 1, .width = picture->width, .height = picture->height};
    pen style = pen_for(&figure, options, INFINITY);
    add_route(&figure, route, style);
    add_start(&figure, route->points[0], style.mark);
    add_goal(&figure, last_point(route), style.mark);
    pixroute_status status = draw_shapes(&figure, picture, error);
    scene_free(&figure);
    return status;
}
