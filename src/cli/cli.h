#ifndef PIXROUTE_CLI_CLI_H
#define PIXROUTE_CLI_CLI_H

#include "cli/outputs.h"
#include "job/options.h"

/* `arguments` start with the command's name. */
pixroute_status parse_arguments(int count, char **arguments, request *asked, pixroute_error *error);

void print_overview(FILE *file);
void print_command_help(command which, FILE *file);
void print_manual(FILE *file);
void print_completion(FILE *file);

/* One command at work on its loaded picture and its open outputs. */
typedef struct task {
    const request *asked;
    site place;
    outputs *files;
    outcome result;
    bool answered; /* standard output has its JSON, so a failure adds no more */
} task;

/* These print their answers, and leave a failure's message in the outcome. */
pixroute_status run_single_command(task *work);
pixroute_status run_batch_command(task *work);

#endif
