/* The table that games and exercises are played at. It asks for a move, the row and then the count,
 * refuses what the rules do not allow, and shows moves being made. It never changes the position.
 *
 * It uses TIMER_FRAME and TIMER_READING. The caller has its screen drawn after any change. */
#pragma once

#include "game/strategy.h"
#include "widgets/event.h"
#include "widgets/picture.h"

/* The first two are the seats of two named players. */
enum asked { ASKED_PLAYER_1, ASKED_PLAYER_2, ASKED_YOU, ASKED_SOLVER };

/* What stands in the prompt's place. */
enum saying {
    SAY_WHICH_ROW,
    SAY_HOW_MANY,

    SAY_NO_SUCH_ROW, /* after these two the question is the same as before */
    SAY_NO_SUCH_COUNT,
    SAY_ROW_EMPTY, /* after these it is the row */
    SAY_TOO_MANY,
    SAY_NO_UNDO,
    SAY_NO_HELP,

    SAY_MACHINE_NEXT, /* a person's move is being shown, and the machine will reply */
    SAY_MOVE,         /* the move that is being shown */
    SAY_WINNING_MOVE, /* the same, and then a cheer */
    SAY_MACHINE_MOVE, /* the same, for long enough to read */
};

struct table {
    struct picture picture; /* with the latest move */
    enum layout_kind layout;
    struct move typed; /* its row is NO_ROW until one is chosen */
    bool dictated;     /* `typed` is whole, and is to be played */
    enum asked asked;
    enum saying saying;
    uint8_t refused_row; /* explained until the next key, unless it is NO_ROW */
};

const struct table *table_now(void);

/* Starts afresh. The position must outlast its use here. How it is shown goes by the opening, so
 * that it does not change as the rows shrink. */
void table_lay(const struct position *position, const struct position *opening);

/* Call after table_lay() to have the rows drawn as groups. */
void table_show_groups(void);

/* Ends any message or animation, and asks for a move, or the rest of one. A move of the machine's
 * stays in view. */
void table_ask(enum asked who);

/* Call after table_lay() to put the machine's latest move back in view. */
void table_recall(struct move machine_move);

/* Takes an event while asking. After KEY_FINAL, table_move() is a legal move that is to be made. */
enum response table_take(struct event event);

/* Has the machine choose table_move(). */
void table_choose(enum opponent level);

struct move table_move(void);

/* Has the next table_take() give this move, which must be legal. With a count of 0 it only
 * chooses the row. */
void table_dictate(struct move move);

/* Shows a refusal for a while. */
void table_refuse(enum saying refusal);

/* Shows table_move(), once that has been made in the position. */
void table_show_move(enum saying caption);
bool table_is_showing_move(void);

/* For EVENT_FRAME. False once the move has been shown. */
bool table_next_frame(void);

/* The most that may be taken from a row. */
uint16_t table_most(uint8_t row);

/* True where there is one row and a limit, and so a move is just its count. */
bool table_needs_no_row(void);

/* True where a count may have several digits, and so ends with #. */
bool table_takes_typing(void);
