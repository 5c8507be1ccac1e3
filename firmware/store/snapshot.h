/* Whole copies of a run of bytes, kept in the 48 blocks of EEPROM that come before the journal.
 *
 * A snapshot is a header and the blocks that it lists. A new one is drafted in blocks that the
 * newest does not use, and its header's mark is written last, so the power may fail at any moment.
 * A block with a worn cell is passed over. */
#pragma once

#include <stdbool.h>

#include "store/nvm.h"

enum { BLOCK_SIZE = 16, BLOCK_COUNT = 48, SNAPSHOT_BLOCKS = 18 };

/* A bit for each block. */
struct blocks {
    uint8_t bits[BLOCK_COUNT / 8];
};

/* This fills a block, just as it stands. */
struct header {
    uint8_t mark;
    uint8_t spare;
    uint16_t crc; /* of the listed blocks, and then of the rest of the header */
    uint8_t journal_start;
    uint8_t format;
    struct blocks blocks;
    uint32_t sequence; /* the highest is the newest */
};

struct snapshots {
    struct header header; /* the draft's if there is one, and otherwise the newest's */
    uint8_t header_block;
    struct blocks in_use; /* by the newest, with its header */
    uint8_t headers_left; /* that the draft has yet to try */
    uint8_t blocks_written;
    uint8_t next_block;
    uint16_t crc; /* of the blocks written */
};

/* Finds the newest sound snapshot, and reads it. Call with both arguments all zeros. False if there
 * is none. */
bool snapshot_load(struct snapshots *snapshots, uint8_t *bytes);

/* If there was none, this has the first draft leave some cells alone. */
void snapshot_protect(struct snapshots *snapshots, uint16_t address, uint8_t count);

/* True if the newest is still as it was written. There must be no draft. */
bool snapshot_is_sound(const struct snapshots *snapshots);

void snapshot_begin(struct snapshots *snapshots);

/* Call if the bytes change during a draft. Only those that differ will be written again. */
void snapshot_rewind(struct snapshots *snapshots);

/* Works towards having all but the mark in place. Fails if too few blocks are left. */
enum progress snapshot_write(struct snapshots *snapshots, const uint8_t *bytes);

/* Then this makes the draft the newest. If it fails, go back to snapshot_write(). */
enum progress snapshot_commit(struct snapshots *snapshots);
