/* CSV, scenarios and JSON paths. */
#include <math.h>
#include <string.h>

#include "io/point_lists.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int points = 0; points < 2; points++) {
        csv_table table = {};
        pixroute_error error;
        pixroute_status status =
            (points ? parse_points : parse_pairs)((bytes){data, size}, 100, &table, &error);
        for (size_t i = 0; status == PIXROUTE_OK && i < table.rows.count; i++) {
            const csv_row *row = &table.rows.items[i];
            if (!isfinite(row->numbers[0]) ||
                (points && strlen(table.names.items + row->name) >= LONGEST_NAME)) {
                abort();
            }
        }
        csv_table_free(&table);
    }
    return 0;
}
