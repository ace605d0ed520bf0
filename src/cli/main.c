#include <malloc.h>
#include <signal.h>
#include <string.h>

#include "cli/cli.h"
#include "report/writers.h"
#include "ui/ui.h"
#include "vision.h"

enum {
    EXIT_ANSWER_IS_NO = 1,
    EXIT_NOT_DONE = 2,
};

static void set_up_process(void) {
    /* A closed pipe and a size limit are failed writes to report, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Memory that one stage frees, the next wants at once; giving it back costs page faults. */
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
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

static pixroute_status run_request(const request *asked, outcome *result, bool *answered) {
    if (asked->help) {
        print_command_help(asked->command, stdout);
        return PIXROUTE_OK;
    }
    vision_use_threads(job_count(asked->jobs));
    if (asked->command == COMMAND_UI) {
        return run_ui(asked, &result->error);
    }
    return (asked->command == COMMAND_BATCH ? run_batch_command : run_single_command)(asked, result,
                                                                                      answered);
}

static pixroute_status run(int count, char **arguments, outcome *result, bool *answered) {
    command which = COMMAND_ROUTE;
    if (count > 1 && describe_self(arguments[1], arguments[2])) {
        return PIXROUTE_OK;
    }
    if (count < 2 || !find_command(arguments[1], &which)) {
        return FAIL(
            &result->error, PIXROUTE_BAD_ARGUMENT,
            "%s%.80s; start with route, mask, batch, distance, track or ui, or see pixroute --help",
            count < 2 ? "no command" : "unknown command ", count < 2 ? "" : arguments[1]);
    }
    request asked = default_request(which);
    pixroute_status status = parse_arguments(count - 1, arguments + 1, &asked, &result->error);
    status = status ? status : run_request(&asked, result, answered);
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
    outcome result = {0};
    bool answered = false;
    result.status = run(count, arguments, &result, &answered);
    if (is_failure(result.status) && !answered && wants_json(count, arguments)) {
        write_json(&result, stdout, NULL);
    }
    if (!is_failure(result.status) && stream_status(stdout, &result.error) != PIXROUTE_OK) {
        add_context(&result.error, "standard output");
        result.status = PIXROUTE_WRITE_FAILED;
    }
    if (is_failure(result.status)) {
        fprintf(stderr, "pixroute: %s\n", result.error.message);
    }
    outcome_free(&result);
    return is_failure(result.status)     ? EXIT_NOT_DONE
           : answer_is_no(result.status) ? EXIT_ANSWER_IS_NO
                                         : EXIT_SUCCESS;
}
