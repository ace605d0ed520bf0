/* Whole files in, and files out that appear whole or not at all. */
#ifndef PIXROUTE_IO_FILE_H
#define PIXROUTE_IO_FILE_H

#include <limits.h>
#include <pixroute/picture.h>

/* Borrowed bytes. */
typedef struct bytes {
    const uint8_t *data;
    size_t size;
} bytes;

/* Owned bytes, with a zero byte after them. */
typedef struct buffer {
    char *items;
    size_t count, capacity;
} buffer;

static inline bytes bytes_of(const buffer *content) {
    return (bytes){(const uint8_t *)content->items, content->count};
}

/* "-" is standard input. The caller frees the items, whatever the outcome. */
pixroute_status read_file(const char *path, size_t limit, buffer *content, pixroute_error *error);
pixroute_status read_stream(int descriptor, size_t limit, buffer *content, pixroute_error *error);

/* What messages call the file. */
const char *file_title(const char *path);

/* Through links too. A path that does not exist is the same only as its own spelling. */
bool same_file(const char *one, const char *other);

typedef struct output_file {
    FILE *stream;
    char path[PATH_MAX];
    char draft[PATH_MAX + 32]; /* written first and renamed; empty for a device or a pipe */
} output_file;

/* Open, write, finish, then commit. output_discard ends any of them and is safe after commit. */
pixroute_status output_open(output_file *file, const char *path, pixroute_error *error);
pixroute_status output_finish(output_file *file, pixroute_error *error);
pixroute_status output_commit(output_file *file, pixroute_error *error);
void output_discard(output_file *file);

/* Flushes, and says why if anything written to the stream was lost. */
pixroute_status stream_status(FILE *stream, pixroute_error *error);

#endif
