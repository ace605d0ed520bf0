#ifndef PIXROUTE_CLI_CLI_H
#define PIXROUTE_CLI_CLI_H

#include "job/export.h"
#include "job/options.h"

/* `arguments` start with the command's name. */
pixroute_status parse_arguments(int count, char **arguments, request *asked, pixroute_error *error);

void print_overview(FILE *file);
void print_command_help(command which, FILE *file);
void print_manual(FILE *file);
void print_completion(FILE *file);

/* These print their answers, and leave a failure's message in the outcome. `*answered` is set once
 * standard output has its JSON, so that a failure adds no more. */
pixroute_status run_single_command(const request *asked, outcome *result, bool *answered);
pixroute_status run_batch_command(const request *asked, outcome *result, bool *answered);

#endif
