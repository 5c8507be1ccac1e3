/* Pieces of text and typing that several screens share. They print on from the last. */
#pragma once

#include "game/position.h"
#include "view/field.h"

/* A name is letters, padded with spaces. */
const char *words_name(uint8_t seat);
uint8_t words_name_length(const char *name);
void words_print_name(const char *name);

/* All seven characters, as the listing prints a name. */
void words_print_padded_name(uint8_t seat);

/* Who sits in a seat of the match: a name, YOU or MACHINE. */
void words_print_player(uint8_t seat);

/* The rows' sizes, as "7 5 3 1", after whatever FIELD_SIZES_1 holds. */
void words_print_sizes(const struct position *position);

/* All of that page but its legend. */
void words_ask_who_is_first(const struct position *opening);

/* Prints the rule and any limit in their own fields, each at length and in brief. */
void words_state_rules(const struct position *position);

/* "3 FROM ROW 2" */
void words_print_move(struct move move);
void words_print_best_move(const struct position *position);

/* Prints LO BAT in its own field, if the cells are low. */
void words_warn_of_battery(void);

/* A number that is already too large for any row takes no more digits, so it never overflows. */
uint16_t words_append_digit(uint16_t typed, uint8_t digit);
