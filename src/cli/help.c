/* Help, the manual page and bash completion, all from the option table. */
#include <string.h>

#include "cli/cli.h"

constexpr int HELP_COLUMN = 26;

static const char *const VALUES[][2] = {
    {"PICTURE",
     "PNG, JPEG, PGM/PPM, WebP, TIFF, BMP, PDF, SVG, a ROS map's YAML, a Moving AI map, or -"},
    {"P", "120,80 (pixels, x right and y down), 25%,60%, 1.5m,-2m (a ROS map), red; Lobby=120,80 "
          "labels it"},
    {"D", "12 or 12px; with a scale also 0.9m, 90cm, 900mm, 3ft, 36in"},
    {"SHAPE", "x0,y0,x1,y1 is a rectangle; more points are a polygon"},
    {"PAIRS", "CSV with columns from_x, from_y, to_x, to_y, or a Moving AI .scen"},
};

static const char PURPOSE[] = "draw the route between two points on a picture of a place";
static const char EXIT_STATUS[] =
    "0 done; 1 the answer is no (no route, a limit passed); 2 it could not be done";

static void print_values(FILE *file) {
    fputs("\nValues:\n", file);
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        fprintf(file, "  %-8s %s\n", VALUES[i][0], VALUES[i][1]);
    }
    fprintf(file, "\nExit status: %s.\n", EXIT_STATUS);
}

void print_overview(FILE *file) {
    fprintf(file, "pixroute: %s.\n\nCommands:\n", PURPOSE);
    for (const command_info *info = COMMANDS; info < COMMANDS + COMMAND_COUNT; info++) {
        fprintf(file, "  pixroute %s %s\n      %s\n", info->name, info->usage, info->summary);
    }
    fprintf(file,
            "\nTry:\n  pixroute route %s\n  pixroute route --help    (each command lists its "
            "options)\n",
            COMMANDS[COMMAND_ROUTE].example);
    print_values(file);
}

static phrase spellings(const option_info *entry) {
    phrase made;
    int used = entry->letter ? snprintf(made.text, sizeof made.text, "-%c, ", entry->letter) : 0;
    snprintf(made.text + used, sizeof made.text - (size_t)used, "--%s", entry->name);
    return made;
}

void print_command_help(command which, FILE *file) {
    const command_info *info = &COMMANDS[which];
    fprintf(file, "Usage: pixroute %s %s\n%s.\n\nExample: pixroute %s %s\n", info->name,
            info->usage, info->summary, info->name, info->example);
    const char *heading = nullptr;
    for (const option_info *entry = OPTIONS; entry < OPTIONS + OPTION_COUNT; entry++) {
        if (!entry->name) {
            heading = entry->help;
        } else if (applies_to(entry, which)) {
            if (heading) {
                fprintf(file, "\n%s:\n", heading);
                heading = nullptr;
            }
            int used =
                fprintf(file, "  %s %s", spellings(entry).text, entry->value ? entry->value : "");
            fprintf(file, "%s%*s%s\n", used < HELP_COLUMN ? "" : "\n",
                    HELP_COLUMN - (used < HELP_COLUMN ? used : 0), "", entry->help);
        }
    }
    if (info->endings[1]) {
        fprintf(file, "\nFormats for -o:%.*s\n", (int)strlen(info->endings) - 1, info->endings);
    }
    print_values(file);
}

/* A bare hyphen would be typeset as one that a shell does not know. */
static void put_roff(const char *text, FILE *file) {
    for (; *text; text++) {
        fputs(*text == '-' ? "\\" : "", file);
        fputc(*text, file);
    }
}

/* Each % in the pattern stands for the next of the texts. */
static void put_roff_line(FILE *file, const char *pattern, const char *const *texts) {
    for (; *pattern; pattern++) {
        if (*pattern == '%') {
            put_roff(*texts++, file);
        } else {
            fputc(*pattern, file);
        }
    }
}

#define ROFF(pattern, ...) put_roff_line(file, pattern, (const char *const[]){__VA_ARGS__})

static void print_manual_option(const option_info *entry, FILE *file) {
    ROFF(".TP\n\\fB%\\fR \\fI%\\fR\n%.\n", spellings(entry).text, entry->value ? entry->value : "",
         entry->help);
    const char *before = "For ";
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (applies_to(entry, (command)i)) {
            ROFF("%%", before, COMMANDS[i].name);
            before = ", ";
        }
    }
    fputs(".\n", file);
}

void print_manual(FILE *file) {
    ROFF(".TH PIXROUTE 1 \"\" \"pixroute %\"\n.SH NAME\npixroute \\- %\n.SH SYNOPSIS\n",
         PIXROUTE_VERSION, PURPOSE);
    for (const command_info *info = COMMANDS; info < COMMANDS + COMMAND_COUNT; info++) {
        ROFF(".TP\n\\fBpixroute %\\fR %\n%.\n", info->name, info->usage, info->summary);
        if (info->endings[1]) {
            ROFF("Formats for \\-o:%\n", info->endings);
        }
    }
    fputs(".SH VALUES\n", file);
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        ROFF(".TP\n.I %\n%\n", VALUES[i][0], VALUES[i][1]);
    }
    fputs(".SH OPTIONS\n", file);
    for (const option_info *entry = OPTIONS; entry < OPTIONS + OPTION_COUNT; entry++) {
        if (entry->name) {
            print_manual_option(entry, file);
        } else {
            ROFF(".SS %\n", entry->help);
        }
    }
    ROFF(".SH EXIT STATUS\n%.\n.SH EXAMPLES\n.nf\n", EXIT_STATUS);
    for (const command_info *info = COMMANDS; info < COMMANDS + COMMAND_COUNT; info++) {
        ROFF("pixroute % %\n", info->name, info->example);
    }
    fputs(".fi\n", file);
}

/* Words in capitals stand for values, and are not offered. */
static void print_choices(const char *value, FILE *file) {
    for (const char *word = value; *word;) {
        int length = (int)strcspn(word, "|");
        if (*word < 'A' || *word > 'Z') {
            fprintf(file, "%.*s ", length, word);
        }
        word += length + (word[length] != '\0');
    }
}

void print_completion(FILE *file) {
    fputs("# bash completion for pixroute\n_pixroute() {\n    local words=\n"
          "    case ${COMP_WORDS[COMP_CWORD - 1]} in\n",
          file);
    for (const option_info *entry = OPTIONS; entry < OPTIONS + OPTION_COUNT; entry++) {
        if (entry->name && entry->value && strchr(entry->value, '|')) {
            fprintf(file, "    --%s) words='", entry->name);
            print_choices(entry->value, file);
            fputs("' ;;\n", file);
        }
    }
    fputs("    esac\n    case $COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD]} in\n    1:*) "
          "words='--help --version",
          file);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fprintf(file, " %s", COMMANDS[i].name);
    }
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fprintf(file, "' ;;\n    *:%s:-*) words='", COMMANDS[i].name);
        for (const option_info *entry = OPTIONS; entry < OPTIONS + OPTION_COUNT; entry++) {
            if (entry->name && applies_to(entry, (command)i)) {
                fprintf(file, "--%s ", entry->name);
            }
        }
    }
    fputs("' ;;\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
          "\"${COMP_WORDS[COMP_CWORD]}\")\n}\n"
          "complete -o default -F _pixroute pixroute\n",
          file);
}
