#include "unit/pictures.h"

#include <ctype.h>

#include "support/testing.h"
#include "text/packer/cutting.h"
#include "unit/host.h"
#include "view/flow.h"
#include "zx81/charset.h"

enum { FIRST_ROW_LINE = 2, HEAP_TOTAL_LINE = 6, LAST_ROW_LINE = 14 };
enum { FIRST_OBJECT = 3, FIVE_AND_A_GAP = 6 };

static struct zx_screen screen;

static char character_for(uint8_t code) {
    switch (code) {
    case ZX_OBJECT:
        return 'o';
    case ZX_RISING:
        return '/';
    case ZX_FALLING:
        return HOST_IS_16X2 ? '-' : '\\';
    case ZX_LEFT_HALF:
        return '[';
    case ZX_RIGHT_HALF:
        return ']';
    case ZX_TOP_HALF:
        return '^';
    default:
        return (char)(code == ZX_GREY ? '#' : zx_screen_text(code)[0]);
    }
}

/* From column 1, with all its blanks. */
static void read_line(unsigned line, char *text) {
    for (unsigned column = 1; column < ZX_SCREEN_COLUMNS; column++) {
        *text++ = character_for(screen.codes[line][column]);
    }
    *text = '\0';
}

static unsigned count_of(const char *text, size_t length, const char *characters) {
    unsigned count = 0;
    for (size_t i = 0; i < length; i++) {
        count += strchr(characters, text[i]) != NULL;
    }
    return count;
}

/* An object that is leaving flickers as it goes. */
static char dots_for(const char *text, size_t length) {
    return " abcdefg"[count_of(text, length, "o-*")];
}

static struct look *add(struct pictures *pictures, const char *text) {
    struct look *look = &pictures->looks[pictures->count];
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length != 0 && text[length - 1] == ' ') {
        length--;
    }
    memcpy(look->text, text, length);
    pictures->count += length != 0;
    return look;
}

static void add_objects(struct pictures *pictures, const char *row) {
    char text[PICTURE_TEXT] = {row[0]};
    if (HOST_IS_16X2) {
        text[1] = dots_for(row, strlen(row));
        add(pictures, text);
        return;
    }
    for (unsigned i = 0; i < 7; i++) {
        text[1 + i] = row[FIRST_OBJECT + 2 * i];
    }
    char *crowded = add(pictures, text)->crowded;
    memcpy(crowded, text, 7); /* without the seventh, or with that in the sixth's cell */
    crowded[6] = (char)(text[7] == 'o' ? 'b' : text[6]);
    crowded[text[7] == ' ' ? 0 : 7] = '\0';
}

static void add_small_heap(struct pictures *pictures) {
    char lines[2][PICTURE_TEXT];
    char text[PICTURE_TEXT] = "";
    read_line(FIRST_ROW_LINE, lines[0]);
    read_line(FIRST_ROW_LINE + 2, lines[1]);
    for (size_t five = 0; five < 6; five++) {
        text[five] = dots_for(lines[five / 3] + five % 3 * FIVE_AND_A_GAP, 5);
    }
    read_line(HEAP_TOTAL_LINE, lines[0]);
    memcpy(text + 6, lines[0], 2);
    add(pictures, text);
}

/* The 16 x 2 leaves out the labels of such rows. */
static bool is_short_binary(const char *row) {
    return flow_layout() >= LAYOUT_HINT && flow_layout() <= LAYOUT_WIDE_HINT && !isdigit(row[5]);
}

static void add_row(struct pictures *pictures, const char *row) {
    if (screen.codes[0][0] == ZX_INVERSE_OF('R')) {
        add_objects(pictures, row);
    } else if (!HOST_IS_16X2) {
        add(pictures, row);
    } else if (row[1] == ':') {
        add(pictures, is_short_binary(row) ? row + 2 : row);
    } else {
        add(pictures, (char[]){row[0], dots_for(row + 1, 4) == ' ' ? ' ' : 'd',
                               dots_for(row + 6, 2) == ' ' ? ' ' : 'b', dots_for(row + 9, 1), 0});
    }
}

static void add_rows(struct pictures *pictures) {
    if (HOST_IS_16X2 && flow_layout() == LAYOUT_HEAP) {
        add_small_heap(pictures);
        return;
    }
    for (unsigned line = FIRST_ROW_LINE; line <= LAST_ROW_LINE; line += 2) {
        char row[PICTURE_TEXT];
        read_line(line, row);
        if (row[0] != ' ') {
            add_row(pictures, row);
        }
    }
}

const struct pane *pictures_pane_for(enum slot slot) {
    const struct pane *panes = cut_layout(flow_layout())->panes;
    for (size_t n = 0; n < (size_t)MOST_PANES * MOST_SLOTS_IN_PANE; n++) {
        if (panes[n / MOST_SLOTS_IN_PANE].slots[n % MOST_SLOTS_IN_PANE] == slot) {
            return &panes[n / MOST_SLOTS_IN_PANE];
        }
    }
    return NULL;
}

void pictures_expect(struct pictures *pictures) {
    char text[PICTURE_TEXT];
    memset(pictures, 0, sizeof *pictures);
    host_read_display_file(&screen);
    if (pictures_pane_for(SLOT_ROWS) != NULL) {
        add_rows(pictures);
    }
    if (pictures_pane_for(SLOT_MARKS) != NULL) {
        read_line(MARKS_LINE, text);
        if (text[strspn(text, " ^")] == '\0') { /* any others are part of a message */
            add(pictures, text);
        }
    }
    if (pictures_pane_for(SLOT_BANNER) != NULL) {
        read_line(BANNER_LINE, text);
        add(pictures, text);
    }
}
