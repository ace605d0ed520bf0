#include <malloc.h>
#include <signal.h>
#include <string.h>

#include "cli/cli.h"
#include "cli/progress.h"
#include "report/writers.h"
#include "ui/ui.h"
#include "vision.h"

constexpr int EXIT_ANSWER_IS_NO = 1;
constexpr int EXIT_NOT_DONE = 2;

static void set_up_process() {
    /* A closed pipe and a size limit are failed writes to report, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Memory that one stage frees, the next wants at once; giving it back costs page faults. */
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    /* This leaves the heap in huge pages, so the many small blocks to come fault in a few at once.
     */
    void *volatile heap = allocate(12 << 20, 1);
    free(heap);
}

/* What the program says of itself. False when the word is none of these. */
static bool describe_self(const char *word, const char *next) {
    command which = COMMAND_ROUTE;
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        if (next && find_command(next, &which)) {
            print_command_help(which, stdout);
        } else {
            print_overview(stdout);
        }
    } else if (strcmp(word, "--version") == 0) {
        puts("pixroute " PIXROUTE_VERSION);
    } else if (strcmp(word, "--manual") == 0) {
        print_manual(stdout);
    } else if (strcmp(word, "--completion") == 0) {
        print_completion(stdout);
    } else {
        return false;
    }
    return true;
}

static pixroute_status run_on_picture(task *work) {
    const request *asked = work->asked;
    TRY(list_outputs(asked, &work->files, &work->result.error));
    progress_say("Loading the picture");
    TRY(load_site(&work->place, asked, &work->result));
    TRY(open_outputs(work->files, asked, &work->place, &work->result.error));
    progress_say(asked->command == COMMAND_MASK ? "Reading the picture" : "Reading and planning");
    return asked->command == COMMAND_BATCH ? run_batch_command(work) : run_single_command(work);
}

static pixroute_status run_request(task *work) {
    const request *asked = work->asked;
    if (asked->help) {
        print_command_help(asked->command, stdout);
        return PIXROUTE_OK;
    }
    vision_use_threads(job_count(asked->jobs));
    if (asked->command == COMMAND_UI) {
        return run_ui(asked, &work->result.error);
    }
    pixroute_status status = run_on_picture(work);
    progress_end();
    discard_outputs(work->files);
    site_free(&work->place);
    return status;
}

static pixroute_status run(int count, char **arguments, task *work) {
    command which = COMMAND_ROUTE;
    pixroute_error *error = &work->result.error;
    if (count > 1 && describe_self(arguments[1], arguments[2])) {
        return PIXROUTE_OK;
    }
    if (count < 2 || !find_command(arguments[1], &which)) {
        return FAIL(
            error, PIXROUTE_BAD_ARGUMENT,
            "%s%.80s; start with route, mask, batch, distance, track or ui, or see pixroute --help",
            count < 2 ? "no command" : "unknown command ", count < 2 ? "" : arguments[1]);
    }
    request asked = default_request(which);
    pixroute_status status = parse_arguments(count - 1, arguments + 1, &asked, error);
    work->asked = &asked;
    status = status ? status : run_request(work);
    work->asked = nullptr;
    request_free(&asked);
    return status;
}

/* Looked for apart from the other options, so that a mistake among them is JSON too. */
static bool wants_json(int count, char **arguments) {
    while (--count > 0 && strcmp(arguments[count], "--json") != 0) {
    }
    return count > 0;
}

int main(int count, char **arguments) {
    set_up_process();
    task work = {};
    outcome *result = &work.result;
    result->status = run(count, arguments, &work);
    if (is_failure(result->status) && !work.answered && wants_json(count, arguments)) {
        write_json(result, stdout, nullptr);
    }
    if (!is_failure(result->status) && stream_status(stdout, &result->error) != PIXROUTE_OK) {
        add_context(&result->error, "standard output");
        result->status = PIXROUTE_WRITE_FAILED;
    }
    if (is_failure(result->status)) {
        fprintf(stderr, "pixroute: %s\n", result->error.message);
    }
    outcome_free(result);
    return is_failure(result->status)     ? EXIT_NOT_DONE
           : answer_is_no(result->status) ? EXIT_ANSWER_IS_NO
                                          : EXIT_SUCCESS;
}
