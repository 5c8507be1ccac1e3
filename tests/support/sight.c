#include "support/sight.h"

#include <ctype.h>

#include "support/testing.h"
#include "zx81/charset.h"

enum { FIRST_ROW_LINE = 2, VERDICT_LINE = 17, UNDER_PICTURE = 18, LISTING_PROMPT_LINE = 21 };
enum { INPUT_AREA = 22, HEAP_TOTAL_LINE = 6, PAGE_LINES = 4 };
enum { MOST_WORDS = SIGHT_MOST_TURNS * PAGE_LINES * SIGHT_LINE + 1 };

#define DIGITS "0123456789"

/* An object is o. Other shapes and inverse characters are ~. Holds until the next. */
static const char *line_of(const struct zx_screen *screen, unsigned line) {
    static char text[SIGHT_LINE];
    size_t length = 0;
    for (unsigned column = 0; column < screen->lengths[line]; column++) {
        const uint8_t code = screen->codes[line][column];
        const char *look = zx_screen_text(code);
        text[column] = (char)(look[1] == '\0' && code < ZX_INVERSE ? look[0] : '~');
        text[column] = (char)(code == ZX_OBJECT ? 'o' : text[column]);
        length = code == ZX_SPACE ? length : column + 1;
    }
    text[length] = '\0';
    return text;
}

/* Adds those lines to the words, each ended by a newline. */
static void add_lines(char *words, const struct zx_screen *screen, unsigned from, unsigned to) {
    words += strlen(words);
    for (unsigned line = from; line < to; line++) {
        words = stpcpy(stpcpy(words, line_of(screen, line)), "\n");
    }
}

static bool has(const char *text, const char *words) {
    return strstr(text, words) != NULL;
}

static bool has_any(const char *text, const char *const *words) {
    while (*words != NULL && !has(text, *words)) {
        words++;
    }
    return *words != NULL;
}

/* False unless the words are there with a number after them. */
static bool number_after(const char *text, const char *words, unsigned *number) {
    for (; (text = strstr(text, words)) != NULL; text++) {
        if (isdigit(text[strlen(words)])) {
            *number = (unsigned)strtoul(text + strlen(words), NULL, 10);
            return true;
        }
    }
    return false;
}

/* Returns how many it found. */
static unsigned numbers_in(const char *text, unsigned *numbers, unsigned most) {
    unsigned count = 0;
    while (count < most && (text = strpbrk(text, DIGITS)) != NULL) {
        char *end = NULL;
        numbers[count++] = (unsigned)strtoul(text, &end, 10);
        text = end;
    }
    return count;
}

/* Goes back over any run of those characters. */
static const char *back_over(const char *start, const char *at, const char *characters) {
    while (at != start && strchr(characters, at[-1]) != NULL) {
        at--;
    }
    return at;
}

static unsigned objects_in(const struct zx_screen *screen, unsigned line) {
    unsigned count = 0;
    for (const char *text = line_of(screen, line); *text != '\0'; text++) {
        count += *text == 'o';
    }
    return count;
}

static void read_rows(struct sight *sight, const struct zx_screen *screen) {
    const bool listed = screen->codes[0][0] == ZX_INVERSE_OF('R');
    sight->in_numbers = has(line_of(screen, FIRST_ROW_LINE), "1:");
    for (unsigned row = 0; row < SIGHT_ROWS; row++) {
        const unsigned line = FIRST_ROW_LINE + 2 * row;
        unsigned label_and_size[2] = {0, 0};
        if (listed) {
            sight->rows.size[row] = objects_in(screen, line);
        } else if (sight->in_numbers && numbers_in(line_of(screen, line), label_and_size, 2) != 0) {
            assert_int_equal(label_and_size[0], row + 1);
            sight->rows.size[row] = label_and_size[1];
        }
    }
    if (!listed && !sight->in_numbers && !has(line_of(screen, FIRST_ROW_LINE), "1")) {
        numbers_in(line_of(screen, HEAP_TOTAL_LINE), sight->rows.size, 1);
        assert_int_equal(objects_in(screen, FIRST_ROW_LINE) +
                             objects_in(screen, FIRST_ROW_LINE + 2),
                         sight->rows.size[0]);
    }
}

/* The prompt opens the input area if that is in use. Otherwise it is the last line of words. */
static void read_prompt(struct sight *sight, const struct zx_screen *screen) {
    unsigned line = INPUT_AREA;
    while (line != UNDER_PICTURE && line_of(screen, line)[0] == '\0') {
        line--;
    }
    snprintf(sight->prompt, sizeof sight->prompt, "%s", line_of(screen, line));
    static const char *const questions[] = {" ROW?", ", HOW MANY?", " TAKES?"};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        const char *end = strstr(sight->prompt, questions[i]);
        if (end != NULL) {
            const char *start = back_over(sight->prompt, end, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
            memcpy(sight->asked, start, (size_t)(end - start));
        }
    }
    sight->moving = sight->asked[0] == '\0' &&
                    has_any(sight->prompt, (const char *[]){"FROM", "TOOK", "...", "WINNER", NULL});
}

static bool is_a_board(const struct sight *sight) {
    static const char *const prompts[] = {"HOW MANY?", "1 TO ",   "ONLY ROW",    "ROW EMPTY",
                                          "TOO MANY",  "NO UNDO", "HELP IS OFF", NULL};
    return sight->moving || sight->asked[0] != '\0' || has_any(sight->prompt, prompts);
}

static void read_score_on_board(struct sight *sight, const char *words) {
    sight->has_score = number_after(words, "YOU ", &sight->score[0]) &&
                       number_after(words, "ME ", &sight->score[1]);
    for (const char *dash = words; (dash = strchr(dash, '-')) != NULL; dash++) {
        const char *start = back_over(words, dash, DIGITS);
        if (start - words < 5 || strncmp(start - 5, "TAKE ", 5) != 0) {
            sight->has_score = numbers_in(start, sight->score, 2) == 2;
        }
    }
}

static void read_board(struct sight *sight, const struct zx_screen *screen) {
    char words[MOST_WORDS] = "";
    const bool is_packed = line_of(screen, INPUT_AREA)[0] != '\0';
    add_lines(words, screen, is_packed ? INPUT_AREA : UNDER_PICTURE, ZX_SCREEN_LINES);
    sight->kind = SIGHT_BOARD;
    sight->says_last_loses = has(words, "LOSES") || has(words, ":(");
    sight->says_last_wins = has(words, "WINS") || has(words, ":)");
    if (!number_after(words, "TAKE 1-", &sight->limit)) {
        number_after(words, "MAX", &sight->limit);
    }
    read_score_on_board(sight, words);
    if (!sight->moving) {
        read_rows(sight, screen);
    }
}

/* The only plain numbers in an ending's input area are the scores. */
static void read_ending(struct sight *sight, const struct zx_screen *turns, unsigned count) {
    sight->kind = SIGHT_ENDING;
    snprintf(sight->verdict, sizeof sight->verdict, "%s", line_of(turns, VERDICT_LINE));
    for (unsigned turn = 0; turn < count && !sight->has_score; turn++) {
        char words[2 * SIGHT_LINE + 1] = "";
        add_lines(words, &turns[turn], INPUT_AREA, ZX_SCREEN_LINES);
        sight->has_score = numbers_in(words, sight->score, 2) == 2;
        if (number_after(words, "MACHINE ", &sight->score[1])) {
            number_after(words, "YOU ", &sight->score[0]);
        }
    }
}

/* A review has the sizes of the rows, and then a line such as ONE:2 FROM ROW 3. */
static void read_page(struct sight *sight, char *words) {
    const char *from = strstr(words, "FROM ROW ");
    char *colon = strchr(words, ':');
    if (has(words, "1 NIM 2K")) {
        sight->kind = SIGHT_MENU;
    } else if (has(words, "THIS IS AN OLD") || has(words, "YOUR LESSON")) {
        sight->kind = SIGHT_NOTICE;
    } else if (has(words, "WELL DONE")) {
        sight->kind = SIGHT_GRADUATION;
    } else if (from != NULL && (has(words, "KEY: ") || has(words, "KEYS: "))) {
        sight->kind = SIGHT_OFFER;
        numbers_in(back_over(words, from, DIGITS " \n"), &sight->count, 1);
        numbers_in(from, &sight->row, 1);
    } else if (from != NULL && colon != NULL && colon < from) {
        *colon = '\0';
        if (numbers_in(words, sight->rows.size, SIGHT_ROWS) != 0 && !has(words, "FROM")) {
            sight->kind = SIGHT_REVIEW;
        }
    }
}

struct sight sight_of(const struct zx_screen *turns, unsigned count) {
    struct sight sight = {SIGHT_OTHER};
    const char *listing_prompt = line_of(turns, LISTING_PROMPT_LINE);
    if (has(listing_prompt, "AGAIN? Y/N") || has(listing_prompt, " STARTS?")) {
        read_ending(&sight, turns, count);
        return sight;
    }
    read_prompt(&sight, turns);
    if (is_a_board(&sight)) {
        read_board(&sight, turns);
    } else if (sight.prompt[0] == '\0') {
        char words[MOST_WORDS] = "";
        for (unsigned turn = 0; turn < count; turn++) {
            add_lines(words, &turns[turn], 0, PAGE_LINES);
        }
        read_page(&sight, words);
    }
    return sight;
}
