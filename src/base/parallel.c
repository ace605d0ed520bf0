#include "base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <time.h>

#include "base/geometry.h"

typedef struct shared_work {
    void (*work)(void *, size_t, int);
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_int workers;
} shared_work;

int job_count(int jobs) {
    cpu_set_t cores;
    if (jobs <= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0) {
        jobs = CPU_COUNT(&cores);
    }
    return clamp_int(jobs, 1, MAX_JOBS);
}

static void *take_work(void *argument) {
    shared_work *shared = argument;
    int worker = shared->workers++;
    for (size_t index = shared->next++; index < shared->count; index = shared->next++) {
        shared->work(shared->context, index, worker);
    }
    return nullptr;
}

void parallel_for(int jobs, size_t count, void (*work)(void *, size_t, int), void *context) {
    shared_work shared = {.work = work, .context = context, .count = count};
    pthread_t threads[MAX_JOBS];
    size_t wanted = (size_t)job_count(jobs), started = 0;
    /* A thread that cannot be started leaves its share to the others. */
    while (started + 1 < wanted && started + 1 < count &&
           pthread_create(&threads[started], nullptr, take_work, &shared) == 0) {
        started++;
    }
    take_work(&shared);
    while (started > 0) {
        pthread_join(threads[--started], nullptr);
    }
}

double clock_ms() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
