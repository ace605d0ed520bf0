#include "io/csv.h"

#include <ctype.h>
#include <string.h>

#include "base/status.h"
#include "io/csv_rows.h"

constexpr int MOST_TITLE_ROWS = 50;

constexpr size_t NO_COLUMN = SIZE_MAX;
#define DIGITS "0123456789"

static const char SEPARATORS[] = ",;\t|";

typedef struct header {
    char separator;
    int layout;
    size_t line; /* 0 when there is none */
    size_t width, columns[MOST_COLUMNS], name_column;
    bool repeats; /* a wanted heading stands twice */
} header;

/* "From X (px)" and "from_x" are the same heading. */
static bool is_heading(const char *field, const char *accepted) {
    char key[40] = " ";
    size_t size = 1;
    for (; *field && size + 2 < sizeof key; field++) {
        if (isalnum((unsigned char)*field)) {
            key[size++] = (char)tolower((unsigned char)*field);
        }
    }
    size -= size > 3 && memcmp(key + size - 2, "px", 2) == 0 ? 2 : 0;
    memcpy(key + size, " ", 2);
    return size > 1 && strstr(accepted, key);
}

static size_t find_column(const row_reader *row, const char *accepted, bool *repeats) {
    size_t found = NO_COLUMN;
    for (size_t i = row->filled; accepted && i-- > 0;) {
        if (is_heading(field_of(row, i), accepted)) {
            *repeats = *repeats || found != NO_COLUMN;
            found = i;
        }
    }
    return found;
}

static bool match_header(const row_reader *row, const csv_layout *layout, header *found) {
    bool either_name = false;
    found->repeats = false;
    for (int i = 0; i < layout->count; i++) {
        if ((found->columns[i] = find_column(row, layout->columns[i], &found->repeats)) ==
            NO_COLUMN) {
            return false;
        }
    }
    found->name_column = find_column(row, layout->name_column, &either_name);
    found->width = row->starts.count;
    found->line = row->line;
    return true;
}

/* The bytes of a space that sets off exactly three digits, as in 1 260; 0 for anything else. */
static size_t thousands_space(const char *at) {
    static const char *const spaces[] = {" ", "\xc2\xa0", "\xe2\x80\xaf"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        size_t size = strlen(spaces[i]);
        if (strncmp(at, spaces[i], size) == 0 && strspn(at + size, DIGITS) == 3) {
            return size;
        }
    }
    return 0;
}

/* With either decimal mark. Of two different marks, the first groups thousands. */
static bool parse_either(const char *field, double *value) {
    char plain[64];
    size_t size = 0;
    const char *point = strrchr(field, '.'), *comma = strrchr(field, ',');
    int grouping = point && comma ? (point < comma ? '.' : ',') : 0;
    for (const char *start = field; *field && size < sizeof plain; field++) {
        bool in_whole_part = field > start && strcspn(start, ".,") > (size_t)(field - start);
        if (strncmp(field, "\xe2\x88\x92", 3) == 0) { /* a typeset minus */
            plain[size++] = '-';
            field += 2;
        } else if (in_whole_part && thousands_space(field)) {
            field += thousands_space(field) - 1;
        } else if (*field != grouping) {
            plain[size++] = (char)(*field == ',' ? '.' : *field);
        }
    }
    return parse_number((bytes){(const uint8_t *)plain, size}, value);
}

/* With no header, a row must be just the numbers, and perhaps a name after them. */
static bool match_bare_row(const row_reader *row, const csv_layout *layout, header *found) {
    size_t count = (size_t)layout->count;
    double value = 0;
    *found = (header){.width = count + (layout->name_column != nullptr),
                      .name_column = layout->name_column ? count : NO_COLUMN};
    for (size_t i = 0; i < count; i++) {
        found->columns[i] = i;
        if (!parse_either(field_of(row, i), &value)) {
            return false;
        }
    }
    return row->filled <= found->width && !parse_either(field_of(row, count), &value);
}

static pixroute_status find_header(bytes file, const csv_layout *layouts, int layout_count,
                                   header *found) {
    bool matched = false, short_of_memory = false;
    for (int bare = 0; bare < 2; bare++) {
        /* Bare rows try the comma last: it may be the decimal mark. */
        for (size_t i = 0; !matched && i < strlen(SEPARATORS); i++) {
            row_reader row;
            char separator = SEPARATORS[bare ? strlen(SEPARATORS) - 1 - i : i];
            row_reader_open(&row, file, separator);
            for (int rows = 0; !matched && rows < (bare ? 1 : MOST_TITLE_ROWS) && next_row(&row);
                 rows++) {
                for (int layout = 0; !matched && layout < (bare ? 1 : layout_count); layout++) {
                    matched = (bare ? match_bare_row : match_header)(&row, &layouts[layout], found);
                    found->layout = layout;
                    found->separator = separator;
                }
            }
            short_of_memory = short_of_memory || row.out_of_memory;
            row_reader_close(&row);
        }
    }
    return short_of_memory ? PIXROUTE_OUT_OF_MEMORY : matched ? PIXROUTE_OK : PIXROUTE_BAD_FILE;
}

/* 1.234 may be a thousand and more, unless other numbers show what the mark means. */
typedef struct marks_seen {
    bool is_decimal[2]; /* the point, and the comma */
    size_t doubtful_line[2];
    char doubtful[2][16];
} marks_seen;

static void note_mark(marks_seen *seen, const char *field, size_t line) {
    const char *digits = field + strspn(field, "+-"), *mark = digits + strspn(digits, DIGITS);
    if (*mark != '.' && *mark != ',') {
        return;
    }
    int which = *mark == ',';
    size_t after = strspn(mark + 1, DIGITS);
    if (mark[1 + after] == '.' || mark[1 + after] == ',') {
        seen->is_decimal[!which] = true;
    } else if (mark == digits || mark - digits > 3 || *digits == '0' || after != 3 || mark[4]) {
        seen->is_decimal[which] = true;
    } else if (!seen->doubtful_line[which]) {
        seen->doubtful_line[which] = line;
        snprintf(seen->doubtful[which], sizeof seen->doubtful[which], "%.15s", field);
    }
}

static pixroute_status check_marks(const marks_seen *seen, char separator, pixroute_error *error) {
    for (int which = 0; which < 2; which++) {
        bool is_usual = which == (separator == ';') && !seen->is_decimal[!which];
        if (seen->doubtful_line[which] && !seen->is_decimal[which] && !is_usual) {
            return FAIL(
                error, PIXROUTE_BAD_FILE,
                "line %zu: \"%s\" could be a decimal or thousands; save numbers with no thousands "
                "separator, or with a fourth decimal",
                seen->doubtful_line[which], seen->doubtful[which]);
        }
    }
    return PIXROUTE_OK;
}

static pixroute_status add_name(const row_reader *row, size_t column, csv_table *table,
                                pixroute_error *error) {
    const char *name = column == NO_COLUMN ? "" : field_of(row, column);
    /* The mark that keeps a name from being a formula, as we write it ourselves. */
    name += name[0] == '\'' && name[1] && strchr("=+-@", name[1]);
    size_t size = strlen(name) + 1;
    if (size > LONGEST_NAME || !is_utf8(name)) {
        return FAIL(
            error, PIXROUTE_BAD_FILE,
            "line %zu: the name must be UTF-8 text of under %d bytes; save the file as CSV UTF-8",
            row->line, LONGEST_NAME);
    }
    TRY(memory_status(RESERVE(&table->names, table->names.count + size), error));
    for (size_t i = 0; i < size; i++) { /* a cell may hold several lines; a label is one */
        table->names.items[table->names.count++] =
            (char)(name[i] && iscntrl((unsigned char)name[i]) ? ' ' : name[i]);
    }
    return PIXROUTE_OK;
}

static pixroute_status add_row(const row_reader *row, const header *columns, int count,
                               marks_seen *seen, csv_table *table, pixroute_error *error) {
    csv_row parsed = {.line = row->line, .name = table->names.count};
    if (row->filled > columns->width) {
        return FAIL(error, PIXROUTE_BAD_FILE,
                    "line %zu has %zu fields, not %zu; put quotes round a value that holds a '%c'",
                    row->line, row->filled, columns->width, columns->separator);
    }
    for (int i = 0; i < count; i++) {
        const char *field = field_of(row, columns->columns[i]);
        if (!parse_either(field, &parsed.numbers[i])) {
            return FAIL(
                error, PIXROUTE_BAD_FILE,
                "line %zu, column %zu: \"%.40s\" is not a number; correct or remove the row",
                row->line, columns->columns[i] + 1, field);
        }
        note_mark(seen, field, row->line);
    }
    TRY(add_name(row, columns->name_column, table, error));
    return memory_status(APPEND(&table->rows, parsed), error);
}

/* A comment, a row that was commented out, or the header again where files were joined. A
 * spreadsheet's error, such as #N/A or #####, starts with the same mark but is a bad row. */
static bool is_remark(const row_reader *row, const header *columns, const csv_layout *layout) {
    const char *first = field_of(row, 0);
    double value = 0;
    if (parse_either(field_of(row, columns->columns[0]), &value)) {
        return false;
    }
    if (first[0] != '#') {
        return match_header(row, layout, &(header){});
    }
    return row->starts.count == 1 || first[1] == ' ' || islower((unsigned char)first[1]) ||
           (columns->columns[0] == 0 && parse_either(first + 1, &value));
}

pixroute_status too_many_rows(size_t most, pixroute_error *error) {
    return FAIL(error, PIXROUTE_TOO_LARGE, "it has more rows than the limit of %zu; split it",
                most);
}

static pixroute_status read_rows(row_reader *row, const header *columns, const csv_layout *layout,
                                 size_t most_rows, csv_table *table, pixroute_error *error) {
    marks_seen seen = {};
    while (next_row(row)) {
        if (row->line <= columns->line || is_remark(row, columns, layout)) {
            continue;
        }
        if (table->rows.count == most_rows) {
            return too_many_rows(most_rows, error);
        }
        TRY(add_row(row, columns, layout->count, &seen, table, error));
    }
    TRY(memory_status(!row->out_of_memory, error));
    if (row->open_quote) {
        return FAIL(error, PIXROUTE_BAD_FILE, "line %zu opens a quote that is never closed",
                    row->line);
    }
    if (table->rows.count == 0) {
        return FAIL(error, PIXROUTE_BAD_FILE, "it has a header but no rows");
    }
    return check_marks(&seen, columns->separator, error);
}

pixroute_status parse_csv(bytes file, const csv_layout *layouts, int layout_count,
                          const char *expected, size_t most_rows, csv_table *table,
                          pixroute_error *error) {
    *table = (csv_table){};
    if (memchr(file.data, 0, file.size)) {
        return FAIL(error, PIXROUTE_BAD_FILE,
                    "it is UTF-16 or a workbook, not UTF-8 text; save it as CSV UTF-8");
    }
    header columns = {};
    pixroute_status status = find_header(file, layouts, layout_count, &columns);
    TRY(memory_status(status != PIXROUTE_OUT_OF_MEMORY, error));
    if (status != PIXROUTE_OK) {
        return FAIL(error, status, "no row names the columns %s; add that header", expected);
    }
    if (columns.repeats) {
        return FAIL(error, PIXROUTE_BAD_FILE, "line %zu names one of %s twice; keep one",
                    columns.line, expected);
    }
    table->layout = columns.layout;
    row_reader row;
    row_reader_open(&row, file, columns.separator);
    status = read_rows(&row, &columns, &layouts[columns.layout], most_rows, table, error);
    row_reader_close(&row);
    return status;
}

void csv_table_free(csv_table *table) {
    free(table->rows.items);
    free(table->names.items);
    *table = (csv_table){};
}

void write_csv_text(const char *text, FILE *file) {
    const char *first = text + strspn(text, " \t\r\n");
    char guarded[LONGEST_CSV_TEXT + 1];
    snprintf(guarded, sizeof guarded, "%s%s", *first && strchr("=+-@", *first) ? "'" : "", text);
    if (*text) {
        csv_fwrite(file, guarded, strlen(guarded));
    }
}
