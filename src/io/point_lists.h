/* Files of points: pairs for a batch, stops, and a path to follow. */
#ifndef PIXROUTE_IO_POINT_LISTS_H
#define PIXROUTE_IO_POINT_LISTS_H

#include "io/csv.h"

constexpr int MOST_PAIRS = 5000000;
constexpr int LARGEST_LIST_BYTES = 500 << 20;

/* The table's layout, for a list of points. */
enum {
    IN_PIXELS,
    IN_METRES,
};

/* CSV, or a Moving AI scenario. A row's numbers are from x, from y, to x and to y. */
pixroute_status parse_pairs(bytes file, size_t most, csv_table *pairs, pixroute_error *error);

/* CSV, or the JSON of a route. */
pixroute_status parse_points(bytes file, size_t most, csv_table *points, pixroute_error *error);

/* The caller frees the table, whatever the outcome. */
pixroute_status load_list(const char *path,
                          pixroute_status (*parse)(bytes, size_t, csv_table *, pixroute_error *),
                          size_t most, csv_table *table, pixroute_error *error);

#endif
