#include "support/sight.h"

#include "support/testing.h"
#include "view/field.h"
#include "zx81/charset.h"
#include "zx_screen.h"

#define PLACE(name, line, column, width) {line, column, width},
static const struct place places[] = {EACH_FIELD(PLACE)};

static struct zx_screen screen;

/* Without the spaces around it. An object is o, and other shapes are ~. Holds until the next. */
static const char *text_in(unsigned field) {
    static char text[SIGHT_LINE];
    const struct place *place = &places[field];
    size_t length = 0;
    for (unsigned i = 0; i < place->width; i++) {
        const uint8_t code = screen.codes[place->line][place->column + i];
        const char *look = code == ZX_OBJECT ? "o" : zx_screen_text(code);
        text[i] = (char)(look[1] == '\0' ? look[0] : '~');
        length = code == ZX_SPACE ? length : i + 1;
    }
    text[length] = '\0';
    return text + strspn(text, " ");
}

static bool has(unsigned field, const char *words) {
    return strstr(text_in(field), words) != NULL;
}

static unsigned objects_in(unsigned field) {
    unsigned count = 0;
    for (const char *text = text_in(field); *text != '\0'; text++) {
        count += *text == 'o';
    }
    return count;
}

/* Adds the numbers in a field to a list, and returns its new length. */
static unsigned numbers_in(unsigned field, unsigned *numbers, unsigned count, unsigned most) {
    const char *text = text_in(field);
    while (count < most && (text = strpbrk(text, "0123456789")) != NULL) {
        char *end = NULL;
        numbers[count++] = (unsigned)strtoul(text, &end, 10);
        text = end;
    }
    return count;
}

static void read_rows(struct sight *sight) {
    const bool listed = has(FIELD_ROW_1, "1") && has(FIELD_LINE_1, "R");
    sight->in_numbers = has(FIELD_NUMBER_1, "1:");
    for (unsigned row = 0; row < SIGHT_ROWS; row++) {
        unsigned label_and_size[2] = {0, 0};
        if (listed) {
            sight->rows.size[row] = objects_in(FIELD_ROW_1 + row);
        } else if (sight->in_numbers && numbers_in(FIELD_NUMBER_1 + row, label_and_size, 0, 2)) {
            assert_int_equal(label_and_size[0], row + 1);
            sight->rows.size[row] = label_and_size[1];
        }
    }
    if (!listed && !sight->in_numbers && sight->limit != 0) {
        numbers_in(FIELD_HEAP_SIZE, sight->rows.size, 0, 1);
        assert_int_equal(objects_in(FIELD_LINE_1) + objects_in(FIELD_LINE_2), sight->rows.size[0]);
    }
}

static void read_board(struct sight *sight) {
    sight->kind = SIGHT_BOARD;
    sight->last_loses = has(FIELD_RULE, "LOSES");
    assert_true(has(FIELD_RULE_FACE, sight->last_loses ? ":(" : ":)"));
    numbers_in(FIELD_MOST, &sight->limit, 0, 1);
    sight->has_score = numbers_in(FIELD_TALLY, sight->score, 0, 2) == 2;
    snprintf(sight->prompt, sizeof sight->prompt, "%s", text_in(FIELD_LONG_PROMPT));
    const char *prompt = sight->prompt;
    sight->moving = strstr(prompt, "FROM") || strstr(prompt, "TOOK") || strstr(prompt, "...");
    const char *asked = strstr(prompt, " ROW?") != NULL ? prompt : text_in(FIELD_TURN);
    memcpy(sight->asked, asked, strcspn(asked, " ,"));
    if (!sight->moving) {
        read_rows(sight);
    }
}

struct sight sight_of(const uint8_t *display_file, size_t capacity) {
    struct sight sight = {SIGHT_OTHER};
    assert_true(zx_screen_read(&screen, display_file, capacity));
    if (has(FIELD_RULE, "LAST ")) {
        read_board(&sight);
    } else if (has(FIELD_LINE_1, "1 NIM 2K")) {
        sight.kind = SIGHT_MENU;
    } else if (has(FIELD_YES, "# YES")) {
        sight.kind = SIGHT_ENDING;
        snprintf(sight.verdict, sizeof sight.verdict, "%s", text_in(FIELD_VERDICT));
        numbers_in(FIELD_WINS_1, sight.score, 0, 1);
        numbers_in(FIELD_WINS_2, sight.score, 1, 2);
    } else if (has(FIELD_SIZES_1, "ROWS")) {
        sight.kind = SIGHT_REVIEW;
        const unsigned count = numbers_in(FIELD_SIZES_1, sight.rows.size, 0, SIGHT_ROWS);
        numbers_in(FIELD_SIZES_2, sight.rows.size, count, SIGHT_ROWS);
    } else if (has(FIELD_LINE_2, " FROM ROW ")) {
        unsigned move[2] = {0, 0};
        numbers_in(FIELD_LINE_2, move, 0, 2);
        sight = (struct sight){SIGHT_OFFER, .count = move[0], .row = move[1]};
    }
    return sight;
}
