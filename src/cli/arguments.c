#include <getopt.h>
#include <string.h>

#include "cli/cli.h"

constexpr int MOST_OPTIONS = 96;
constexpr int FIRST_OPTION = 256;
constexpr int OPERAND = 1;

/* The option whose name shares most of the typed letter pairs, for "did you mean". */
static const option_info *closest_option(const char *typed, command which) {
    const option_info *closest = nullptr;
    double best = 0.3;
    for (const option_info *entry = OPTIONS; entry < OPTIONS + OPTION_COUNT; entry++) {
        size_t length = strcspn(typed, "="), shared = 0;
        if (!entry->name || !applies_to(entry, which)) {
            continue;
        }
        for (size_t i = 0; i + 1 < length; i++) {
            shared += memmem(entry->name, strlen(entry->name), typed + i, 2) != nullptr;
        }
        double likeness = (2.0 * (double)shared + (typed[0] == entry->name[0])) /
                          (double)(length + strlen(entry->name));
        closest = likeness > best ? entry : closest;
        best = greater(best, likeness);
    }
    return closest;
}

static pixroute_status reject(const char *typed, const request *asked, pixroute_error *error) {
    const option_info *meant = closest_option(typed + strspn(typed, "-"), asked->command);
    return meant
               ? FAIL(error, PIXROUTE_BAD_ARGUMENT, "unknown option %.80s; did you mean --%s?",
                      typed, meant->name)
               : FAIL(error, PIXROUTE_BAD_ARGUMENT, "unknown option %.80s; see pixroute %s --help",
                      typed, COMMANDS[asked->command].name);
}

static pixroute_status take_operand(const char *text, request *asked, pixroute_error *error) {
    if (!asked->picture) {
        asked->picture = text;
    } else if (asked->command == COMMAND_BATCH && !asked->pairs) {
        asked->pairs = text;
    } else {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "unexpected argument \"%.200s\"; write points with no space, as 120,80, and "
                    "put quotes round a name with spaces",
                    text);
    }
    return PIXROUTE_OK;
}

static const option_info *option_for(int code) {
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (code == FIRST_OPTION + (int)i || (code && code == OPTIONS[i].letter)) {
            return &OPTIONS[i];
        }
    }
    return nullptr;
}

pixroute_status parse_arguments(int count, char **arguments, request *asked,
                                pixroute_error *error) {
    struct option names[MOST_OPTIONS] = {{}};
    /* Operands stay in their places, and a missing value is told from an unknown option. */
    char letters[2 * MOST_OPTIONS] = "-:";
    for (size_t i = 0, used = 0; i < OPTION_COUNT && used + 1 < MOST_OPTIONS; i++) {
        if (OPTIONS[i].name) {
            names[used++] = (struct option){OPTIONS[i].name, OPTIONS[i].value != nullptr, nullptr,
                                            FIRST_OPTION + (int)i};
        }
        if (OPTIONS[i].letter) {
            sprintf(letters + strlen(letters), OPTIONS[i].value ? "%c:" : "%c", OPTIONS[i].letter);
        }
    }
    opterr = 0;
    for (int code, at = optind;
         (code = getopt_long(count, arguments, letters, names, nullptr)) != -1; at = optind) {
        const option_info *entry = option_for(code == ':' ? optopt : code);
        if (code == ':' && entry) {
            return FAIL(error, PIXROUTE_BAD_ARGUMENT, "--%s needs a value: %s", entry->name,
                        entry->value);
        }
        TRY(code == OPERAND ? take_operand(optarg, asked, error)
            : entry         ? apply_option(asked, entry, entry->value ? optarg : nullptr, error)
                            : reject(arguments[at], asked, error));
    }
    for (; optind < count; optind++) {
        TRY(take_operand(arguments[optind], asked, error));
    }
    return asked->help ? PIXROUTE_OK : check_request(asked, error);
}
