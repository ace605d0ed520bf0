#include "job/site.h"

#include <string.h>

constexpr double WALKING_METRES_PER_SECOND = 1.3;

pixroute_status load_site(site *place, const request *asked, outcome *result) {
    double since = clock_ms();
    pixroute_status status = pixroute_picture_load(
        asked->picture, &(pixroute_load_options){asked->page}, &place->picture, &result->error);
    if (status == PIXROUTE_OK && asked->mask) {
        status = pixroute_picture_load(asked->mask, &(pixroute_load_options){1}, &place->mask,
                                       &result->error);
    }
    charge(result, STAGE_LOAD, &since);
    return status;
}

void site_free(site *place) {
    pixroute_picture_free(&place->picture);
    pixroute_picture_free(&place->mask);
    pixroute_reading_free(&place->reading);
}

pixroute_status in_pixels(quantity amount, double fallback, outcome *result, double *pixels) {
    if (amount.is_real && result->units.metres_per_pixel == 0) {
        return FAIL(&result->error, PIXROUTE_BAD_ARGUMENT, "--%s is in real units, but " NO_SCALE,
                    amount.option);
    }
    /* Rounded, so that 0.9 m at 0.03 m a pixel is 30 px and not a hair more. */
    *pixels = !amount.option   ? fallback
              : amount.is_real ? rint(amount.value / result->units.metres_per_pixel * 1e8) / 1e8
                               : amount.value;
    return PIXROUTE_OK;
}

pixroute_status set_scale(const site *place, const request *asked, outcome *result) {
    result->frame = place->picture.frame;
    if (asked->scale.option) {
        if (result->frame.has_world &&
            fabs(asked->scale.value / result->frame.metres_per_pixel - 1) > 1e-6) {
            return FAIL(&result->error, PIXROUTE_BAD_ARGUMENT,
                        "a ROS map has its own scale, here %gm; leave out --scale",
                        result->frame.metres_per_pixel);
        }
        result->frame.metres_per_pixel = asked->scale.value;
    }
    double scale = result->frame.metres_per_pixel;
    result->units = (units){scale, asked->units == UNITS_AUTO ? asked->scale.is_imperial
                                                              : asked->units == UNITS_IMPERIAL};
    TRY(in_pixels(asked->speed, scale > 0 ? WALKING_METRES_PER_SECOND / scale : 0, result,
                  &result->walking_speed));
    return in_pixels(asked->width, 0, result, &result->body_width);
}

double pixels_per_metre(const outcome *result) {
    return result->units.metres_per_pixel > 0 ? 1 / result->units.metres_per_pixel
                                              : result->reading->pixels_per_metre;
}

pixroute_path list_places(const outcome *result, point places[MOST_PLACES]) {
    for (size_t i = 0; i < result->stops.count; i++) {
        places[i] = result->stops.items[i].place;
    }
    return (pixroute_path){places, result->stops.count, 0};
}

pixroute_status check_on_picture(const site *place, point at, const char *name,
                                 pixroute_error *error) {
    int width = place->picture.image.width, height = place->picture.image.height;
    if (lies_within(at, width, height)) {
        return PIXROUTE_OK;
    }
    char hint[96] = "";
    if (lies_within((point){at.y, at.x}, width, height)) {
        snprintf(hint, sizeof hint, "; points are x,y, so did you mean %g,%g?", at.y, at.x);
    }
    return FAIL(error, PIXROUTE_OFF_PICTURE,
                "%s is at %g,%g, outside the picture, which is %dx%d (x 0 to %d, y 0 to %d)%s",
                name, at.x, at.y, width, height, width - 1, height - 1, hint);
}

static pixroute_status need_world(const char *name, outcome *result) {
    return result->frame.has_world ? PIXROUTE_OK
                                   : FAIL(&result->error, PIXROUTE_BAD_ARGUMENT,
                                          "%s is in metres, which needs the world frame of a ROS "
                                          "map's YAML; give pixels or percentages",
                                          name);
}

static pixroute_status locate(const site *place, const place_spec *spec, const char *option,
                              outcome *result, point *found) {
    const image *picture = &place->picture.image;
    char name[LONGEST_LABEL];
    snprintf(name, sizeof name, "--%s %s", option, spec->text);
    *found = spec->value;
    if (spec->kind == PLACE_PERCENT) {
        *found = (point){spec->value.x / 100 * (picture->width - 1),
                         spec->value.y / 100 * (picture->height - 1)};
    } else if (spec->kind == PLACE_WORLD) {
        TRY(need_world(name, result));
        *found = pixroute_from_world(&result->frame, spec->value);
    } else if (spec->kind == PLACE_MARK) {
        pixroute_status status = pixroute_find_mark(picture, spec->paint, found, &result->error);
        if (status != PIXROUTE_OK) {
            add_context(&result->error, name);
            return status;
        }
    }
    *found = rounded(*found);
    return check_on_picture(place, *found, name, &result->error);
}

static pixroute_status add_stop_at(outcome *result, role kind, point at, const char *label) {
    stop added = {.place = at, .role = kind, .index = count_role(result, kind)};
    snprintf(added.label, sizeof added.label, "%s", label);
    if (result->stops.count == MOST_PLACES) {
        return FAIL(&result->error, PIXROUTE_TOO_LARGE,
                    "there are more stops and goals than the limit of %d", PIXROUTE_MAX_STOPS);
    }
    return memory_status(APPEND(&result->stops, added), &result->error);
}

static pixroute_status add_places(const site *place, const place_spec *specs, size_t count,
                                  role kind, outcome *result) {
    static const char *const options[] = {"from", "via", "to"};
    for (size_t i = 0; i < count; i++) {
        point at;
        TRY(locate(place, &specs[i], options[kind], result, &at));
        TRY(add_stop_at(result, kind, at, specs[i].label));
    }
    return PIXROUTE_OK;
}

pixroute_status load_points(const site *place, const char *path, size_t most, csv_table *table,
                            outcome *result) {
    TRY(load_list(path, parse_points, most, table, &result->error));
    TRY(table->layout == IN_METRES ? need_world(file_title(path), result) : PIXROUTE_OK);
    for (size_t i = 0; i < table->rows.count; i++) {
        csv_row *row = &table->rows.items[i];
        point at = {row->numbers[0], row->numbers[1]};
        at = rounded(table->layout == IN_METRES ? pixroute_from_world(&result->frame, at) : at);
        row->numbers[0] = at.x;
        row->numbers[1] = at.y;
        if (check_on_picture(place, at, "the point", &result->error) != PIXROUTE_OK) {
            char context[400];
            snprintf(context, sizeof context, "%.300s: line %zu", file_title(path), row->line);
            add_context(&result->error, context);
            return PIXROUTE_OFF_PICTURE;
        }
    }
    return PIXROUTE_OK;
}

static pixroute_status add_stops_from(const site *place, const char *path, outcome *result) {
    csv_table table;
    pixroute_status status = load_points(place, path, PIXROUTE_MAX_STOPS, &table, result);
    for (size_t i = 0; status == PIXROUTE_OK && i < table.rows.count; i++) {
        const csv_row *row = &table.rows.items[i];
        status = add_stop_at(result, ROLE_STOP, (point){row->numbers[0], row->numbers[1]},
                             table.names.items + row->name);
    }
    csv_table_free(&table);
    return status;
}

pixroute_status gather_stops(const site *place, const request *asked, outcome *result) {
    TRY(add_places(place, &asked->from, asked->from.text != nullptr, ROLE_START, result));
    TRY(add_places(place, asked->via.items, asked->via.count, ROLE_STOP, result));
    TRY(asked->stops ? add_stops_from(place, asked->stops, result) : PIXROUTE_OK);
    return add_places(place, asked->to.items, asked->to.count, ROLE_GOAL, result);
}

static pixroute_status read_mask_file(site *place, const char *path, pixroute_read_options options,
                                      pixroute_error *error) {
    const pixroute_picture *mask = &place->mask;
    const image *picture = &place->picture.image;
    options.method = mask->floor.pixels ? PIXROUTE_READ_AUTO : PIXROUTE_READ_MASK;
    pixroute_status status =
        mask->image.width == picture->width && mask->image.height == picture->height
            ? pixroute_read(mask, &options, &place->reading, error)
            : FAIL(error, PIXROUTE_BAD_FILE,
                   "%s: the mask is %dx%d but the picture is %dx%d; make them the same size",
                   file_title(path), mask->image.width, mask->image.height, picture->width,
                   picture->height);
    snprintf(place->reading.settings, sizeof place->reading.settings, "--mask %s", path);
    return status;
}

static pixroute_status read_floor(site *place, const request *asked, const pixroute_path *points,
                                  outcome *result) {
    const image *picture = &place->picture.image;
    colour colours[PIXROUTE_MAX_STOPS];
    for (size_t i = 0; i < asked->floors.count; i++) {
        const place_spec *spec = &asked->floors.items[i];
        point at = {0, 0};
        TRY(spec->kind == PLACE_MARK ? PIXROUTE_OK : locate(place, spec, "floor", result, &at));
        colours[i] =
            spec->kind == PLACE_MARK ? spec->paint : colour_of(picture, pixel_under(picture, at));
    }
    pixroute_read_options options = {
        .method = (pixroute_method)asked->method,
        .threshold = asked->threshold,
        .invert = asked->invert,
        .open = asked->open,
        .close = asked->close,
        .points = points->points,
        .point_count = points->count,
        .floor_colours = colours,
        .floor_colour_count = asked->floors.count,
        .jobs = asked->jobs,
    };
    return asked->mask ? read_mask_file(place, asked->mask, options, &result->error)
                       : pixroute_read(&place->picture, &options, &place->reading, &result->error);
}

pixroute_status read_site(site *place, const request *asked, const pixroute_path *points,
                          outcome *result) {
    double since = clock_ms();
    TRY(read_floor(place, asked, points, result));
    for (size_t i = 0; i < asked->corrections.count; i++) {
        const correction *next = &asked->corrections.items[i];
        pixroute_status status = pixroute_paint(&place->reading.floor, next->corners.points,
                                                next->corners.count, next->value, &result->error);
        if (status != PIXROUTE_OK) {
            add_context(&result->error, next->value == PIXROUTE_WALL ? "--block" : "--allow");
            return status;
        }
    }
    result->reading = &place->reading;
    if (place->picture.note[0] && place->reading.method == PIXROUTE_READ_MAP) {
        add_note(result, "%s", place->picture.note);
    }
    if (place->reading.note) {
        add_note(result, "%s", place->reading.note);
    }
    charge(result, STAGE_READ, &since);
    return PIXROUTE_OK;
}
