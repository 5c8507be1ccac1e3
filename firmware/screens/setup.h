/* Asks the questions of the draft's game, then starts its match or goes on to the names. */
#pragma once

/* For a draft that has its opponent already. */
void setup_skip_to_who_is_first(void);
