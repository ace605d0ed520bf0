#include "job/batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "job/job.h"
#include "report/writers.h"

constexpr int LARGEST_BLOCK = 32;
constexpr int TELLING_PAIRS = 100; /* pairs whose points help to read the picture */

typedef struct batch {
    site *place;
    const request *asked;
    const batch_sinks *sinks;
    csv_table pairs;
    terrain shared;
    pixroute_searcher *searchers[MAX_JOBS];
    size_t block_size;
    const outcome *common;

    /* Blocks are answered in any order, and take turns to be written. */
    pthread_mutex_t lock;
    pthread_cond_t turn_changed;
    size_t turn;
    atomic_bool stopped;
    batch_totals *totals;
    pixroute_status status;
    pixroute_error error;
} batch;

static point end_of(const csv_row *pair, size_t which) {
    return rounded((point){pair->numbers[2 * which], pair->numbers[2 * which + 1]});
}

static pixroute_status answer_pair(batch *work, const csv_row *pair, int worker, outcome *result) {
    for (size_t end = 0; end < 2; end++) {
        char name[64];
        snprintf(name, sizeof name, "the %s on line %zu", end ? "goal" : "start", pair->line);
        TRY(check_on_picture(work->place, end_of(pair, end), name, &result->error));
        TRY(memory_status(APPEND(&result->stops, (stop){.place = end_of(pair, end),
                                                        .role = end ? ROLE_GOAL : ROLE_START}),
                          &result->error));
    }
    TRY(work->searchers[worker]
            ? PIXROUTE_OK
            : worded(pixroute_searcher_create(work->shared.map, &work->searchers[worker]), result));
    terrain ground = work->shared;
    ground.settings.map.expected_searches = 1;
    ground.searcher = work->searchers[worker];
    ground.shares_floor = true;
    ground.owns_map = false;
    pixroute_status status = plan_tour(&ground, ORDER_GIVEN, false, result);
    if (status == PIXROUTE_OK && result->body_width > 0) {
        measure_narrowest(&ground, result);
    }
    terrain_free(&ground);
    return result->lost_a_note ? out_of_memory(&result->error) : status;
}

/* Keeps the first failure. Called in turn. */
static void fail(batch *work, pixroute_status status, const pixroute_error *error) {
    if (is_failure(status) &&
        (work->status == PIXROUTE_OK || work->status == PIXROUTE_OFF_PICTURE) &&
        status != work->status) {
        work->status = status;
        work->error = *error;
    }
    work->stopped = work->status != PIXROUTE_OK && work->status != PIXROUTE_OFF_PICTURE;
}

static void deliver(batch *work, const outcome *results, size_t count, const buffer texts[2]) {
    const batch_sinks *sinks = work->sinks;
    pixroute_error error;
    for (size_t i = 0; i < sinks->stream_count; i++) {
        const batch_stream *stream = &sinks->streams[i];
        fwrite(texts[stream->is_json].items, 1, texts[stream->is_json].count, stream->file);
        if (stream_status(stream->file, &error) != PIXROUTE_OK) {
            add_context(&error, stream->name);
            fail(work, PIXROUTE_WRITE_FAILED, &error);
        }
    }
    for (const outcome *result = results; result < results + count; result++) {
        work->totals->pairs++;
        work->totals->routes += result->status == PIXROUTE_OK;
        fail(work, result->status, &result->error);
        if (sinks->drawing && result->status == PIXROUTE_OK) {
            fail(work,
                 pixroute_draw_route(sinks->drawing, &result->route, &work->asked->style.line,
                                     &error),
                 &error);
        }
    }
    if (sinks->progress) {
        sinks->progress(work->totals->pairs, work->pairs.rows.count);
    }
}

static bool format_answers(const csv_row *pairs, const outcome *results, size_t count, bool json,
                           buffer *text) {
    FILE *memory = open_memstream(&text->items, &text->count);
    bool made = memory != nullptr;
    for (size_t i = 0; made && i < count; i++) {
        if (json) {
            made = write_json(&results[i], memory, nullptr) == PIXROUTE_OK;
        } else {
            write_batch_row(pairs[i].numbers, &results[i], memory);
        }
    }
    return memory && !(ferror(memory) | fclose(memory)) && made && text->items;
}

static void answer_block(void *context, size_t block, int worker) {
    batch *work = context;
    const outcome *common = work->common;
    size_t first = block * work->block_size, left = work->pairs.rows.count - first;
    size_t count = work->stopped ? 0 : left < work->block_size ? left : work->block_size;
    const csv_row *pairs = work->pairs.rows.items + first;
    outcome results[LARGEST_BLOCK];
    for (size_t i = 0; i < count; i++) {
        outcome *result = &results[i];
        *result = (outcome){.reading = common->reading,
                            .frame = common->frame,
                            .units = common->units,
                            .walking_speed = common->walking_speed,
                            .body_width = common->body_width};
        /* The first answer carries the work, and the notes, that all of them share. */
        for (size_t note = 0; first + i == 0 && note < common->notes.count; note++) {
            add_note(result, "%s", common->notes.items[note]);
        }
        if (first + i == 0) {
            memcpy(result->timing, common->timing, sizeof result->timing);
        }
        result->status = answer_pair(work, &pairs[i], worker, result);
    }
    buffer texts[2] = {{}, {}}; /* as CSV and as JSON */
    bool formatted = true;
    for (size_t i = 0; formatted && i < work->sinks->stream_count; i++) {
        bool json = work->sinks->streams[i].is_json;
        formatted = texts[json].items || format_answers(pairs, results, count, json, &texts[json]);
    }
    pthread_mutex_lock(&work->lock);
    while (work->turn != block) {
        pthread_cond_wait(&work->turn_changed, &work->lock);
    }
    pixroute_error error;
    fail(work, memory_status(formatted, &error), &error);
    if (!work->stopped) {
        deliver(work, results, count, texts);
    }
    work->turn++;
    pthread_cond_broadcast(&work->turn_changed);
    pthread_mutex_unlock(&work->lock);
    for (size_t i = 0; i < count; i++) {
        outcome_free(&results[i]);
    }
    free(texts[0].items);
    free(texts[1].items);
}

static pixroute_status prepare_batch(batch *work, outcome *result) {
    const image *picture = &work->place->picture.image;
    point ends[2 * TELLING_PAIRS];
    pixroute_path evidence = {ends, 0, 0};
    TRY(set_scale(work->place, work->asked, result));
    TRY(load_list(work->asked->pairs, parse_pairs, MOST_PAIRS, &work->pairs, &result->error));
    for (size_t i = 0; i < 2 * work->pairs.rows.count && i < COUNT_OF(ends); i++) {
        ends[evidence.count] = end_of(&work->pairs.rows.items[i / 2], i % 2);
        evidence.count += lies_within(ends[evidence.count], picture->width, picture->height);
    }
    TRY(read_site(work->place, work->asked, &evidence, result));
    planning settings;
    TRY(choose_planning(work->place, work->asked, result, &settings));
    settings.explains = false;
    settings.map.expected_searches = work->pairs.rows.count;
    work->shared = terrain_on(work->place, settings);
    return prepare_terrain(&work->shared, result);
}

pixroute_status run_batch(site *place, const request *asked, const batch_sinks *sinks,
                          batch_totals *totals, outcome *result) {
    batch work = {.place = place,
                  .asked = asked,
                  .sinks = sinks,
                  .common = result,
                  .totals = totals,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .turn_changed = PTHREAD_COND_INITIALIZER};
    pixroute_status status = prepare_batch(&work, result);
    if (status == PIXROUTE_OK) {
        for (size_t i = 0; i < sinks->stream_count; i++) {
            if (!sinks->streams[i].is_json) {
                write_batch_header(result->units, sinks->streams[i].file);
            }
        }
        size_t count = work.pairs.rows.count;
        work.block_size = count / 64 < LARGEST_BLOCK ? count / 64 + 1 : LARGEST_BLOCK;
        parallel_for(asked->jobs, (count + work.block_size - 1) / work.block_size, answer_block,
                     &work);
        status = work.status;
        result->error = work.error;
    }
    for (int i = 0; i < MAX_JOBS; i++) {
        pixroute_searcher_destroy(work.searchers[i]);
    }
    terrain_free(&work.shared);
    csv_table_free(&work.pairs);
    return status;
}
