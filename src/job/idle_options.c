/* An option that the rest of the request overrules gets a note, not silence. */
#include <string.h>

#include "job/site.h"

typedef struct overruling {
    bool holds;
    const char *options; /* between spaces */
    const char *cause;
} overruling;

void note_idle_options(const request *asked, outcome *result) {
    static const char GRID_OPTIONS[] = " moves cut-corners step-costs heuristic ";
    const overruling rules[] = {
        {asked->path != nullptr, GRID_OPTIONS, "with --path"},
        {asked->path != nullptr, " planner order loop snap margin smooth spacing ", "with --path"},
        {asked->planner >= PIXROUTE_ANY_ANGLE, GRID_OPTIONS, "on a planner that uses no grid"},
        {asked->planner == PIXROUTE_DIJKSTRA, " heuristic ", "on dijkstra, which uses none"},
        {asked->moves == FOUR_MOVES, " cut-corners ", "with --moves 4"},
        {result->body_width > 0, " cut-corners ", "on a body with a width"},
        {asked->controller != CONTROLLER_PID, " gains ", "without --controller pid"},
        {result->units.metres_per_pixel == 0, " units ", "without a --scale"},
    };
    for (size_t i = 0; i < asked->given.count; i++) {
        char word[32];
        snprintf(word, sizeof word, " %s ", asked->given.items[i].name);
        for (size_t rule = 0; rule < COUNT_OF(rules); rule++) {
            if (rules[rule].holds && strstr(rules[rule].options, word)) {
                add_note(result, "--%s has no effect %s.", asked->given.items[i].name,
                         rules[rule].cause);
                break;
            }
        }
    }
}
