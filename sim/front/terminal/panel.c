#include "front/terminal/panel.h"

#include <curses.h>
#include <langinfo.h>
#include <string.h>

#include "inspect/zx_screen.h"

enum { WIDTH = 80, HEIGHT = 24, LCD_TOP = 2, LCD_LEFT = 10, KEYPAD_TOP = 9, ZX_LEFT = 47 };
enum { PAIR_LIT = 1, PAIR_UNLIT, PAIR_ZX };

static bool has_utf8;

void panel_start(void) {
    has_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    curs_set(0);
    if (has_colors()) {
        start_color();
        use_default_colors();
        init_pair(PAIR_LIT, COLOR_BLACK, COLOR_GREEN);
        init_pair(PAIR_UNLIT, COLOR_BLACK, COLOR_WHITE);
        init_pair(PAIR_ZX, COLOR_BLACK, COLOR_WHITE);
    }
}

/* Falls back to ASCII where the terminal has no UTF-8. */
static void add_text(const char *text) {
    static const char *const stand_ins[] = {"O●", "/▞", "\\▚", "[▌", "]▐", "^▀", "a①", "b②", "c③",
                                            "d④", "e⑤", "f⑥",  "g⑦", ">▶", "^▲", "v▼", "|↕"};
    if (has_utf8) {
        addstr(text);
        return;
    }
    for (; *text != '\0'; text++) {
        const uint8_t byte = (uint8_t)*text;
        chtype shown = byte < 0x80 ? byte : '%';
        for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
            shown = strncmp(text, stand_ins[i] + 1, 3) == 0 ? (chtype)stand_ins[i][0] : shown;
        }
        if ((byte & 0xC0) != 0x80) {
            addch(shown);
        }
    }
}

static void draw_lcd(const struct unit *unit) {
    struct glass glass;
    glass_read(&unit->lcd, &glass);
    const short colours = unit->lit ? PAIR_LIT : PAIR_UNLIT;
    const int left = LCD_LEFT + (int)(GLASS_COLUMNS - glass.columns) / 2;
    const int top = LCD_TOP + 1 + (int)(GLASS_ROWS - glass.rows) / 2;
    attrset(COLOR_PAIR(colours));
    for (int row = -1; row <= (int)glass.rows; row++) {
        if (row >= 0 && row < (int)glass.rows) {
            mvaddstr(top + row, left, "| ");
            add_text(glass.text[row]);
            addstr(" |");
        } else {
            mvprintw(top + row, left, "+-%.*s-+", (int)glass.columns, "--------------------");
        }
    }
    attrset(A_NORMAL);
    if (glass.cursor_row >= 0) {
        mvchgat(top + glass.cursor_row, left + 2 + glass.cursor_column, 1, A_REVERSE, colours,
                NULL);
    }
}

static void draw_keypad(const struct unit *unit) {
    static const char *const meanings[] = {"hint", "undo", "backlight", "menu"};
    const int left = LCD_LEFT + (unit->keypad.kind == KEYPAD_4X3 ? 5 : 2);
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!keypad_has(unit->keypad.kind, KEYPAD_LABELS[key])) {
            continue;
        }
        attrset((unit->keypad.pressed >> key & 1) != 0 ? A_REVERSE : A_BOLD);
        mvprintw(KEYPAD_TOP + key / 4, left + 5 * (key % 4), "[%c]", KEYPAD_LABELS[key]);
        attrset(A_NORMAL);
        if (key % 4 == 3) {
            printw(" %s", meanings[key / 4]);
        }
    }
}

/* As they lie on the shield. */
static void draw_buttons(const struct unit *unit) {
    static const struct {
        int row, column;
    } places[LADDER_BUTTONS] = {{0, 16}, {2, 15}, {1, 10}, {1, 20}, {1, 0}};
    for (int button = 0; button < LADDER_BUTTONS; button++) {
        attrset((unit->keypad.pressed >> button & 1) != 0 ? A_REVERSE : A_BOLD);
        mvprintw(KEYPAD_TOP + places[button].row, LCD_LEFT - 2 + places[button].column, "[%s]",
                 button_names[button]);
    }
    attrset(A_NORMAL);
}

static void draw_zx_screen(const struct unit *unit) {
    static struct zx_screen screen;
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    struct zx_screen latest;
    if (file != NULL && zx_screen_read(&latest, file, capacity)) { /* not while it is being moved */
        screen = latest;
    }
    mvvline(0, ZX_LEFT - 1, '|', HEIGHT);
    for (int line = 0; line < ZX_SCREEN_LINES; line++) {
        move(line, ZX_LEFT);
        for (int column = 0; column < ZX_SCREEN_COLUMNS; column++) {
            const uint8_t code = screen.codes[line][column];
            attrset(COLOR_PAIR(PAIR_ZX) | (zx_screen_is_inverse(code) ? A_REVERSE : A_NORMAL));
            add_text(zx_screen_text(code));
        }
    }
    attrset(A_NORMAL);
    if (file == NULL) {
        mvaddstr(0, ZX_LEFT, "No .elf file beside the image.");
    }
}

static void draw_help_for_keys(const struct unit *unit) {
    mvaddstr(14, 1, "Type the keys as they are labelled.");
    mvaddstr(15, 1, "Enter is # (yes). Backspace is * (no).");
    mvaddstr(17, 1, "H  hold the next key a second (H, #: hint)");
    mvprintw(18, 1, "L  hold it long (L, %c: off)", unit->keypad.kind == KEYPAD_4X3 ? '*' : 'D');
}

static void draw_help_for_buttons(void) {
    mvaddstr(14, 1, "Use the arrow keys. Enter is Select.");
    mvaddstr(15, 1, "Space holds Select: hint, undo and menu.");
    mvaddstr(17, 1, "H  hold the next button a second");
    mvaddstr(18, 1, "L  hold it long, to roll a number far");
}

static void draw_help(const struct recording *recording) {
    mvaddstr(19, 1, "P  cut the power and restore it");
    mvaddstr(20, 1, "T  the same with a key held: self-test");
    if (recording != NULL) {
        mvprintw(21, 1, "N  note this screen in the script: %u so far", recording->notes);
        mvaddstr(22, 1, "Q  quit; the script is kept");
    } else {
        mvaddstr(21, 1, "Q  quit; the game is kept");
    }
}

void panel_draw(const struct unit *unit, const struct recording *recording, const char *note) {
    erase();
    if (COLS < WIDTH || LINES < HEIGHT) {
        printw("nimsim needs 80 x 24, and this terminal is %d x %d. Enlarge it, or press Q.", COLS,
               LINES);
    } else {
        mvaddstr(0, 1, "NIM handheld");
        mvaddstr(0, ZX_LEFT - 22, "the ZX81's screen ->");
        draw_lcd(unit);
        if (unit->kind.board == BOARD_SHIELD) {
            draw_buttons(unit);
            draw_help_for_buttons();
        } else {
            draw_keypad(unit);
            draw_help_for_keys(unit);
        }
        draw_help(recording);
        mvaddstr(23, 1, note);
        draw_zx_screen(unit);
    }
    refresh();
}
