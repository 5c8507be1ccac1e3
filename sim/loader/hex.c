#include "loader/hex.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"

enum { COUNT, ADDRESS, TYPE = 3, PAYLOAD }; /* where each is in a record */
enum { FRAME_BYTES = PAYLOAD + 1, LONGEST_RECORD = FRAME_BYTES + 255, LONGEST_HEX_LINE = 1000 };
enum { DATA, END, SEGMENT_BASE, SEGMENT_START, LINEAR_BASE, LINEAR_START };

struct reading {
    uint8_t *flash;
    uint64_t base;
    bool has_data, ended;
};

/* avrdude's format I ends each record with a comment. */
static bool is_blank_or_comment(const char *text) {
    text += strspn(text, " ");
    return *text == '\0' || *text == '#' || *text == ';' || strncmp(text, "//", 2) == 0;
}

/* True if the line is one whole record with a good checksum. */
static bool decode(const char *line, uint8_t record[LONGEST_RECORD]) {
    size_t count = 0;
    unsigned sum = 0;
    if (*line++ != ':') {
        return false;
    }
    for (; count < LONGEST_RECORD && isxdigit((uint8_t)line[0]) && isxdigit((uint8_t)line[1]);
         line += 2) {
        record[count] = (uint8_t)strtoul((char[]){line[0], line[1], '\0'}, NULL, 16);
        sum += record[count++];
    }
    return is_blank_or_comment(line) && count >= FRAME_BYTES &&
           count - FRAME_BYTES == record[COUNT] && sum % 256 == 0;
}

static uint64_t word_at(const uint8_t *bytes) {
    return (uint64_t)bytes[0] << 8 | bytes[1];
}

static bool take_data(struct reading *reading, const uint8_t *record, struct problem *problem) {
    const uint64_t address = reading->base + word_at(record + ADDRESS);
    if (record[COUNT] == 0) {
        return true;
    }
    if (address + record[COUNT] > FLASH_SIZE) {
        return problem_note(problem, "beyond the ATmega328P's 32K of flash");
    }
    memcpy(reading->flash + address, record + PAYLOAD, record[COUNT]);
    reading->has_data = true;
    return true;
}

static bool take_record(struct reading *reading, const char *line, struct problem *problem) {
    uint8_t record[LONGEST_RECORD] = {0};
    if (!decode(line, record)) {
        return problem_note(problem, "not an Intel hex record, or a damaged one");
    }
    switch (record[TYPE]) {
    case DATA:
        return take_data(reading, record, problem);
    case END:
        reading->ended = true;
        return true;
    case SEGMENT_BASE:
    case LINEAR_BASE:
        reading->base = word_at(record + PAYLOAD) << (record[TYPE] == LINEAR_BASE ? 16 : 4);
        return record[COUNT] == 2 || problem_note(problem, "a damaged address record");
    case SEGMENT_START:
    case LINEAR_START:
        return true; /* the chip's fuses say where it starts */
    default:
        return problem_note(problem, "Intel hex has no record of type %u", record[TYPE]);
    }
}

bool hex_read(FILE *file, const char *path, uint8_t flash[FLASH_SIZE], struct problem *problem) {
    struct reading reading = {0};
    struct problem in_line = {0};
    char line[LONGEST_HEX_LINE + 1];
    unsigned number = 1;
    reading.flash = flash;
    for (const char *text;
         !reading.ended && (text = lines_read(file, line, sizeof line, &in_line)) != NULL;
         number++) {
        if (!is_blank_or_comment(text) && !take_record(&reading, text, &in_line)) {
            break;
        }
    }
    if (problem_found(&in_line)) {
        return problem_note(problem, "%s:%u: %s", path, number, in_line.text);
    }
    if (!reading.ended) {
        return problem_note(problem, "%s is empty or cut short: it has no end record", path);
    }
    return reading.has_data || problem_note(problem, "%s holds no program", path);
}

bool hex_begins(FILE *file) {
    char line[LONGEST_HEX_LINE + 1];
    const char *text = NULL;
    do {
        text = lines_read(file, line, sizeof line, &(struct problem){0});
    } while (text != NULL && is_blank_or_comment(text));
    return text != NULL && decode(text, (uint8_t[LONGEST_RECORD]){0});
}
