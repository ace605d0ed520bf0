/* A PDF page, drawn by poppler's pdftoppm. Linking poppler would put our users under the GPL. */
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/codecs.h"

constexpr int MOST_SECONDS = 30;

/* Its input, output and complaints are files in memory, so no pipe can fill and stall. */
static pixroute_status run_pdftoppm(decoding *job, const int files[3], bool *succeeded) {
    char page[16], side[16];
    snprintf(page, sizeof page, "%d", job->page);
    snprintf(side, sizeof side, "%d", VECTOR_SIDE);
    char *const arguments[] = {"pdftoppm", "-f",        page, "-l", page,
                               "-cropbox", "-scale-to", side, "-",  nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) {
        posix_spawn_file_actions_adddup2(&actions, files[i], i);
    }
    pid_t child = 0;
    int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments, environ),
        outcome = 0;
    posix_spawn_file_actions_destroy(&actions);
    if (failure) {
        return FAIL(job->error, PIXROUTE_BAD_FILE,
                    "reading a PDF needs pdftoppm (%s); install poppler-utils", strerror(failure));
    }
    prlimit(child, RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS}, nullptr);
    while (waitpid(child, &outcome, 0) < 0 && errno == EINTR) {
    }
    *succeeded = WIFEXITED(outcome) && WEXITSTATUS(outcome) == 0;
    return PIXROUTE_OK;
}

static pixroute_status explain_failure(decoding *job, int complaints) {
    char cause[200] = "drawing it took too long";
    ssize_t size = pread(complaints, cause, sizeof cause - 1, 0);
    if (size > 0) {
        cause[size] = '\0';
        cause[strcspn(cause, "\n")] = '\0';
    }
    if (strstr(cause, "Wrong page range")) {
        return no_such_page(job);
    }
    if (strstr(cause, "password")) {
        return FAIL(job->error, PIXROUTE_BAD_FILE,
                    "this PDF needs a password; save a copy without one");
    }
    return damaged(job, "PDF", cause);
}

static pixroute_status draw_page(decoding *job, const int files[3], buffer *drawn) {
    /* poppler draws what it can of a file that was cut short. */
    size_t tail = job->file.size < 4096 ? job->file.size : 4096;
    if (!memmem(job->file.data + job->file.size - tail, tail, "%%EOF", 5)) {
        return damaged(job, "PDF", "it ends early");
    }
    bool succeeded = false;
    if (files[0] < 0 || files[1] < 0 || files[2] < 0 ||
        pwrite(files[0], job->file.data, job->file.size, 0) != (ssize_t)job->file.size) {
        return out_of_memory(job->error);
    }
    TRY(run_pdftoppm(job, files, &succeeded));
    if (!succeeded || lseek(files[1], 0, SEEK_SET) != 0 ||
        read_stream(files[1], PIXROUTE_MAX_FILE_BYTES, drawn, nullptr) != PIXROUTE_OK ||
        drawn->count < 3) {
        return explain_failure(job, files[2]);
    }
    job->file = bytes_of(drawn);
    job->pages = job->page;
    return decode_netpbm(job);
}

pixroute_status decode_pdf(decoding *job) {
    int files[3];
    for (int i = 0; i < 3; i++) {
        files[i] = memfd_create("pdftoppm", MFD_CLOEXEC);
    }
    buffer drawn = {};
    pixroute_status status = draw_page(job, files, &drawn);
    free(drawn.items);
    for (int i = 0; i < 3; i++) {
        if (files[i] >= 0) {
            close(files[i]);
        }
    }
    return status;
}
