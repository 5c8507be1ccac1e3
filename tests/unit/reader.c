#include "unit/reader.h"

#include <ctype.h>

#include "game/random.h"
#include "support/testing.h"
#include "unit/host.h"
#include "unit/solver.h"

enum { GLANCE_MS = 500, LONGEST_TURN_MS = 3000, MOST_TURNS = 24, MOVES_MS = 2400 };

static char seen[MOST_TURNS * HOST_LCD_TEXT];

void reader_start(unsigned seed) {
    fake_new();
    fake.shortest_sleep_ms = 4;
    host_power_on();
    random_seed((uint16_t)(seed * 40503U));
}

static void note_words(const char *lcd) {
    size_t length = strlen(seen);
    for (; *lcd != '\0'; lcd++) {
        const bool more_sign = lcd[0] == '>' && lcd[1] == '\n';
        if (!isspace(*lcd) && !more_sign) {
            seen[length++] = *lcd;
        } else if (length != 0 && seen[length - 1] != ' ') {
            seen[length++] = ' ';
        }
    }
    seen[length] = '\0';
}

static bool changes_from(const char *lcd) {
    for (unsigned ms = 0; ms < LONGEST_TURN_MS && strcmp(lcd, host_lcd()) == 0; ms += GLANCE_MS) {
        host_wait(GLANCE_MS);
    }
    return strcmp(lcd, host_lcd()) != 0;
}

/* The first turn is noted again at the end, in case the reading began in mid-sentence. */
const char *reader_read(void) {
    char first[HOST_LCD_TEXT];
    char latest[HOST_LCD_TEXT];
    seen[0] = '\0';
    memcpy(first, host_lcd(), sizeof first);
    for (unsigned turn = 0; turn < MOST_TURNS; turn++) {
        memcpy(latest, host_lcd(), sizeof latest);
        note_words(latest);
        if ((turn != 0 && strcmp(latest, first) == 0) || !changes_from(latest)) {
            break;
        }
    }
    return seen;
}

bool reader_saw(const char *words) {
    return strstr(seen, words) != NULL;
}

const char *reader_expect(const char *words) {
    const char *found = strstr(seen, words);
    if (found == NULL) {
        fail_msg("no \"%s\" in: %s", words, seen);
        return "";
    }
    return found + strlen(words);
}

struct move reader_move_at(const char *text) {
    static const char between[] = " FROM ROW ";
    char *end = NULL;
    const uint16_t count = (uint16_t)strtoul(text, &end, 10);
    if (strncmp(end, between, strlen(between)) != 0) {
        fail_msg("no move at: %s", text);
    }
    return (struct move){count, (uint8_t)(end[strlen(between)] - '1')};
}

void reader_rows_at(const char *text, struct position *position) {
    position->row_count = 0;
    while (position->row_count < MAX_ROWS && isdigit(text[strspn(text, " ")])) {
        char *end = NULL;
        position->rows[position->row_count++] = (uint16_t)strtoul(text, &end, 10);
        text = end;
    }
}

/* On the 16 x 2, words may be taking a turn in the rows' place. */
static void wait_for_rows(void) {
    for (unsigned ms = 0; HOST_IS_16X2 && strpbrk(host_lcd(), "abcdefg") == NULL; ms += GLANCE_MS) {
        assert_true(ms < MOST_TURNS * LONGEST_TURN_MS);
        host_wait(GLANCE_MS);
    }
}

void reader_count_objects(struct position *position) {
    wait_for_rows();
    memset(position->rows, 0, sizeof position->rows);
    position->row_count = 1;
    uint8_t row = 0;
    for (const char *cell = host_lcd(); *cell != '\0'; cell++) {
        if (*cell == '\n' || (*cell >= '1' && *cell <= '7')) {
            row = *cell == '\n' ? 0 : (uint8_t)(*cell - '1');
        } else if (islower(*cell)) {
            const int objects = *cell == 'o' ? 1 : *cell - 'a' + 1;
            position->rows[row] = (uint16_t)(position->rows[row] + objects);
            position->row_count = row < position->row_count ? position->row_count : row + 1;
        }
    }
}

struct move reader_watch_moves(void) {
    struct move named = {0, 0};
    for (unsigned ms = 0; ms < MOVES_MS; ms += GLANCE_MS - 100) {
        const char *from = strstr(host_lcd(), " FROM ROW ");
        const char *took = strstr(host_lcd(), "MACHINE TOOK ");
        if (from != NULL) {
            named = reader_move_at(from - 1);
        } else if (took != NULL) {
            named = (struct move){(uint16_t)strtoul(took + strlen("MACHINE TOOK "), NULL, 10), 0};
        }
        host_wait(GLANCE_MS - 100);
    }
    return named;
}

static void press_number(unsigned number, const char *then) {
    char keys[16];
    snprintf(keys, sizeof keys, "%u%s", number, then);
    host_press(keys);
}

void reader_set_up(const struct position *opening) {
    host_press(opening->limit == NO_LIMIT ? "D3" : "D66");
    if (opening->limit != NO_LIMIT) {
        press_number(opening->limit, "");
    }
    press_number(opening->avoid_last + 1U, "");
    press_number(opening->row_count, "");
    for (unsigned row = 0; row < opening->row_count; row++) {
        press_number(opening->rows[row], "#");
    }
}

void reader_key_move(struct move move) {
    if (!host_shows("HOW MANY?")) {
        press_number(move.row + 1U, "");
    }
    press_number(move.count, host_shows("# TAKE") ? "#" : "");
}

struct move reader_random_move(struct dice *dice, const struct position *position) {
    struct move move = {0, 0};
    while (!solver_allows(position, move)) {
        move.row = (uint8_t)dice_below(dice, position->row_count);
        move.count = (uint16_t)(1 + dice_below(dice, position_largest(position)));
    }
    return move;
}
