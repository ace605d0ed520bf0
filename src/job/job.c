#include "job/job.h"

static pixroute_status run_stages(site *place, const request *asked, outcome *result) {
    TRY(memory_status((result->command_line = command_line_of(asked)) != nullptr, &result->error));
    TRY(set_scale(place, asked, result));
    TRY(asked->path ? load_path(place, asked->path, result) : gather_stops(place, asked, result));
    point places[MOST_PLACES];
    pixroute_path evidence = list_places(result, places);
    TRY(read_site(place, asked, &evidence, result));
    if (asked->command == COMMAND_MASK) {
        result->shows_reading = true;
        return PIXROUTE_OK;
    }
    planning settings;
    TRY(choose_planning(place, asked, result, &settings));
    terrain ground = terrain_on(place, settings);
    pixroute_status status =
        asked->command == COMMAND_DISTANCE ? measure_distances(&ground, asked, result)
        : asked->command == COMMAND_TRACK  ? drive_route(&ground, asked, result)
                                           : plan_tour(&ground, asked->order, asked->loop, result);
    if (result->route.count && ground.map) {
        measure_narrowest(&ground, result);
    }
    terrain_free(&ground);
    return status;
}

pixroute_status run_job(site *place, const request *asked, outcome *result) {
    result->status = run_stages(place, asked, result);
    if (result->lost_a_note) {
        result->status = out_of_memory(&result->error);
    }
    return result->status;
}
