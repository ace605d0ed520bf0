/* The Moving AI Lab's .map format: a short header, then a letter for each cell. */
#include "io/codecs.h"
#include "io/text.h"

constexpr int MOST_HEADER_LINES = 20;

/* Leaves the reader after the line "map". Sizes that are not given stay negative. */
static bool read_header(line_reader *reader, double *width, double *height) {
    *width = *height = -1;
    for (bytes line; reader->number < MOST_HEADER_LINES && next_line(reader, &line);) {
        bytes key = next_word(&line);
        double *size = is_word(key, "width") ? width : is_word(key, "height") ? height : nullptr;
        if (size && (!parse_number(line, size) || *size != floor(*size))) {
            *size = -1;
        }
        if (is_word(key, "map") && trimmed(line).size == 0) {
            return true;
        }
    }
    return false;
}

bool is_moving_ai(bytes file) {
    line_reader reader = lines_of(file);
    double width = 0, height = 0;
    read_header(&reader, &width, &height);
    return width >= 0 || height >= 0;
}

static pixroute_status read_row(decoding *job, bytes row, size_t line, int y) {
    constexpr int BLOCKED = 1;
    constexpr int OPEN = 255;
    static const uint8_t meanings[256] = {
        ['.'] = OPEN,    ['G'] = OPEN,    ['g'] = OPEN,    ['S'] = OPEN,
        ['s'] = OPEN,    ['@'] = BLOCKED, ['O'] = BLOCKED, ['o'] = BLOCKED,
        ['T'] = BLOCKED, ['t'] = BLOCKED, ['W'] = BLOCKED, ['w'] = BLOCKED,
    };
    if (row.size != (size_t)job->image.width || y >= job->image.height) {
        return FAIL(job->error, PIXROUTE_BAD_FILE,
                    "line %zu is row %d with %zu cells, but the header says %d rows of %d", line,
                    y + 1, row.size, job->image.height, job->image.width);
    }
    uint8_t *pixels = pixel_at(&job->image, 0, y);
    for (size_t x = 0; x < row.size; x++) {
        if (!meanings[row.data[x]]) {
            return FAIL(job->error, PIXROUTE_BAD_FILE,
                        "line %zu, column %zu is not one of the cells . G S @ O T W", line, x + 1);
        }
        pixels[x] = meanings[row.data[x]] == OPEN ? PIXROUTE_FLOOR : PIXROUTE_WALL;
    }
    return PIXROUTE_OK;
}

pixroute_status decode_moving_ai(decoding *job) {
    line_reader reader = lines_of(job->file);
    double width = 0, height = 0;
    if (!read_header(&reader, &width, &height) || width < 0 || height < 0) {
        return FAIL(job->error, PIXROUTE_BAD_FILE,
                    "a Moving AI map starts with the lines \"height N\", \"width N\" and \"map\"");
    }
    TRY(pixroute_image_create((int64_t)lesser(width, 1e12), (int64_t)lesser(height, 1e12), 1,
                              &job->image, job->error));
    int y = 0;
    for (bytes line; next_line(&reader, &line);) {
        if (trimmed(line).size > 0) {
            TRY(read_row(job, trimmed(line), reader.number, y++));
        }
    }
    return y == job->image.height ? PIXROUTE_OK : damaged(job, "map", "rows are missing");
}
