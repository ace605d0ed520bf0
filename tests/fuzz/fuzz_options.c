/* Option values, one "name value" to a line, and then the job that they ask for on a small map. */
#include <string.h>

#include "job/job.h"
#include "job/options.h"
#include "report/writers.h"

static const char MAP[] = "height 6\nwidth 12\nmap\n............\n..@@@@...@..\n.....@..@...\n"
                          ".....@......\n@@...@...@@@\n.....@...@..\n";

static void run(const request *asked) {
    site place = {};
    outcome result = {};
    FILE *sink = fopen("/dev/null", "wb");
    if (!sink ||
        pixroute_picture_decode(MAP, strlen(MAP), &(pixroute_load_options){1}, &place.picture,
                                nullptr) != PIXROUTE_OK ||
        run_job(&place, asked, &result) == PIXROUTE_INTERNAL_ERROR ||
        write_json(&result, sink, nullptr) != PIXROUTE_OK) {
        abort();
    }
    fclose(sink);
    outcome_free(&result);
    site_free(&place);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const command commands[] = {COMMAND_ROUTE, COMMAND_MASK, COMMAND_DISTANCE,
                                       COMMAND_TRACK};
    char *text = strndup((const char *)data, size), *rest = text;
    request asked = default_request(commands[size % COUNT_OF(commands)]);
    pixroute_error error;
    bool sound = true;
    asked.picture = "map";
    asked.jobs = 1;
    for (char *line; sound && (line = strsep(&rest, "\n"));) {
        const option_info *entry = find_option(strsep(&line, " "));
        if (entry && !(entry->flags & (NAMES_FILE | OF_PROCESS)) && !entry->value == !line &&
            applies_to(entry, asked.command)) {
            sound = apply_option(&asked, entry, line, &error) == PIXROUTE_OK;
        }
    }
    if (sound && check_request(&asked, &error) == PIXROUTE_OK) {
        run(&asked);
    }
    request_free(&asked);
    free(text);
    return 0;
}
