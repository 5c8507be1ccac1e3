#include "store/snapshot.h"

#include <stddef.h>
#include <string.h>

#include "board.h"

/* The headers are every sixth block, where the bays of format 2 began. Format 2 has a length of at
 * most 90 in the place of FORMAT_3, so it can never take one of these headers for its own. */
enum { HEADERS = 7, HEADER_STRIDE = 6, HEADERS_END = HEADERS * HEADER_STRIDE, FORMAT_3 = 0xF3 };

enum { MARKED = 0x3C, MARKED_IN_FORMAT_2 = 2, UNMARKED = 0xFF };

_Static_assert(sizeof(struct header) == BLOCK_SIZE, "a header fills a block");

static uint16_t address_of(uint8_t block) {
    return (uint16_t)((uint16_t)block * BLOCK_SIZE);
}

NOT_INLINED static bool has(const struct blocks *blocks, uint8_t block) {
    return (blocks->bits[block / 8U] >> block % 8U & 1) != 0;
}

NOT_INLINED static void add(struct blocks *blocks, uint8_t block) {
    uint8_t *bits = &blocks->bits[block / 8U];
    *bits = (uint8_t)(*bits | 1U << block % 8U);
}

static uint16_t add_header_to_crc(uint16_t crc, const struct header *header) {
    enum { FROM = offsetof(struct header, journal_start) };
    return nvm_crc_add_bytes(crc, (const uint8_t *)header + FROM, BLOCK_SIZE - FROM);
}

/* Reads a header, and returns true if its snapshot is sound. */
static bool read_header(uint8_t header_block, struct header *header) {
    nvm_read(address_of(header_block), header, BLOCK_SIZE);
    if (header->mark != MARKED || header->format != FORMAT_3) {
        return false;
    }
    uint16_t crc = NVM_CRC_START;
    for (uint8_t block = 0; block < BLOCK_COUNT; block++) {
        if (has(&header->blocks, block)) {
            crc = nvm_crc_add_cells(crc, address_of(block), BLOCK_SIZE);
        }
    }
    return add_header_to_crc(crc, header) == header->crc;
}

bool snapshot_is_sound(const struct snapshots *snapshots) {
    struct header header;
    return read_header(snapshots->header_block, &header);
}

NOT_INLINED static void note_newest(struct snapshots *snapshots) {
    snapshots->in_use = snapshots->header.blocks;
    add(&snapshots->in_use, snapshots->header_block);
}

bool snapshot_load(struct snapshots *snapshots, uint8_t *bytes) {
    struct header *newest = &snapshots->header;
    for (uint8_t block = 0; block < HEADERS_END; block = (uint8_t)(block + HEADER_STRIDE)) {
        struct header header;
        if (read_header(block, &header) && header.sequence > newest->sequence) {
            *newest = header;
            snapshots->header_block = block;
            note_newest(snapshots);
        }
    }
    for (uint8_t block = 0, left = SNAPSHOT_BLOCKS; block < BLOCK_COUNT && left != 0; block++) {
        if (has(&newest->blocks, block)) {
            nvm_read(address_of(block), bytes, BLOCK_SIZE);
            bytes += BLOCK_SIZE;
            left--;
        }
    }
    return newest->mark == MARKED;
}

void snapshot_protect(struct snapshots *snapshots, uint16_t address, uint8_t count) {
    for (; count != 0 && address < address_of(BLOCK_COUNT); count--) {
        add(&snapshots->in_use, (uint8_t)(address++ / BLOCK_SIZE));
    }
}

NOT_INLINED void snapshot_rewind(struct snapshots *snapshots) {
    memset(&snapshots->header.blocks, 0, sizeof(struct blocks));
    snapshots->blocks_written = 0;
    snapshots->next_block = 0;
    snapshots->crc = NVM_CRC_START;
}

void snapshot_begin(struct snapshots *snapshots) {
    snapshots->header.format = FORMAT_3;
    snapshots->header.sequence++;
    snapshots->headers_left = HEADERS;
    snapshot_rewind(snapshots);
}

/* A block that is in use, or that fails to take the bytes, is passed over. */
static enum progress write_next_block(struct snapshots *snapshots, const uint8_t *bytes) {
    const uint8_t block = snapshots->next_block;
    if (block == BLOCK_COUNT) {
        return PROGRESS_FAILED;
    }
    enum progress progress = PROGRESS_FAILED;
    if (!has(&snapshots->in_use, block) && (block >= HEADERS_END || block % HEADER_STRIDE != 0)) {
        progress = nvm_put_bytes(address_of(block), bytes, BLOCK_SIZE);
    }
    if (progress == PROGRESS_DONE) {
        add(&snapshots->header.blocks, block);
        snapshots->crc = nvm_crc_add_bytes(snapshots->crc, bytes, BLOCK_SIZE);
        snapshots->blocks_written++;
    }
    if (progress != PROGRESS_BUSY) {
        snapshots->next_block++;
    }
    return PROGRESS_BUSY;
}

/* The headers are used in turn, which spreads their wear. */
NOT_INLINED static void try_next_header(struct snapshots *snapshots) {
    snapshots->header_block = (uint8_t)(snapshots->header_block + HEADER_STRIDE) % HEADERS_END;
    snapshots->headers_left--;
}

static enum progress write_header(struct snapshots *snapshots) {
    const uint8_t block = snapshots->header_block;
    if (snapshots->headers_left == 0) {
        return PROGRESS_FAILED;
    }
    enum progress progress = PROGRESS_FAILED;
    if (!has(&snapshots->in_use, block)) {
        /* An old mark goes first, so that half a header never counts, whatever its CRC comes to.
         * Any other byte there is left alone, since a cut while writing it could make a mark. */
        struct header *header = &snapshots->header;
        const uint8_t found = board_eeprom_read(address_of(block));
        header->mark = found == MARKED || found == MARKED_IN_FORMAT_2 ? UNMARKED : found;
        header->crc = add_header_to_crc(snapshots->crc, header);
        progress = nvm_put_bytes(address_of(block), (const uint8_t *)header, BLOCK_SIZE);
    }
    if (progress != PROGRESS_FAILED) {
        return progress;
    }
    try_next_header(snapshots);
    return PROGRESS_BUSY;
}

enum progress snapshot_write(struct snapshots *snapshots, const uint8_t *bytes) {
    const uint8_t *next = bytes + address_of(snapshots->blocks_written);
    for (const uint8_t *byte = next; byte != bytes + address_of(SNAPSHOT_BLOCKS); byte++) {
        if (*byte != 0) {
            return write_next_block(snapshots, next);
        }
    }
    return write_header(snapshots); /* zeros at the end need no blocks */
}

enum progress snapshot_commit(struct snapshots *snapshots) {
    const enum progress progress = nvm_put(address_of(snapshots->header_block), MARKED);
    if (progress == PROGRESS_DONE) {
        note_newest(snapshots);
    } else if (progress == PROGRESS_FAILED) {
        try_next_header(snapshots);
    }
    return progress;
}
