#include "store/saver.h"

#include <string.h>

#include "board.h"

enum {
    /* A long game gets a new record when the journal has this many moves that undo cannot reach.
     * At twice as many, that goes before any moves that are waiting. */
    MOST_FORGOTTEN = 16,
    MOST_SETBACKS = 4,
};
_Static_assert(2 * (UNDO_DEPTH + 2) + 2 * MOST_FORGOTTEN < JOURNAL_PLACES,
               "the journal must hold a long game, and a new one for as long as it can be undone");

enum task {
    IDLE,
    CHECKING, /* the journal is written, but the newest record is still to be tested */
    JOURNALLING,
    RECORDING,
    COMMITTING, /* the record is whole, and can no longer be changed */
    GIVEN_UP,
};

_Static_assert(NO_WORD == 0, "the history and the journal must end alike");

static struct {
    enum task task;
    bool touched;
    uint8_t game_slot;     /* the record that the match follows from, or NO_SLOT if none does yet */
    struct bookmark moves; /* where the match's moves begin */
    struct bookmark draft_moves; /* and where the next record will have them begin */
    uint8_t setbacks;
} saver;

/* How many of the match's moves from that one on its history has forgotten. */
static uint8_t count_forgotten(struct bookmark moves) {
    return (uint8_t)(saved.match.history.forgotten - moves.number) % FORGOTTEN_MODULUS;
}

/* Works the match back to before the move at the bookmark, and compares that slot with it. Leaves
 * the journal's cursor where the moves of the history should be. */
static struct agreement compare(uint8_t slot, struct bookmark moves) {
    const struct match *match = &saved.match;
    struct outset outset;
    memcpy(outset.rows, match->board.rows, sizeof outset.rows);
    outset.seat_to_move = match->seat_to_move;
    outset.moves = moves;
    journal_cursor = moves;
    for (uint8_t left = (uint8_t)(count_forgotten(moves) + match->history.length); left-- != 0;) {
        /* The order does not matter. What the history has forgotten, the journal has not. */
        uint16_t packed = match_packed_move(match, left);
        if (packed == NO_WORD) {
            packed = journal_read();
        }
        if (packed == NO_WORD) {
            return (struct agreement){0}; /* the journal has fallen too far behind */
        }
        const struct move move = match_unpack(packed);
        outset.rows[move.row] = (uint16_t)(outset.rows[move.row] + move.count);
        outset.seat_to_move ^= 1U;
    }
    return fields_compare(ring_record(slot), &outset);
}

void saver_follow(uint8_t slot) {
    saver.task = IDLE;
    saver.touched = true;
    saver.game_slot = slot;
    saver.moves = format2_moves(slot);
}

NOT_INLINED static void try_next_slot(void) {
    saver.task = ring_move_on(format2_replaced(ring_newest())) ? RECORDING : GIVEN_UP;
}

NOT_INLINED static void begin_record(void) {
    ring_begin();
    try_next_slot();
}

/* Makes an empty list at the cursor for the match's moves. Its record follows. */
static void begin_list(void) {
    saver.task = JOURNALLING;
    saver.game_slot = NO_SLOT;
    saver.draft_moves.place = journal_cursor.place;
    saver.moves.place = journal_cursor.place;
    journal_begin_list();
}

/* A new game's moves go beyond the last one's, which spreads the wear and keeps those. But a game
 * that nobody played gives up its place, or a run of them would come round to the replaced one. */
void saver_begin_game(void) {
    journal_cursor.place = saver.moves.place;
    if (saver.game_slot != NO_SLOT &&
        (replaced_slot == NO_SLOT || replaced_slot == saver.game_slot)) {
        journal_leave_list();
    }
    begin_list();
}

/* Begins to put right the first move on which journal and history differ. False if there is none.
 */
static bool begin_next_move(void) {
    for (uint8_t index = 0;; index++) {
        const uint16_t wanted = match_packed_move(&saved.match, index);
        if (journal_peek() != wanted) {
            saver.task = JOURNALLING;
            journal_begin_word(wanted);
            return true;
        }
        if (wanted == NO_WORD) {
            return false;
        }
        journal_pass();
    }
}

/* True if the match does not follow from the newest record, or has forgotten more than `most` of
 * the moves since. */
NOT_INLINED static bool has_outgrown_record(uint8_t most) {
    return saver.game_slot != ring_newest() || count_forgotten(saver.moves) > most;
}

/* After an undo, forgotten moves must go at once, or a power cut would bring them back to mind. */
NOT_INLINED static bool needs_record(void) {
    return has_outgrown_record(saved.match.history.length == UNDO_DEPTH ? MOST_FORGOTTEN : 0);
}

/* Chooses the next task. A record that is under way carries on, unless the game has changed. */
static void plan(void) {
    const uint8_t slot = saver.game_slot;
    if (slot == NO_SLOT) {
        saver.draft_moves.number = saved.match.history.forgotten;
        if (saver.task != RECORDING) {
            begin_record();
        }
        return;
    }
    const struct agreement agreement = compare(slot, saver.moves);
    if (agreement.length < FORMAT2_GAME_LENGTH) {
        saver_begin_game();
    } else if (saver.task != RECORDING) {
        saver.draft_moves.place = journal_cursor.place;
        saver.draft_moves.number = saved.match.history.forgotten;
        if (!has_outgrown_record(2 * MOST_FORGOTTEN) && begin_next_move()) {
            return;
        }
        if (agreement.length != FORMAT2_LENGTH || ring_length(slot) != FORMAT2_LENGTH ||
            needs_record()) {
            begin_record();
        }
    }
}

/* The draft is compared afresh for each write, so a change meanwhile costs only its own bytes. */
static enum progress record_step(void) {
    if (saver.task == RECORDING) {
        const struct agreement agreement = compare(ring_draft(), saver.draft_moves);
        if (agreement.length != FORMAT2_LENGTH) {
            return ring_put(agreement.length, agreement.wanted);
        }
        const enum progress progress = ring_seal(FORMAT2_LENGTH);
        if (progress != PROGRESS_DONE) {
            return progress;
        }
        saver.task = COMMITTING;
    }
    return ring_commit();
}

static void continue_record(void) {
    const enum progress progress = record_step();
    if (progress == PROGRESS_DONE) {
        saver_follow(ring_newest());
    } else if (progress == PROGRESS_FAILED) {
        try_next_slot();
    }
}

/* The oldest moves that are still wanted are fenced off. If the journal is blocked, the game starts
 * again beyond the trouble, from its history. */
static void continue_journal(void) {
    uint8_t fence = saver.moves.place;
    if (replaced_slot != NO_SLOT) {
        fence = format2_moves(replaced_slot).place;
    }
    const enum progress progress = journal_step(fence);
    if (progress == PROGRESS_FAILED) {
        replaced_slot = NO_SLOT;
        journal_cursor.place = saver.moves.place;
        journal_leave_list();
        begin_list();
        if (++saver.setbacks >= MOST_SETBACKS) {
            saver.task = GIVEN_UP;
        }
    } else if (progress == PROGRESS_DONE) {
        saver.task = CHECKING;
        saver.touched = true;
    }
}

/* Moves hang on their record, so if a cell of that has failed since, they need another. */
static void check_record(void) {
    saver.task = IDLE;
    saver.setbacks = 0;
    if (!ring_newest_is_sound()) {
        begin_record();
    }
}

/* Not inlined, so that its stack is not added to the screens'. */
NOT_INLINED static void work(void) {
    if (saver.task == JOURNALLING) {
        continue_journal();
    } else if (saver.touched && saver.task != COMMITTING) {
        saver.touched = false;
        plan();
    } else if (saver.task >= RECORDING) {
        continue_record();
    } else {
        check_record();
    }
}

NOT_INLINED static bool is_busy(void) {
    return saver.task == IDLE ? saver.touched : saver.task != GIVEN_UP;
}

bool saver_step(void) {
    if (is_busy() && board_eeprom_ready()) {
        work();
    }
    return is_busy();
}

bool saver_has_given_up(void) {
    return saver.task == GIVEN_UP;
}

uint8_t saver_leave_game(bool keeping) {
    if (saver.task == RECORDING && !needs_record()) {
        saver.task = IDLE; /* so that any moves waiting behind it go first */
    }
    saver.touched = true;
    while (saver_step()) {
        /* If all that is left is a draft, the next game can take it over at no more cost. */
        if (saver.task == RECORDING && !saver.touched && (!keeping || !needs_record())) {
            break;
        }
        board_sleep(1);
    }
    return keeping && saver.task != GIVEN_UP ? ring_newest() : NO_SLOT;
}

void saver_reset(void) {
    saver.setbacks = 0;
}

void saver_start_empty(uint16_t last_kept) {
    enum { MIDDLE = JOURNAL_PLACES / 2 };
    journal_cursor.place = last_kept < JOURNAL_START + MIDDLE * JOURNAL_ENTRY_SIZE ? MIDDLE : 0;
    ring_start_after(last_kept);
    begin_list();
}

void saver_touch(void) {
    saver.touched = true;
}
