/* What the page can ask for. It sends options by name, as the command line has them. */
#include <string.h>

#include "io/text.h"
#include "job/export.h"
#include "job/job.h"
#include "job/options.h"
#include "report/writers.h"
#include "ui/assets.h"
#include "ui/ui.h"

constexpr int LARGEST_JOB = 1 << 20;

/* What a reply is written to, and how it went. */
typedef struct exchange {
    workspace *work;
    const http_request *incoming;
    FILE *body;
    const char *type;
    outcome result;
} exchange;

static pixroute_status send_state(exchange *call) {
    const workspace *work = call->work;
    const pixroute_picture *picture = &work->place.picture;
    json_t *options = json_array();
    bool made = true;
    for (size_t i = 0; !work->uploaded && i < work->started->given.count; i++) {
        const setting *given = &work->started->given.items[i];
        made = made &&
               (strcmp(given->name, "page") == 0 ||
                json_array_append_new(options, json_pack("[ss?]", given->name, given->value)) == 0);
    }
    json_t *state = json_pack(
        "{sosisisssisfso}", "name", json_text(work->name), "width", picture->image.width, "height",
        picture->image.height, "format", picture->image.pixels ? picture->format : "", "page",
        work->page, "metres_per_pixel", picture->frame.metres_per_pixel, "options", options);
    made = made && json_dumpf(state, call->body, JSON_COMPACT) == 0;
    json_decref(state);
    return memory_status(made, &call->result.error);
}

/* A file that fails leaves the picture before it in place. */
static pixroute_status take_picture(exchange *call) {
    const http_request *incoming = call->incoming;
    workspace *work = call->work;
    const char *name = incoming->name && *incoming->name ? incoming->name : "picture.png",
               *digits = incoming->page ? incoming->page : "1";
    double page = 0;
    if (!scan_number(&digits, &page) || page < 1 || page > 100000) {
        return FAIL(&call->result.error, PIXROUTE_BAD_ARGUMENT, "pages count from 1");
    }
    site loaded = {};
    pixroute_status status = pixroute_picture_decode(incoming->body.data, incoming->body.size,
                                                     &(pixroute_load_options){(int)page},
                                                     &loaded.picture, &call->result.error);
    if (status != PIXROUTE_OK) {
        add_context(&call->result.error, name);
        return status;
    }
    site_free(&work->place);
    work->place = loaded;
    work->uploaded = true;
    work->page = (int)page;
    snprintf(work->name, sizeof work->name, "%s", name);
    return send_state(call);
}

static pixroute_status apply_page_options(const json_t *options, request *asked,
                                          pixroute_error *error) {
    for (size_t i = 0; i < json_array_size(options); i++) {
        const json_t *pair = json_array_get(options, i);
        const char *name = json_string_value(json_array_get(pair, 0)),
                   *value = json_string_value(json_array_get(pair, 1));
        const option_info *entry = name && strcmp(name, "page") != 0 ? find_option(name) : nullptr;
        if (!entry || entry->flags & (NAMES_FILE | OF_PROCESS) || !entry->value != !value) {
            return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                        "the page may not give the option %.40s, or not with that value",
                        name ? name : "");
        }
        /* The page keeps one list of options for all its views. */
        TRY(applies_to(entry, asked->command) ? apply_option(asked, entry, value, error)
                                              : PIXROUTE_OK);
    }
    return check_request(asked, error);
}

static pixroute_status run_and_export(exchange *call, request *asked, const json_t *options,
                                      const char *action) {
    workspace *work = call->work;
    outcome *result = &call->result;
    export_target target = {.as_figure = true};
    char page[16];
    snprintf(page, sizeof page, "%d", work->page);
    asked->picture = work->name;
    asked->jobs = work->started->jobs;
    TRY(work->page == 1 ? PIXROUTE_OK
                        : apply_option(asked, find_option("page"), page, &result->error));
    TRY(apply_page_options(options, asked, &result->error));
    TRY(format_of(action, asked->command, &target.kind, &result->error));
    if (asked->command == COMMAND_MASK &&
        (target.kind == FORMAT_YAML || target.kind == FORMAT_PGM)) {
        return FAIL(&result->error, PIXROUTE_BAD_ARGUMENT,
                    "a ROS map is two files; write it with pixroute mask");
    }
    if (is_failure(run_job(&work->place, asked, result))) {
        return result->status;
    }
    exporter out = exporter_for(&work->place, asked, result, is_document(target.kind));
    pixroute_status status = export_to(&out, target, call->body, &result->error);
    scene_free(&out.figure);
    call->type = media_type(target.kind);
    return status;
}

static pixroute_status take_job(exchange *call, const char *action) {
    bytes body = call->incoming->body;
    json_t *root = body.size > 0 && body.size <= LARGEST_JOB
                       ? json_loadb((const char *)body.data, body.size, 0, nullptr)
                       : nullptr;
    const char *name = json_string_value(json_object_get(root, "command"));
    command which = COMMAND_ROUTE;
    pixroute_status status = PIXROUTE_BAD_ARGUMENT;
    if (name && find_command(name, &which) && which != COMMAND_BATCH && which != COMMAND_UI) {
        request asked = default_request(which);
        status = run_and_export(call, &asked, json_object_get(root, "options"), action);
        request_free(&asked);
    } else {
        explain(&call->result.error, "a job is JSON with a command and its options");
    }
    json_decref(root);
    return status;
}

static pixroute_status dispatch(exchange *call, const char *action) {
    const image *picture = &call->work->place.picture.image;
    bool gets = strcmp(call->incoming->method, "GET") == 0,
         posts = strcmp(call->incoming->method, "POST") == 0;
    const asset *file = gets ? find_asset(action) : nullptr;
    if (file) {
        call->type = file->type;
        fputs(file->content, call->body);
        return PIXROUTE_OK;
    }
    if (gets && strcmp(action, "state") == 0) {
        return send_state(call);
    }
    if (posts && strcmp(action, "picture") == 0) {
        return take_picture(call);
    }
    if (picture->pixels && gets && strcmp(action, "picture.png") == 0) {
        call->type = media_type(FORMAT_PNG);
        return pixroute_write_png(picture, call->work->started->jobs, call->body,
                                  &call->result.error);
    }
    if (picture->pixels && posts && strncmp(action, "job.", 4) == 0) {
        return take_job(call, action);
    }
    return FAIL(&call->result.error, PIXROUTE_BAD_ARGUMENT,
                "there is no such page, or no picture is open");
}

void answer_page(workspace *work, const char *action, const http_request *incoming,
                 http_reply *reply) {
    exchange call = {work,
                     incoming,
                     open_memstream(&reply->body.items, &reply->body.count),
                     media_type(FORMAT_JSON),
                     {}};
    reply->status = 500;
    reply->type = media_type(FORMAT_JSON);
    if (!call.body) {
        return;
    }
    call.result.status = dispatch(&call, action);
    if (call.result.status == PIXROUTE_OK) {
        reply->type = call.type;
    } else if (fseek(call.body, 0, SEEK_SET) == 0) {
        write_json(&call.result, call.body, nullptr);
    }
    if (!(ferror(call.body) | fclose(call.body))) {
        reply->status = call.result.status == PIXROUTE_OK ? 200 : 400;
    }
    outcome_free(&call.result);
}
