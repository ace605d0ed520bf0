#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/status.h"

static pixroute_status too_large(size_t limit, pixroute_error *error) {
    return FAIL(error, PIXROUTE_TOO_LARGE, "it is larger than the limit of %zu MB", limit >> 20);
}

pixroute_status read_stream(int descriptor, size_t limit, buffer *content, pixroute_error *error) {
    struct stat facts;
    size_t expected =
        fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode) ? (size_t)facts.st_size : 0;
    if (expected > limit) {
        return too_large(limit, error);
    }
    for (;;) {
        size_t needed = (expected > content->count ? expected : content->count) + 2;
        TRY(memory_status(RESERVE(content, needed), error));
        ssize_t count = read(descriptor, content->items + content->count,
                             content->capacity - content->count - 1);
        if (count < 0 && errno != EINTR) {
            return FAIL(error, PIXROUTE_BAD_FILE, "cannot be read: %s", strerror(errno));
        }
        content->count += count > 0 ? (size_t)count : 0;
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): RESERVE has made room
        content->items[content->count] = '\0';
        if (content->count > limit) {
            return too_large(limit, error);
        }
        if (count == 0) {
            return content->count ? PIXROUTE_OK
                                  : FAIL(error, PIXROUTE_BAD_FILE, "the file is empty");
        }
    }
}

pixroute_status read_file(const char *path, size_t limit, buffer *content, pixroute_error *error) {
    *content = (buffer){};
    if (strcmp(path, "-") == 0) {
        return read_stream(STDIN_FILENO, limit, content, error);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return FAIL(error, PIXROUTE_BAD_FILE, "cannot be opened: %s; check the name and the folder",
                    strerror(errno));
    }
    struct stat facts;
    pixroute_status status = fstat(descriptor, &facts) == 0 && S_ISCHR(facts.st_mode)
                                 ? FAIL(error, PIXROUTE_BAD_FILE, "it is a device, not a file")
                                 : read_stream(descriptor, limit, content, error);
    close(descriptor);
    return status;
}

const char *file_title(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool same_file(const char *one, const char *other) {
    struct stat first, second;
    bool exist = (strcmp(one, "-") == 0 ? fstat(STDIN_FILENO, &first) : stat(one, &first)) == 0 &&
                 stat(other, &second) == 0;
    return exist ? first.st_dev == second.st_dev && first.st_ino == second.st_ino
                 : strcmp(one, other) == 0;
}

static pixroute_status cannot_write(pixroute_error *error) {
    const char *mend = errno == ENOENT                      ? "; make its folder first"
                       : errno == ENOSPC || errno == EDQUOT ? "; free some space"
                       : errno == EACCES || errno == EROFS
                           ? "; choose a place that you may write to"
                           : "";
    return FAIL(error, PIXROUTE_WRITE_FAILED, "cannot be written: %s%s", strerror(errno), mend);
}

/* Beside the file itself, so that renaming it is one step. */
static FILE *open_draft(output_file *file) {
    const char *slash = strrchr(file->path, '/');
    int folder = slash ? (int)(slash - file->path) + 1 : 0;
    FILE *stream = nullptr;
    errno = EEXIST;
    for (int attempt = 0; !stream && errno == EEXIST && attempt < 1000; attempt++) {
        snprintf(file->draft, sizeof file->draft, "%.*s.pixroute-%d-%d", folder, file->path,
                 (int)getpid(), attempt);
        stream = fopen(file->draft, "wbxe");
    }
    if (!stream) {
        file->draft[0] = '\0';
    }
    return stream;
}

pixroute_status output_open(output_file *file, const char *path, pixroute_error *error) {
    struct stat facts;
    bool exists = stat(path, &facts) == 0;
    file->draft[0] = '\0';
    file->stream = nullptr;
    if (exists && !S_ISREG(facts.st_mode)) {
        file->stream = fopen(path, "wbe");
    } else if (exists) {
        if (access(path, W_OK) == 0 && realpath(path, file->path) &&
            (file->stream = open_draft(file))) {
            fchmod(fileno(file->stream), facts.st_mode & ACCESSPERMS);
        }
    } else if (errno == ENOENT) {
        snprintf(file->path, sizeof file->path, "%s", path);
        file->stream = open_draft(file);
    }
    return file->stream ? PIXROUTE_OK : cannot_write(error);
}

pixroute_status stream_status(FILE *stream, pixroute_error *error) {
    return fflush(stream) == 0 && !ferror(stream) ? PIXROUTE_OK : cannot_write(error);
}

pixroute_status output_finish(output_file *file, pixroute_error *error) {
    TRY(stream_status(file->stream, error));
    FILE *stream = file->stream;
    file->stream = nullptr;
    return fclose(stream) == 0 ? PIXROUTE_OK : cannot_write(error);
}

pixroute_status output_commit(output_file *file, pixroute_error *error) {
    if (file->draft[0] && rename(file->draft, file->path) != 0) {
        return cannot_write(error);
    }
    file->draft[0] = '\0';
    return PIXROUTE_OK;
}

void output_discard(output_file *file) {
    if (file->stream) {
        fclose(file->stream);
        file->stream = nullptr;
    }
    if (file->draft[0]) {
        unlink(file->draft);
        file->draft[0] = '\0';
    }
}
