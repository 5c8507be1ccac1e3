/* Which variable each run of a record's bytes stands for, in every format. Both the chip and the
 * formats put a number's low byte first. */
#pragma once

#include "store/journal.h"
#include "store/saved.h"

/* A bit each, as a field can be in several. */
enum record_kind { FORMAT_1_GAME = 1, FORMAT_1_WIRING = 2, FORMAT_2 = 4 };

/* Format 2's bytes are stored inverted. Over a third are 0, which a new chip then holds already. */
#define FORMAT2_FLIP 0xFFU

/* The sum of the sizes of its fields. */
#define FORMAT2_LENGTH 80U

/* The game as it stood before the first of its moves in the journal. Format 2 begins with this. */
struct outset {
    uint16_t rows[MAX_ROWS];
    uint8_t seat_to_move;
    struct bookmark moves; /* its number is the history's `forgotten` */
};

/* Saved with the settings: the slot of the game that this one replaced, or NO_SLOT. */
extern uint8_t replaced_slot;

/* Reads `length` bytes of EEPROM, no more than that kind of record has, into its variables. Any
 * beyond that keep their values. An outset goes into the match and the journal's cursor. False if a
 * byte was more than its field allows. */
bool fields_read(uint16_t address, uint8_t length, enum record_kind kind);

/* How far a record of format 2 agrees with an outset and the saved variables. */
struct agreement {
    uint8_t length;
    uint8_t wanted; /* what the next cell should hold, if the record has one */
};

struct agreement fields_compare(uint16_t address, const struct outset *outset);
