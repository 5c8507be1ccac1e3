/* A script's step: the command, its arguments as they were read, and the run that it acts on. */
#pragma once

#include "assembly/unit.h"
#include "front/script/dfile_view.h"
#include "front/script/text.h"
#include "inspect/game.h"

enum { LONGEST_LINE = TEXT_LONGEST, LONGEST_WAIT_MS = 3600000, MOST_ARGUMENTS = 3 };

struct argument {
    enum {
        NO_ARGUMENT,
        /* A word, which gives the step a number. */
        A_NUMBER,       /* from `least` to `most`; hexadecimal after 0x */
        A_CHOICE,       /* among `words`: its index */
        A_KEYPAD,       /* its kind, which the later steps must fit */
        A_ROW,          /* of this LCD, from 1 */
        A_WIRE,         /* of this keypad, from 1 */
        A_FREE_ADDRESS, /* on the I2C bus, in hexadecimal */
        /* The rest give it its text. This takes a word, and the others all that is left. */
        A_KEY,
        SOME_KEYS,
        SOME_TEXT,
        ABSENT_TEXT, /* in which a mistake would make the step pass */
        A_FILE,
        A_RIBBON,
        A_BOARD, /* which also gives it a number for each row */
    } kind;
    int least, most;
    const char *const *words; /* ended by NULL */
};

/* clang-format off */
#define NOTHING             {{.kind = NO_ARGUMENT}}
#define JUST(what)          {.kind = (what)}
#define NUMBER(least, most) {A_NUMBER, least, most, NULL}
#define DURATION(least)     NUMBER(least, LONGEST_WAIT_MS)
#define CHOICE(list)        {.kind = A_CHOICE, .words = (list)}
/* clang-format on */

struct step;
struct run;

/* A table of these ends with one that has no name. */
struct command {
    const char *name;
    struct argument arguments[MOST_ARGUMENTS];
    enum { FOR_ANY, FOR_UNO, FOR_I2C, FOR_HANDHELD, FOR_SHIELD, FOR_KEYPAD } needs;
    void (*perform)(struct run *run, const struct step *step);
    const char *usage;
    const char *help; /* NULL if it has a paragraph of its own */
};

struct step {
    const struct command *command;
    unsigned line;
    int numbers[GAME_MOST_ROWS]; /* no command has more */
    unsigned row_count;          /* of a board */
    bool quoted;                 /* the text was in quotes, so its spaces count */
    struct problem doubt;        /* how the line may not mean what its writer thinks */
    char text[LONGEST_LINE + 1];
    char source[LONGEST_LINE + 1]; /* the whole line */
};

/* One of the step's numbers, taken as milliseconds. */
static inline nanoseconds step_time(const struct step *step, unsigned index) {
    return (nanoseconds)step->numbers[index] * MS;
}

/* A cell of the LCD, counted from 1. A row of 0 is none. */
struct mark {
    int row, column;
};

/* What a script carries from step to step. Start it zeroed, but for the unit. */
struct run {
    struct unit *unit;
    struct problem unmet;           /* an expectation failed */
    struct mark mark;               /* where it did */
    struct problem error;           /* the script could not be carried out */
    nanoseconds down_time, up_time; /* both 0 for an ordinary pace */
    uint64_t tones_before;
    unsigned frames;
    struct glass remembered;
    struct dfile_view dfile;
};
