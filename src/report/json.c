/* jansson writes the fields. Lists of numbers, which may run to millions, are streamed after them.
 */
#include <string.h>

#include "base/status.h"
#include "report/writers.h"

constexpr int DUMP_FLAGS = JSON_COMPACT | JSON_EMBED | JSON_REAL_PRECISION(13);

const char *status_word(pixroute_status status) {
    static const char *const words[] = {"ok", "no_route", "start_blocked", "goal_blocked"};
    return is_failure(status) ? "error" : words[status];
}

json_t *json_text(const char *text) {
    json_t *made = json_string(text);
    char *plain = made ? nullptr : strdup(text);
    for (char *c = plain; c && *c; c++) {
        *c = (char)((unsigned char)*c < 128 ? *c : '?');
    }
    made = plain ? json_string(plain) : made;
    free(plain);
    return made;
}

/* Remembers a failure, so that a whole object can be built before it is checked. */
typedef struct builder {
    const outcome *result;
    bool failed;
} builder;

static void set(builder *json, json_t *object, const char *key, json_t *value) {
    json->failed |= json_object_set_new_nocheck(object, key, value) != 0;
}

static void push(builder *json, json_t *list, json_t *value) {
    json->failed |= json_array_append_new(list, value) != 0;
}

static json_t *real(double value) {
    return json_real(rint(value * 1e6) / 1e6);
}

static json_t *pair(point place) {
    return json_pack("[oo]", real(place.x), real(place.y));
}

/* NAME_px, and NAME_m and NAME_ft where they apply. `power` is 2 for an area. */
static void set_measure(builder *json, json_t *object, const char *name, double pixels, int power) {
    units system = json->result->units;
    const char *const endings[] = {"px", "m", "ft"};
    const double factors[] = {1, system.metres_per_pixel,
                              system.metres_per_pixel / METRES_PER_FOOT};
    for (int i = 0; i < (system.metres_per_pixel > 0 ? 2 + system.imperial : 1); i++) {
        char key[48];
        snprintf(key, sizeof key, "%s_%s%s", name, endings[i], power == 2 && i > 0 ? "2" : "");
        set(json, object, key, real(pixels * pow(factors[i], power)));
    }
}

static json_t *gap_object(builder *json, pixroute_gap gap) {
    json_t *object = json_pack("{so}", "at", pair(rounded(gap_middle(gap))));
    set_measure(json, object, "width", gap.width, 1);
    return object;
}

static void add_reading(builder *json, json_t *root) {
    const outcome *result = json->result;
    const pixroute_reading *reading = result->reading;
    set(json, root, "reading",
        json_pack("{sssss[ii]}", "method", pixroute_method_name(reading->method), "options",
                  reading->settings, "size", reading->floor.width, reading->floor.height));
    if (result->units.metres_per_pixel > 0) {
        set(json, root, "metres_per_pixel", json_real(result->units.metres_per_pixel));
    }
}

static void add_stops(builder *json, json_t *root) {
    const outcome *result = json->result;
    json_t *places = json_array(), *order = json_array(), *legs = json_array();
    for (size_t i = 0; i < result->stops.count; i++) {
        const stop *next = &result->stops.items[i];
        push(json, places,
             json_pack("{sssoss*}", "role", role_name(next->role), "at", pair(next->place), "label",
                       next->label[0] ? next->label : nullptr));
    }
    for (size_t i = 0; i < result->legs.count; i++) {
        const leg *part = &result->legs.items[i];
        const stop *end = &result->stops.items[part->to];
        json_t *object =
            json_pack("{sIsI}", "from", (json_int_t)part->from, "to", (json_int_t)part->to);
        set_measure(json, object, "length", part->length, 1);
        push(json, legs, object);
        if (end->role == ROLE_STOP) {
            push(json, order, json_integer((json_int_t)end->index));
        } else if (end->role == ROLE_GOAL && count_role(result, ROLE_GOAL) > 1) {
            set(json, root, "nearest", json_integer((json_int_t)end->index));
        }
    }
    set(json, root, "places", places);
    if (json_array_size(order) > 0) {
        set(json, root, "order", json_incref(order));
        set(json, root, "order_quality", json_string(result->order_quality));
        set(json, root, "legs", json_incref(legs));
    }
    json_decref(order);
    json_decref(legs);
}

static void add_route_facts(builder *json, json_t *root) {
    const outcome *result = json->result;
    if (result->route.count) {
        double length = pixroute_path_length(&result->route);
        set_measure(json, root, "length", length, 1);
        if (result->walking_speed > 0 && !result->drive.journey.count) {
            set(json, root, "walking_time_s", real(length / result->walking_speed));
        }
        set(json, root, "expanded", json_integer((json_int_t)result->expanded));
    }
    if (result->narrowest.width > 0) {
        set(json, root, "narrowest", gap_object(json, result->narrowest));
    }
    if (result->has_obstruction) {
        set(json, root, "blocked_at", pair(rounded(gap_middle(result->obstruction))));
    }
    if (result->widest_body > 0) {
        set_measure(json, root, "widest_body", result->widest_body, 1);
    }
    if (result->barrier.reachable.pixels) {
        set(json, root, "nearest_reachable", pair(result->barrier.nearest));
    }
    if (result->suggested_allow.text[0]) {
        set(json, root, "suggested_allow", json_string(result->suggested_allow.text));
    }
}

static void add_travel(builder *json, json_t *root) {
    const travel *measured = &json->result->travel;
    set(json, root, "farthest", pair(measured->field.farthest));
    set_measure(json, root, "farthest", measured->farthest, 1);
    set_measure(json, root, "floor_area", measured->floor_area, 2);
    set_measure(json, root, "cut_off_area", measured->cut_off_area, 2);
    if (measured->limit > 0) {
        set(json, root, "within_limit", json_boolean(json->result->status == PIXROUTE_OK));
        set_measure(json, root, "beyond_area", measured->beyond_area, 2);
    }
}

static void add_drive(builder *json, json_t *root) {
    const drive *driven = &json->result->drive;
    set(json, root, "controller", json_string(driven->controller));
    set(json, root, "arrived", json_boolean(driven->journey.arrived));
    set(json, root, "collided", json_boolean(driven->journey.collided));
    set(json, root, "too_tight", json_boolean(driven->too_tight));
    set_measure(json, root, "max_error", driven->journey.max_error, 1);
    set_measure(json, root, "rms_error", driven->journey.rms_error, 1);
    set(json, root, "duration_s", real(seconds_driven(json->result)));
}

static void add_notes_and_timing(builder *json, json_t *root) {
    static const char *const stages[STAGE_COUNT] = {"load",   "read",   "prepare", "order",
                                                    "search", "smooth", "drive",   "write"};
    const outcome *result = json->result;
    json_t *notes = json_array(), *timing = json_object();
    for (size_t i = 0; i < result->notes.count; i++) {
        push(json, notes, json_text(result->notes.items[i]));
    }
    for (int i = 0; i < STAGE_COUNT; i++) {
        if (result->timing[i] > 0 || i == STAGE_SEARCH) {
            set(json, timing, stages[i], json_real(rint(result->timing[i] * 1e4) / 1e4));
        }
    }
    set(json, root, "notes", notes);
    set(json, root, "timing_ms", timing);
    if (result->command_line) {
        set(json, root, "command", json_text(result->command_line));
    }
}

static void put_row(const double *values, size_t count, int decimals, bool is_first, FILE *file) {
    fputs_unlocked(is_first ? "[" : ",[", file);
    put_numbers(values, count, decimals, file);
    putc_unlocked(']', file);
}

static void put_points(const pixroute_path *route, const pixroute_frame *world, FILE *file) {
    fputc('[', file);
    for (size_t i = 0; i < route->count; i++) {
        point place = world ? pixroute_to_world(world, route->points[i]) : route->points[i];
        put_row((double[]){place.x, place.y}, 2, world ? 6 : 3, i == 0, file);
    }
    fputc(']', file);
}

static void put_poses(const pixroute_journey *journey, const pixroute_frame *world, FILE *file) {
    fprintf(file, ",\"%sposes\":[", world ? "world_" : "");
    for (size_t i = 0; i < journey->count; i++) {
        pixroute_pose pose = journey->moments[i].pose;
        if (world) {
            pose = (pixroute_pose){pixroute_to_world(world, pose.place),
                                   world_heading(world, pose.heading),
                                   pose.speed * world->metres_per_pixel};
        }
        put_row((double[]){(double)i * PIXROUTE_STEP_SECONDS, pose.place.x, pose.place.y,
                           pose.heading, pose.speed},
                5, 5, i == 0, file);
    }
    fputc(']', file);
}

static void put_lists(const outcome *result, FILE *file) {
    const pixroute_frame *frame = &result->frame;
    fputs(",\"points\":", file);
    put_points(&result->route, nullptr, file);
    if (frame->has_world) {
        fputs(",\"world_points\":", file);
        put_points(&result->route, frame, file);
        fputs(",\"world_headings\":[", file);
        for (size_t i = 0; i < result->route.count; i++) {
            fputs_unlocked(i ? "," : "", file);
            put_number(world_heading(frame, route_heading(&result->route, i)), 6, file);
        }
        fputc(']', file);
    }
    for (int world = 0; result->drive.journey.count && world <= frame->has_world; world++) {
        put_poses(&result->drive.journey, world ? frame : nullptr, file);
    }
}

/* Writes the object's fields with no braces, and releases it. */
static pixroute_status put_fields(builder *json, json_t *object, FILE *file,
                                  pixroute_error *error) {
    char *text = json->failed ? nullptr : json_dumps(object, DUMP_FLAGS);
    json_decref(object);
    TRY(memory_status(text != nullptr, error));
    fputc('{', file);
    fputs(text, file);
    free(text);
    return PIXROUTE_OK;
}

pixroute_status write_json(const outcome *result, FILE *file, pixroute_error *error) {
    builder json = {result, false};
    json_t *root = json_object();
    bool answered = !is_failure(result->status);
    set(&json, root, "status", json_string(status_word(result->status)));
    if (result->status != PIXROUTE_OK) {
        set(&json, root, "message", json_text(result->error.message));
    }
    if (answered) {
        add_route_facts(&json, root);
        add_stops(&json, root);
        if (result->travel.field.distances) {
            add_travel(&json, root);
        }
        if (result->drive.journey.count) {
            add_drive(&json, root);
        }
        add_reading(&json, root);
    }
    add_notes_and_timing(&json, root);
    TRY(put_fields(&json, root, file, error));
    if (answered) {
        put_lists(result, file);
    }
    fputs("}\n", file);
    return PIXROUTE_OK;
}

static pixroute_status put_feature(builder *json, json_t *properties, const pixroute_path *line,
                                   FILE *file, pixroute_error *error) {
    const pixroute_frame *world = json->result->frame.has_world ? &json->result->frame : nullptr;
    TRY(put_fields(json, json_pack("{ssso}", "type", "Feature", "properties", properties), file,
                   error));
    fprintf(file, ",\"geometry\":{\"type\":\"%s\",\"coordinates\":",
            line->count > 1 ? "LineString" : "Point");
    if (line->count > 1) {
        put_points(line, world, file);
    } else {
        point place = world ? pixroute_to_world(world, line->points[0]) : line->points[0];
        put_row((double[]){place.x, place.y}, 2, 6, true, file);
    }
    fputs("}}", file);
    return PIXROUTE_OK;
}

pixroute_status write_geojson(const outcome *result, FILE *file, pixroute_error *error) {
    builder json = {result, false};
    fprintf(file, "{\"type\":\"FeatureCollection\",\"frame\":\"%s\",\"features\":[\n",
            result->frame.has_world ? "metres, in the map's world frame" : "pixels, y down");
    if (result->route.count) {
        json_t *properties = json_pack("{ss}", "kind", "route");
        set_measure(&json, properties, "length", pixroute_path_length(&result->route), 1);
        TRY(put_feature(&json, properties, &result->route, file, error));
    }
    for (size_t i = 0; i < result->stops.count; i++) {
        stop named = result->stops.items[i];
        fputs(i > 0 || result->route.count ? ",\n" : "", file);
        TRY(put_feature(&json,
                        json_pack("{ssssss}", "kind", "place", "name", name_of(result, i).text,
                                  "label", named.label),
                        &(pixroute_path){&named.place, 1, 0}, file, error));
    }
    fputs("\n]}\n", file);
    return PIXROUTE_OK;
}
