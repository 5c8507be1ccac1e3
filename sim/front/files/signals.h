/* Turns the signals that would end nimsim into a request, so that it can finish its files first. */
#pragma once

#include <stdbool.h>

/* From then on, too, a write to a closed pipe or past a limit on size fails, and does not kill. */
void signals_catch(void);

bool signals_ask_to_end(void);
