/* Who may use the page: only this machine, and only with the token in the printed address. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "io/modules.h"
#include "ui/ui.h"

constexpr int TOKEN_BYTES = 16;
constexpr int PREFIX_LENGTH = 2 * TOKEN_BYTES + 2;
constexpr int LARGEST_UPLOAD = 200 << 20;

typedef struct server {
    workspace work;
    char prefix[PREFIX_LENGTH + 1]; /* the token between slashes */
    _Atomic int port;
} server;

/* A name that merely resolves to this machine is how another site would reach it. */
static bool is_own_address(const server *self, const char *scheme, const char *address) {
    static const char *const hosts[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; address && i < COUNT_OF(hosts); i++) {
        char own[64];
        snprintf(own, sizeof own, "%s%s:%d", scheme, hosts[i], self->port);
        if (strcmp(own, address) == 0) {
            return true;
        }
    }
    return false;
}

static unsigned admit(void *context, const http_request *incoming) {
    const server *self = context;
    if (strlen(incoming->path) < PREFIX_LENGTH || !is_own_address(self, "", incoming->host) ||
        (incoming->origin && !is_own_address(self, "http://", incoming->origin))) {
        return 403;
    }
    /* No early exit, so the time taken says nothing of the token. */
    int difference = 0;
    for (size_t i = 0; i < PREFIX_LENGTH; i++) {
        difference |= incoming->path[i] ^ self->prefix[i];
    }
    return difference ? 403 : 0;
}

static void answer(void *context, const http_request *incoming, http_reply *reply) {
    answer_page(&((server *)context)->work, incoming->path + PREFIX_LENGTH, incoming, reply);
}

static pixroute_status make_token(server *self, pixroute_error *error) {
    uint64_t random[TOKEN_BYTES / sizeof(uint64_t)];
    if (getentropy(random, sizeof random) != 0) {
        return FAIL(error, PIXROUTE_INTERNAL_ERROR, "the system gave no random token: %s",
                    strerror(errno));
    }
    snprintf(self->prefix, sizeof self->prefix, "/%016llx%016llx/", (unsigned long long)random[0],
             (unsigned long long)random[1]);
    return PIXROUTE_OK;
}

/* In a session of its own, so that Ctrl-C here leaves the browser open. */
static void open_browser(char *address) {
    char *const arguments[] = {"xdg-open", address, nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_init(&actions);
    for (int descriptor = 0; descriptor < 3; descriptor++) {
        posix_spawn_file_actions_addopen(&actions, descriptor, "/dev/null", O_RDWR, 0);
    }
    posix_spawnp(&(pid_t){}, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
}

static pixroute_status serve(server *self, const request *asked, const sigset_t *endings,
                             pixroute_error *error) {
    const void *exports = nullptr;
    TRY(open_module("http", &exports, error));
    const http_module *http = exports;
    const http_service service = {
        admit, answer, self, LARGEST_UPLOAD,
        "The page takes files of up to 200 MB. Name a larger one on the command line.\n"};
    int port = asked->port;
    void *running = http->start(&service, &port);
    if (!running) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "cannot listen on port %d: %s; choose another --port", port, strerror(errno));
    }
    self->port = port;
    char address[96];
    snprintf(address, sizeof address, "http://127.0.0.1:%d%s", port, self->prefix);
    printf("%s\nOpen this address in a browser. Press Ctrl-C to stop.\n", address);
    fflush(stdout);
    if (!asked->no_browser) {
        open_browser(address);
    }
    sigwait(endings, &(int){});
    http->stop(running);
    return PIXROUTE_OK;
}

pixroute_status run_ui(const request *asked, pixroute_error *error) {
    server self = {.work = {.started = asked, .page = asked->page}};
    TRY(make_token(&self, error));
    if (asked->picture) {
        TRY(pixroute_picture_load(asked->picture, &(pixroute_load_options){asked->page},
                                  &self.work.place.picture, error));
        snprintf(self.work.name, sizeof self.work.name, "%s", asked->picture);
    }
    /* Blocked before the server's thread starts, so that only sigwait takes them. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    pixroute_status status = serve(&self, asked, &endings, error);
    site_free(&self.work.place);
    return status;
}
