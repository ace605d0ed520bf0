#include "io/point_lists.h"

#include <jansson.h>

#include "base/status.h"
#include "io/text.h"

/* A row is bucket, map, width, height, the four coordinates and a length. The map's name may hold
 * spaces, so the numbers are counted from the end. */
static pixroute_status add_scenario_row(bytes line, size_t number, csv_table *pairs,
                                        pixroute_error *error) {
    constexpr int KEPT = 5;
    constexpr int FIELDS = 9;
    bytes words[KEPT] = {};
    size_t count = 0;
    for (bytes word; (word = next_word(&line)).size > 0;) {
        words[count++ % KEPT] = word;
    }
    csv_row row = {.line = number};
    for (size_t i = 0; i < 4; i++) {
        if (count < FIELDS || !parse_number(words[(count + i) % KEPT], &row.numbers[i])) {
            return FAIL(
                error, PIXROUTE_BAD_FILE,
                "line %zu is not a scenario's bucket, map, width, height, start, goal and length",
                number);
        }
    }
    return memory_status(APPEND(&pairs->rows, row), error);
}

pixroute_status parse_pairs(bytes file, size_t most, csv_table *pairs, pixroute_error *error) {
    static const csv_layout layouts[] = {
        {{" fromx startx ", " fromy starty ", " tox goalx endx ", " toy goaly endy "}, 4, nullptr}};
    line_reader reader = lines_of(file);
    bytes line = {};
    while (next_line(&reader, &line) && trimmed(line).size == 0) {
    }
    double version = 0;
    if (!is_word(next_word(&line), "version") || !parse_number(line, &version)) {
        return parse_csv(file, layouts, 1, "from_x, from_y, to_x and to_y", most, pairs, error);
    }
    *pairs = (csv_table){};
    while (next_line(&reader, &line)) {
        if (trimmed(line).size > 0) {
            TRY(pairs->rows.count < most ? add_scenario_row(line, reader.number, pairs, error)
                                         : too_many_rows(most, error));
        }
    }
    return pairs->rows.count ? PIXROUTE_OK
                             : FAIL(error, PIXROUTE_BAD_FILE, "the scenario has no rows");
}

static pixroute_status take_json_points(const json_t *list, size_t most, csv_table *points,
                                        pixroute_error *error) {
    if (json_array_size(list) == 0 || json_array_size(list) > most) {
        return FAIL(error, PIXROUTE_BAD_FILE, "it must hold \"points\": from 1 to %zu pairs [x, y]",
                    most);
    }
    TRY(memory_status(APPEND(&points->names, '\0'), error));
    for (size_t i = 0; i < json_array_size(list); i++) {
        csv_row row = {.line = 1};
        if (json_unpack(json_array_get(list, i), "[FF]", &row.numbers[0], &row.numbers[1]) != 0) {
            return FAIL(error, PIXROUTE_BAD_FILE, "point %zu is not a pair [x, y]", i + 1);
        }
        TRY(memory_status(APPEND(&points->rows, row), error));
    }
    return PIXROUTE_OK;
}

pixroute_status parse_points(bytes file, size_t most, csv_table *points, pixroute_error *error) {
    static const csv_layout layouts[] = {
        [IN_PIXELS] = {{" x ", " y "}, 2, " name label "},
        [IN_METRES] = {{" xm worldx ", " ym worldy "}, 2, " name label "},
    };
    bytes text = trimmed(lines_of(file).rest);
    if (!starts_with(text, "{") && !starts_with(text, "[")) {
        return parse_csv(file, layouts, COUNT_OF(layouts), "x and y (or x_m and y_m)", most, points,
                         error);
    }
    *points = (csv_table){};
    json_error_t fault;
    json_t *root = json_loadb((const char *)text.data, text.size, 0, &fault);
    if (!root) {
        return FAIL(error, PIXROUTE_BAD_FILE, "line %d is not valid JSON: %s", fault.line,
                    fault.text);
    }
    pixroute_status status = take_json_points(
        json_is_array(root) ? root : json_object_get(root, "points"), most, points, error);
    json_decref(root);
    return status;
}

pixroute_status load_list(const char *path,
                          pixroute_status (*parse)(bytes, size_t, csv_table *, pixroute_error *),
                          size_t most, csv_table *table, pixroute_error *error) {
    buffer content;
    *table = (csv_table){};
    pixroute_status status = read_file(path, LARGEST_LIST_BYTES, &content, error);
    status = status ? status : parse(bytes_of(&content), most, table, error);
    free(content.items);
    if (status != PIXROUTE_OK) {
        add_context(error, file_title(path));
    }
    return status;
}
