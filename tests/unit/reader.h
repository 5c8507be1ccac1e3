/* A person at the unit, who has only the keys and the LCD, of either size. */
#pragma once

#include "base/base.h"
#include "game/position.h"

/* Powers up a new unit. The seed decides all its chance. */
void reader_start(unsigned seed);

/* Watches the LCD until it has come round, and returns all its words with one space between. */
const char *reader_read(void);

/* These look in what was last read. The second fails the test, or returns what follows the words.
 */
bool reader_saw(const char *words);
const char *reader_expect(const char *words);

/* Reads "3 FROM ROW 2". */
struct move reader_move_at(const char *text);

/* Reads "7 5 3" into a position's rows. */
void reader_rows_at(const char *text, struct position *position);

/* Counts the objects in view into a position's rows. Empty rows at the end are not counted. */
void reader_count_objects(struct position *position);

/* Watches until any moves have been shown, and returns the last one that was named. */
struct move reader_watch_moves(void);

/* Keys in a custom game as far as the question of the opponent. */
void reader_set_up(const struct position *opening);

/* Keys in a move, as the prompts ask. */
void reader_key_move(struct move move);

struct move reader_random_move(struct dice *dice, const struct position *position);
