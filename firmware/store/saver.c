#include "store/saver.h"

#include <string.h>

#include "board.h"
#include "store/change.h"
#include "store/journal.h"
#include "store/snapshot.h"

/* A snapshot is begun when the journal has this many bytes. The rest has room for the two longest
 * entries that can come before it is finished. */
#define SNAPSHOT_AT 96U

/* Keys faster than any player's could fill the journal first. So a draft is owed this many writes
 * for each entry that goes ahead of it, and changes are gathered up while it is owed more than
 * that. */
#define WRITES_OWED_PER_ENTRY 40U

_Static_assert(sizeof(struct record) == (size_t)SNAPSHOT_BLOCKS * BLOCK_SIZE,
               "a snapshot is a record");

enum task {
    IDLE,
    ADDING,     /* the changes of a journal entry */
    COMMITTING, /* that entry */
    CHECKING,   /* that all which was written before it is still there */
    DRAFTING,   /* a snapshot */
    SWITCHING,  /* to that snapshot */
    GIVEN_UP,
    RETRYING,
};

/* What the EEPROM holds, or will once the entry or snapshot in hand is finished. The replaced game
 * is the exception: this is the only copy in RAM, so it changes at once. */
static struct record record;
static bool replaced_game_is_new;
static bool was_brought_back;

static enum task task;
static bool touched;

static struct journal journal;
static bool journal_is_usable;
static struct change change;
static uint8_t change_written; /* how many of its bytes */
static bool change_is_last;    /* of its entry */

static struct snapshots snapshots;
static bool has_draft;
static uint8_t writes_owed;

static uint8_t *game_in_saved(void) {
    return (uint8_t *)&saved + SAVED_GAME_START;
}

static void open_journal(void) {
    journal_open(&journal, snapshots.header.journal_start, (uint8_t)snapshots.header.sequence);
}

static void begin_snapshot(void) {
    snapshot_begin(&snapshots);
    has_draft = true;
    task = DRAFTING;
}

static void begin_snapshot_if_due(void) {
    if ((uint8_t)(journal.end - journal.start) >= SNAPSHOT_AT) {
        begin_snapshot();
    }
}

static void abandon_journal(void) {
    journal_is_usable = false;
    journal_abandon(&journal);
    begin_snapshot();
}

/* Without a journal, the way to save a change is a snapshot that has it. */
static void save_by_snapshot(void) {
    record.saved = saved;
    if (!saved.has_replaced) {
        memset(record.replaced_game, 0, SAVED_GAME_SIZE); /* zeros need not be written */
    }
    replaced_game_is_new = was_brought_back = false;
    abandon_journal();
}

/* False if an entry makes no sense, which no cut or worn cell can cause. */
static bool replay_journal(void) {
    uint8_t place = 0;
    while (journal_next(&journal, &place)) {
        if (!change_replay(&record, place, journal.end)) {
            return false;
        }
    }
    return true;
}

NOT_INLINED static void forget_record(void) {
    memset(&record, 0, sizeof record);
}

bool saver_load(void) {
    forget_record();
    memset(&snapshots, 0, sizeof snapshots);
    replaced_game_is_new = was_brought_back = has_draft = false;
    writes_owed = 0;
    journal_is_usable = true;
    task = IDLE;
    const bool found = snapshot_load(&snapshots, (uint8_t *)&record);
    open_journal();
    if (!found || !replay_journal()) {
        forget_record(); /* a snapshot of zeros is only a header, and so is quick */
        abandon_journal();
    } else if (!journal_is_sound(&journal)) {
        abandon_journal();
    } else {
        begin_snapshot_if_due();
    }
    saved = record.saved;
    return found;
}

void saver_protect(uint16_t address, uint8_t count) {
    snapshot_protect(&snapshots, address, count);
}

void saver_convert(void) {
    save_by_snapshot();
}

void saver_touch(void) {
    touched = true;
}

void saver_keep_game(void) {
    memcpy(record.replaced_game, game_in_saved(), SAVED_GAME_SIZE);
    replaced_game_is_new = touched = true;
    was_brought_back = false;
}

void saver_bring_back(void) {
    memcpy(game_in_saved(), record.replaced_game, SAVED_GAME_SIZE);
    was_brought_back = touched = true;
}

void saver_swap_games(void) {
    uint8_t *game = game_in_saved();
    for (uint8_t i = 0; i < SAVED_GAME_SIZE; i++) {
        const uint8_t byte = game[i];
        game[i] = record.replaced_game[i];
        record.replaced_game[i] = byte;
    }
}

/* Chooses a change that brings the record nearer to `saved`, and makes it in the record. False if
 * there is none. */
static bool make_change(bool may_be_a_move) {
    if (replaced_game_is_new) {
        if (!change_set_bytes(&change, &record, record.replaced_game, SAVED_GAME_START)) {
            change = (struct change){.code = CHANGE_KEEP_GAME};
            replaced_game_is_new = false;
        }
        return true;
    }
    if (was_brought_back) {
        change = (struct change){.code = CHANGE_BRING_BACK};
        change_copy_game(&record, CHANGE_BRING_BACK);
        was_brought_back = false;
        return true;
    }
    return (may_be_a_move && change_make_move(&change, &record, &saved.match)) ||
           change_set_bytes(&change, &record, (const uint8_t *)&saved, 0);
}

/* An entry ends only where the record equals `saved`, so it always leads to a state that the player
 * has had. Moves go only before any bytes are set, while the record's game is still whole. */
static bool take_next_change(bool may_be_a_move) {
    if (!make_change(may_be_a_move)) {
        return false;
    }
    change_written = 0;
    change_is_last = !replaced_game_is_new && memcmp(&record.saved, &saved, sizeof saved) == 0;
    return true;
}

static void add_to_entry(void) {
    if (change_written == change_length(change) &&
        (change_is_last || !take_next_change(change.code < CHANGE_SET))) {
        task = COMMITTING;
        return;
    }
    const enum progress progress =
        journal_add(&journal, change_byte(change, &record, change_written));
    if (progress == PROGRESS_DONE) {
        change_written++;
    } else if (progress == PROGRESS_FAILED) {
        save_by_snapshot();
    }
}

static void commit_entry(void) {
    const enum progress progress = journal_commit(&journal);
    if (progress == PROGRESS_DONE) {
        task = CHECKING;
        if (has_draft) {
            snapshot_rewind(&snapshots);
            writes_owed = (uint8_t)(writes_owed + WRITES_OWED_PER_ENTRY);
            task = DRAFTING;
        } else {
            begin_snapshot_if_due();
        }
    } else if (progress == PROGRESS_FAILED) {
        save_by_snapshot();
    }
}

/* A cell can fail under data that was written well. RAM still has all of it to write elsewhere. */
static void check(void) {
    task = IDLE;
    if (!snapshot_is_sound(&snapshots) || !journal_is_sound(&journal)) {
        save_by_snapshot();
    }
}

static void write_draft(void) {
    enum progress progress = journal_is_usable ? PROGRESS_DONE : journal_find_start(&journal);
    if (progress == PROGRESS_DONE) {
        snapshots.header.journal_start = journal.end;
        progress = snapshot_write(&snapshots, (const uint8_t *)&record);
    }
    if (progress != PROGRESS_BUSY) {
        task = progress == PROGRESS_DONE ? SWITCHING : GIVEN_UP;
        writes_owed = 0;
    } else if (writes_owed != 0 && !board_eeprom_ready()) {
        writes_owed--;
    }
}

static void switch_to_draft(void) {
    const enum progress progress = snapshot_commit(&snapshots);
    if (progress == PROGRESS_DONE) {
        open_journal();
        has_draft = false;
        journal_is_usable = true;
        task = CHECKING;
    } else if (progress == PROGRESS_FAILED) {
        task = DRAFTING;
    }
}

/* A new change goes ahead of a draft, so that no move waits for a snapshot. */
static void work(void) {
    if (task == ADDING) {
        add_to_entry();
    } else if (task == COMMITTING) {
        commit_entry();
    } else if (task == SWITCHING) {
        switch_to_draft();
    } else if (touched && journal_is_usable &&
               (writes_owed <= WRITES_OWED_PER_ENTRY || replaced_game_is_new)) {
        touched = false;
        if (take_next_change(true)) {
            task = ADDING;
        }
    } else if (task == RETRYING || replaced_game_is_new) { /* the draft had an older one */
        save_by_snapshot();
    } else if (task == DRAFTING) {
        write_draft();
    } else {
        check();
    }
}

static bool is_busy(void) {
    return task == IDLE ? touched : task != GIVEN_UP;
}

bool saver_step(void) {
    while (is_busy() && board_eeprom_ready()) {
        work();
    }
    return is_busy();
}

bool saver_has_given_up(void) {
    return task == GIVEN_UP;
}

NOT_INLINED void saver_try_again(void) {
    if (task == GIVEN_UP) {
        task = RETRYING;
        journal_is_usable = false;
    }
}
