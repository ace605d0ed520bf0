#include "io/csv_rows.h"

#include <string.h>

static void take_field(void *data, size_t size, void *context) {
    row_reader *reader = context;
    bytes field = trimmed((bytes){data, data ? size : 0});
    /* Spreadsheets and web pages pad with no-break spaces. */
    while (starts_with(field, "\xc2\xa0")) {
        field = trimmed((bytes){field.data + 2, field.size - 2});
    }
    while (field.size >= 2 && memcmp(field.data + field.size - 2, "\xc2\xa0", 2) == 0) {
        field = trimmed((bytes){field.data, field.size - 2});
    }
    if (!RESERVE(&reader->text, reader->text.count + field.size + 1) ||
        !APPEND(&reader->starts, reader->text.count)) {
        reader->out_of_memory = true;
        return;
    }
    if (field.size > 0) {
        memcpy(reader->text.items + reader->text.count, field.data, field.size);
        reader->filled = reader->starts.count;
    }
    reader->text.count += field.size;
    reader->text.items[reader->text.count++] = '\0';
}

static void end_row(int /*terminator*/, void *context) {
    ((row_reader *)context)->complete = true;
}

static int is_blank(unsigned char c) {
    return c == ' ';
}

void row_reader_open(row_reader *reader, bytes file, char separator) {
    *reader = (row_reader){.lines = lines_of(file)};
    csv_init(&reader->parser, CSV_REPALL_NL);
    csv_set_delim(&reader->parser, (unsigned char)separator);
    csv_set_space_func(&reader->parser, is_blank);
}

void row_reader_close(row_reader *reader) {
    csv_free(&reader->parser);
    free(reader->text.items);
    free(reader->starts.items);
}

bool next_row(row_reader *reader) {
    do {
        reader->text.count = reader->starts.count = reader->filled = 0;
        reader->line = reader->lines.number + 1;
        reader->complete = false;
        for (bytes line; !reader->complete;) {
            if (!next_line(&reader->lines, &line)) {
                reader->open_quote = reader->lines.number >= reader->line;
                return false;
            }
            if (csv_parse(&reader->parser, line.data, line.size, take_field, end_row, reader) !=
                    line.size ||
                csv_parse(&reader->parser, "\n", 1, take_field, end_row, reader) != 1 ||
                reader->out_of_memory) {
                reader->out_of_memory = true;
                return false;
            }
        }
    } while (reader->filled == 0);
    return true;
}
