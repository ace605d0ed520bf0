/* Rows of fields from libcsv, each with the line that it starts on. */
#ifndef PIXROUTE_IO_CSV_ROWS_H
#define PIXROUTE_IO_CSV_ROWS_H

#include <csv.h>

#include "base/memory.h"
#include "io/text.h"

typedef struct row_reader {
    struct csv_parser parser;
    line_reader lines;
    buffer text; /* the fields, each ended by a zero byte */
    LIST_OF(size_t) starts;
    size_t filled; /* fields up to the last that is not empty */
    size_t line;
    bool complete, out_of_memory, open_quote;
} row_reader;

void row_reader_open(row_reader *reader, bytes file, char separator);
void row_reader_close(row_reader *reader);

/* Skips empty rows. False at the end, or on one of the reader's two faults. */
bool next_row(row_reader *reader);

/* Empty past the row's end. */
static inline char *field_of(const row_reader *reader, size_t index) {
    return index < reader->starts.count ? reader->text.items + reader->starts.items[index]
                                        : reader->text.items + reader->text.count - 1;
}

#endif
