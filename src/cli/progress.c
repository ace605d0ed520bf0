#include "cli/progress.h"

#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/parallel.h"

#define WIPE_LINE "\r\033[K"

constexpr int QUIET_MS = 400;
constexpr int TICK_MS = 100;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t ended;
    pthread_t ticker;
    bool running, shown;
    double started;
    const char *activity;
    size_t done, total;
} line = {.lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};

static void draw() {
    double seconds = (clock_ms() - line.started) / 1000;
    if (line.total > 0) {
        fprintf(stderr, WIPE_LINE "%zu of %zu pairs (%zu%%), %.0f s", line.done, line.total,
                100 * line.done / line.total, seconds);
    } else {
        fprintf(stderr, WIPE_LINE "%s, %.1f s", line.activity, seconds);
    }
    line.shown = true;
}

static void *tick(void *unused) {
    pthread_mutex_lock(&line.lock);
    while (line.running) {
        if (line.shown || clock_ms() - line.started >= QUIET_MS) {
            draw();
        }
        long long wake = (long long)clock_ms() + TICK_MS;
        pthread_cond_clockwait(&line.ended, &line.lock, CLOCK_MONOTONIC,
                               &(struct timespec){wake / 1000, wake % 1000 * 1000000});
    }
    pthread_mutex_unlock(&line.lock);
    return unused;
}

void progress_say(const char *activity) {
    pthread_mutex_lock(&line.lock);
    line.activity = activity;
    line.total = 0;
    if (!line.running && isatty(STDERR_FILENO)) {
        line.started = clock_ms();
        line.running = pthread_create(&line.ticker, nullptr, tick, nullptr) == 0;
    }
    pthread_mutex_unlock(&line.lock);
}

void progress_count(size_t done, size_t total) {
    pthread_mutex_lock(&line.lock);
    line.done = done;
    line.total = total;
    if (line.running && !line.shown) {
        draw();
    }
    pthread_mutex_unlock(&line.lock);
}

void progress_end() {
    pthread_mutex_lock(&line.lock);
    bool was_running = line.running;
    line.running = false;
    pthread_cond_signal(&line.ended);
    pthread_mutex_unlock(&line.lock);
    if (was_running) {
        pthread_join(line.ticker, nullptr);
        fputs(line.shown ? WIPE_LINE : "", stderr);
        line.shown = false;
    }
}
