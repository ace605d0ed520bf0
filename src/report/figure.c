#include "report/figure.h"

#include "base/status.h"

/* A picture smaller than this is enlarged to hold a title or go into a document. */
constexpr int SMALL_SIDE = 320;
constexpr int ENLARGED_SIDE = 700;

static bool is_small(const image *picture) {
    return max_int(picture->width, picture->height) < SMALL_SIDE;
}

static pixroute_status set_size(scene *figure, const figure_style *style, pixroute_error *error) {
    const image *picture = &figure->backdrop;
    figure->zoom = style->zoom;
    if (figure->zoom == 0) {
        bool enlarges = is_small(picture) &&
                        (style->title || style->for_document || style->legend == LEGEND_BELOW);
        figure->zoom =
            enlarges ? ceil((double)ENLARGED_SIDE / max_int(picture->width, picture->height)) : 1;
    }
    double width = greater(1, round(picture->width * figure->zoom));
    double height = greater(1, round(picture->height * figure->zoom));
    if (check_image_size((int64_t)width, (int64_t)height, error) != PIXROUTE_OK) {
        add_context(error, "--zoom");
        return PIXROUTE_TOO_LARGE;
    }
    figure->width = (int)width;
    figure->height = (int)height;
    return PIXROUTE_OK;
}

static void tint(composer *work) {
    const outcome *result = work->result;
    image *backdrop = &work->figure->backdrop;
    bool is_blocked =
        result->status == PIXROUTE_START_BLOCKED || result->status == PIXROUTE_GOAL_BLOCKED;
    if (work->style->fade > 0) {
        fade(backdrop, work->style->fade);
    }
    if (result->travel.field.distances) {
        tint_distances(backdrop, result, work->style->jobs);
    } else if (result->barrier.reachable.pixels) {
        tint_reachable(backdrop, &result->barrier.reachable);
    } else if (result->shows_reading || is_blocked) {
        tint_reading(backdrop, &result->reading->floor, work->tints_used);
    }
}

/* Half the usual width of the floor across the route, which a fine maze makes small. */
static double usual_room(const outcome *result, double enough) {
    constexpr int SAMPLES = 40;
    const image *floor = &result->reading->floor;
    path_cursor cursor = {&result->route, 0, 0};
    double length = pixroute_path_length(&result->route), total = 0;
    for (int i = 0; i < SAMPLES && length > 0; i++) {
        point place = path_advance(&cursor, length * (i + 0.5) / SAMPLES);
        point across = quarter_turn(direction(cursor.path->points[cursor.segment],
                                              cursor.path->points[cursor.segment + 1]));
        for (int side = -1; side <= 1; side += 2) {
            double reach = 0.25;
            while (reach < enough &&
                   *pixel_under(floor, moved(place, across, side * reach)) >= PIXROUTE_WALKABLE) {
                reach += 0.5;
            }
            total += reach - 0.25;
        }
    }
    return length > 0 ? total / (2 * SAMPLES) : INFINITY;
}

double add_text_from(composer *work, const char *text, point left, double size, bool bold) {
    double width = work->vector->text_width(text, size, bold);
    add_text(work->figure, text, (point){left.x + width / 2, left.y}, size, bold, INK);
    return width;
}

static void add_label(composer *work, const char *text, point anchor, double clear) {
    scene *figure = work->figure;
    double size = work->pen.text, width = work->vector->text_width(text, size, false);
    if (width > 0.7 * figure->width) {
        size *= 0.7 * figure->width / width;
        width = 0.7 * figure->width;
    }
    point extent = {width + 0.8 * size, 1.6 * size};
    box area;
    if (!find_room_near(&work->room, anchor, clear, extent, &area)) {
        return; /* the tables and the data still have it */
    }
    point nearest = {clamp(anchor.x, area.low.x, area.high.x),
                     clamp(anchor.y, area.low.y, area.high.y)};
    if (distance(nearest, anchor) > clear + size) {
        add_segment(figure, moved(anchor, direction(anchor, nearest), clear), nearest, size / 10,
                    INK);
    }
    point middle = between(area.low, area.high, 0.5);
    add_box(figure, area, RULE);
    add_box(figure, box_around(middle, extent.x - size / 6, extent.y - size / 6), WHITE);
    add_text(figure, text, middle, size, false, INK);
    take_box(&work->room, area);
}

static void add_driven_line(composer *work) {
    const pixroute_journey *journey = &work->result->drive.journey;
    pixroute_path driven = {};
    for (size_t i = 0; i < journey->count; i++) {
        work->figure->out_of_memory |= !path_extend(&driven, journey->moments[i].pose.place);
    }
    add_picture_line(work->figure, driven.points, driven.count, greater(1, 0.45 * work->pen.line),
                     DRIVEN_COLOUR);
    take_line(&work->room, driven.points, driven.count, 2 * work->pen.line);
    pixroute_path_free(&driven);
}

static void add_trouble(composer *work) {
    const outcome *result = work->result;
    scene *figure = work->figure;
    double mark = work->pen.mark;
    if (result->barrier.reachable.pixels) {
        point nearest = in_figure(figure, result->barrier.nearest);
        add_disc(figure, nearest, 0.7 * mark, WHITE);
        add_disc(figure, nearest, 0.5 * mark, DRIVEN_COLOUR);
        take_box(&work->room, box_around(nearest, 2 * mark, 2 * mark));
    }
    pixroute_gap gap = result->has_obstruction ? result->obstruction : result->narrowest;
    point middle = in_figure(figure, gap_middle(gap));
    if (result->body_width > 0 && gap.width > 0 &&
        (result->widest_body > 0 || !result->has_obstruction)) {
        add_gauge(figure, in_figure(figure, gap.sides[0]), in_figure(figure, gap.sides[1]),
                  work->pen, INK);
        take_line(&work->room, gap.sides, 2, 1.5 * mark);
    }
    if (result->has_obstruction) {
        double radius =
            greater(2.4 * mark, lesser(0.6 * gap.width * figure->zoom + mark, 7 * mark));
        add_warning(figure, middle, radius);
        take_box(&work->room, box_around(middle, 2.3 * radius, 2.3 * radius));
    }
}

static double stop_radius(const composer *work) {
    return work->result->stops.count > 40 ? work->pen.mark
                                          : greater(1.25 * work->pen.mark, 0.75 * work->pen.text);
}

static void add_marks(composer *work) {
    const outcome *result = work->result;
    double mark = work->pen.mark;
    /* Backwards, so that the start lies on top where a loop ends on it. */
    for (size_t i = result->stops.count; i-- > 0;) {
        const stop *next = &result->stops.items[i];
        point place = in_figure(work->figure, next->place);
        double radius = next->role == ROLE_STOP ? stop_radius(work) : mark;
        if (next->role == ROLE_STOP) {
            add_stop(work->figure, place, radius, next->number ? next->number : next->index + 1,
                     work->pen.paint);
        } else {
            (next->role == ROLE_START ? add_start : add_goal)(work->figure, place, radius);
        }
        take_box(&work->room, box_around(place, 2.4 * radius, 2.4 * radius));
    }
}

static void add_labels(composer *work) {
    const outcome *result = work->result;
    for (size_t i = 0; i < result->stops.count; i++) {
        const stop *next = &result->stops.items[i];
        if (next->label[0]) {
            add_label(work, next->label, in_figure(work->figure, next->place),
                      1.25 * (next->role == ROLE_STOP ? stop_radius(work) : work->pen.mark));
        }
    }
}

static bool wants_legend(const composer *work) {
    const outcome *result = work->result;
    const figure_style *style = work->style;
    if (style->legend != LEGEND_AUTO) {
        return style->legend != LEGEND_NONE;
    }
    bool has_more_to_say = result->units.metres_per_pixel > 0 || result->travel.field.distances ||
                           result->shows_reading || result->drive.journey.count;
    return style->title || style->for_document ||
           (has_more_to_say && max_int(work->figure->width, work->figure->height) >= SMALL_SIDE);
}

static pixroute_status compose(composer *work, pixroute_error *error) {
    scene *figure = work->figure;
    const outcome *result = work->result;
    bool legend = wants_legend(work),
         has_text = legend || work->style->title || result->drive.journey.count;
    for (size_t i = 0; i < result->stops.count; i++) {
        has_text = has_text || result->stops.items[i].label[0];
    }
    TRY(has_text ? open_vector_module(&work->vector, error) : PIXROUTE_OK);
    tint(work);
    double room = usual_room(result, 3 + diagonal(&figure->backdrop) / 200) * figure->zoom;
    work->pen = pen_for(figure, &work->style->line, room);
    room_map_start(&work->room, figure);
    add_route(figure, &result->route, work->pen);
    if (has_text) {
        take_line(&work->room, result->route.points, result->route.count, 4 * work->pen.line);
    }
    if (result->drive.journey.count) {
        add_driven_line(work);
    }
    add_trouble(work);
    if (!result->shows_reading) {
        add_marks(work);
        add_labels(work);
    }
    if (legend || work->style->title) {
        add_legend(work);
    }
    if (result->drive.journey.count > 1 && work->style->legend != LEGEND_NONE) {
        add_drive_plot(work);
    }
    return memory_status(!figure->out_of_memory, error);
}

pixroute_status compose_figure(scene *figure, const outcome *result, const figure_style *style,
                               pixroute_error *error) {
    figure->title = style->title                     ? style->title
                    : result->travel.field.distances ? "Travel distance"
                    : result->shows_reading          ? "Reading"
                                                     : "Route";
    TRY(set_size(figure, style, error));
    composer *work = allocate_zeroed(1, sizeof *work);
    pixroute_status status = memory_status(work && make_rgb(&figure->backdrop), error);
    if (status == PIXROUTE_OK) {
        work->figure = figure;
        work->result = result;
        work->style = style;
        status = compose(work, error);
    }
    free(work);
    return status;
}
