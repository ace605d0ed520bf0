/* The travel distance from everywhere to the nearest exit. */
#include "job/job.h"
#include "vision.h"

/* Floor that reaches no exit counts as a room from this size: below it, it is a duct, a cupboard
 * or the hole in a letter. */
constexpr double SMALLEST_ROOM_SQUARE_METRES = 2.0;
constexpr double SMALLEST_ROOM_SHARE = 0.005; /* of the floor, with no scale */

constexpr int MOST_OPENED_ROOMS = 40;

static pixroute_status measure_field(const terrain *ground, outcome *result) {
    travel *measured = &result->travel;
    point exits[MOST_PLACES];
    list_places(result, exits);
    double since = clock_ms();
    pixroute_field_free(&measured->field);
    TRY(worded(pixroute_distance_field(ground->map, exits, result->stops.count, &measured->field),
               result));
    charge(result, STAGE_SEARCH, &since);
    const pixroute_field *field = &measured->field;
    size_t floor = 0, cut_off = 0, beyond = 0;
    float limit = measured->limit > 0 ? (float)measured->limit : INFINITY;
    for (size_t i = 0, count = pixel_count(ground->floor); i < count; i++) {
        floor += field->distances[i] >= 0;
        cut_off += field->distances[i] == INFINITY;
        beyond += field->distances[i] > limit;
    }
    measured->floor_area = (double)floor;
    measured->cut_off_area = (double)cut_off;
    measured->beyond_area = measured->limit > 0 ? (double)(beyond - cut_off) : 0;
    measured->farthest = greater(
        0,
        field->distances[(size_t)row_under(ground->floor, field->farthest) * (size_t)field->width +
                         (size_t)column_under(ground->floor, field->farthest)]);
    return PIXROUTE_OK;
}

static double smallest_room(const outcome *result) {
    double metre = pixels_per_metre(result);
    return metre > 0 ? SMALLEST_ROOM_SQUARE_METRES * metre * metre
                     : SMALLEST_ROOM_SHARE * result->travel.floor_area;
}

/* A point in each room that reaches no exit. */
static bool find_cut_off_rooms(const terrain *ground, const outcome *result, pixroute_path *rooms) {
    double smallest = smallest_room(result);
    rooms->count = 0;
    if (result->travel.cut_off_area == 0 || result->travel.cut_off_area < smallest) {
        return true;
    }
    image cut_off;
    vision_blobs blobs = {};
    bool made = mask_like(&cut_off, ground->floor);
    for (size_t i = 0, count = pixel_count(&cut_off); made && i < count; i++) {
        cut_off.pixels[i] = result->travel.field.distances[i] == INFINITY;
    }
    made = made && vision_find_blobs(&cut_off, 4, &blobs);
    for (int i = 1; made && i < blobs.count; i++) {
        made = blobs.items[i].area < smallest ||
               pixroute_path_add(rooms, vision_blob_middle(&blobs, i));
    }
    vision_blobs_free(&blobs);
    pixroute_image_free(&cut_off);
    return made;
}

static point closest_exit(const outcome *result, point place) {
    point closest = result->stops.items[0].place;
    for (size_t i = 1; i < result->stops.count; i++) {
        point exit = result->stops.items[i].place;
        closest = distance(exit, place) < distance(closest, place) ? exit : closest;
    }
    return closest;
}

/* A room behind furniture or a faint doorway gets the way out that a route from it would take. */
static pixroute_status measure_opened(terrain *ground, pixroute_path *rooms, outcome *result) {
    TRY(measure_field(ground, result));
    TRY(memory_status(find_cut_off_rooms(ground, result, rooms), &result->error));
    bool opened = false;
    for (size_t i = 0; i < rooms->count && i < MOST_OPENED_ROOMS && result->body_width == 0; i++) {
        pixroute_status status =
            open_between(ground, rooms->points[i], closest_exit(result, rooms->points[i]), result);
        TRY(is_failure(status) ? status : PIXROUTE_OK);
        opened = opened || status == PIXROUTE_OK;
    }
    if (!opened) {
        return PIXROUTE_OK;
    }
    TRY(prepare_terrain(ground, result));
    TRY(measure_field(ground, result));
    return memory_status(find_cut_off_rooms(ground, result, rooms), &result->error);
}

static pixroute_status add_longest_walk(terrain *ground, outcome *result) {
    stop farthest = {.place = result->travel.field.farthest, .role = ROLE_START};
    pixroute_snap(ground->map, 1, &farthest.place);
    size_t exits = result->stops.count, nearest = 0;
    pixroute_path route = {};
    double shortest = INFINITY;
    pixroute_status status = PIXROUTE_OK;
    for (size_t i = 0; exits > 1 && i < exits && !is_failure(status); i++) {
        point exit = result->stops.items[i].place;
        status =
            distance(exit, farthest.place) < lesser(shortest, 1.02 * result->travel.farthest + 2)
                ? pixroute_search(ground->searcher, farthest.place, exit, &route)
                : PIXROUTE_NO_ROUTE;
        if (status == PIXROUTE_OK && pixroute_path_length(&route) < shortest) {
            shortest = pixroute_path_length(&route);
            nearest = i;
        }
    }
    pixroute_path_free(&route);
    TRY(is_failure(status) ? worded(status, result)
                           : memory_status(APPEND(&result->stops, farthest), &result->error));
    return add_leg(ground, exits, nearest, result);
}

static pixroute_status judge(const pixroute_path *rooms, outcome *result) {
    const travel *measured = &result->travel;
    for (size_t i = 0; i < rooms->count && i < MOST_OPENED_ROOMS; i++) {
        add_note(result,
                 "The floor round %g,%g reaches no exit. Open its door with --allow, or --block it "
                 "if it is no room.",
                 rooms->points[i].x, rooms->points[i].y);
    }
    /* With a margin, the walk is longer than the shortest distance that the map shows. */
    double longest = greater(measured->farthest, pixroute_path_length(&result->route) - 0.01);
    if (measured->limit > 0 && longest > measured->limit) {
        return FAIL(&result->error, PIXROUTE_NO_ROUTE,
                    "The walk from %g,%g is %s, past the limit of %s; %s of floor lies beyond it.",
                    measured->field.farthest.x, measured->field.farthest.y,
                    length_phrase(result->units, longest).text,
                    length_phrase(result->units, measured->limit).text,
                    area_phrase(result->units, measured->beyond_area).text);
    }
    if (measured->limit > 0 && rooms->count > 0) {
        return FAIL(&result->error, PIXROUTE_NO_ROUTE,
                    "%s of floor reaches no exit at all, such as round %g,%g.",
                    area_phrase(result->units, measured->cut_off_area).text, rooms->points[0].x,
                    rooms->points[0].y);
    }
    return PIXROUTE_OK;
}

pixroute_status measure_distances(terrain *ground, const request *asked, outcome *result) {
    ground->settings.map.planner = PIXROUTE_ANY_ANGLE;
    ground->settings.stays_indoors = true;
    TRY(in_pixels(asked->limit, 0, result, &result->travel.limit));
    pixroute_status status = settle_stops(ground, result);
    note_moved_stops(result);
    pixroute_path rooms = {};
    status = status ? status : measure_opened(ground, &rooms, result);
    status = status ? status : add_longest_walk(ground, result);
    status = status ? status : judge(&rooms, result);
    pixroute_path_free(&rooms);
    return status;
}
