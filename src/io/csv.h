/* Tables of numbers, as spreadsheets and people save them. */
#ifndef PIXROUTE_IO_CSV_H
#define PIXROUTE_IO_CSV_H

#include "base/memory.h"
#include "io/file.h"

constexpr int MOST_COLUMNS = 4;
constexpr int LONGEST_NAME = 200;
constexpr int LONGEST_CSV_TEXT = 2048;

/* Each column has its accepted headings, in lower case with no punctuation, between spaces. */
typedef struct csv_layout {
    const char *columns[MOST_COLUMNS];
    int count;
    const char *name_column; /* optional text */
} csv_layout;

typedef struct csv_row {
    double numbers[MOST_COLUMNS];
    size_t line;
    size_t name; /* where it starts in the table's names */
} csv_row;

typedef struct csv_table {
    LIST_OF(csv_row) rows;
    buffer names;
    int layout; /* which of those offered was found */
} csv_table;

/* Finds the header, the separator and the decimal mark. A file with no header is taken in the
 * first layout. `expected` names the columns for messages. The caller frees the table. */
pixroute_status parse_csv(bytes file, const csv_layout *layouts, int layout_count,
                          const char *expected, size_t most_rows, csv_table *table,
                          pixroute_error *error);
void csv_table_free(csv_table *table);
pixroute_status too_many_rows(size_t most, pixroute_error *error);

/* One field, quoted, and kept from being taken for a formula. */
void write_csv_text(const char *text, FILE *file);

#endif
