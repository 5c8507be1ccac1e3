#include "unit/parsing.h"

#include "support/testing.h"
#include "view/flow.h"

enum { MOST_CANDIDATES = 24 };

struct search {
    struct parse *parse;
    const struct turn *turns;
    unsigned turn_count, turn;
    bool apart;
    const struct pane *panes[SLOT_COUNT];
};

/* The pieces that could start at one cell, pictures and then the largest first, and how many have
 * been tried. */
struct candidates {
    struct piece pieces[MOST_CANDIDATES];
    unsigned count, tried;
};

static const char *row_of(const struct search *search, unsigned row) {
    return search->turns[search->turn].look.rows[row];
}

static bool is_in(const struct pane *pane, unsigned row, unsigned column) {
    return pane != NULL && row - pane->row < pane->height && column - pane->column < pane->width;
}

static unsigned first_mark(const char *text, unsigned from) {
    return from + (unsigned)strspn(text + from, " ");
}

/* A message's further lines are each the first thing in their line of the pane. */
static bool match_part(struct piece *piece, const struct pane *pane, const struct host_look *look) {
    const struct form *form = piece->form;
    for (unsigned line = 0; line < form->line_count; line++) {
        if (form->turn_of_line[line] != piece->part) {
            continue;
        }
        const unsigned row = piece->row + piece->line_count;
        if (!is_in(pane, row, pane->column)) {
            return false;
        }
        const char *text = look->rows[row];
        const unsigned from = row == piece->row ? piece->column : first_mark(text, pane->column);
        const unsigned to = from + (unsigned)catalogue_match(form->lines[line], text + from);
        if (to == from || !is_in(pane, row, to - 1)) {
            return false;
        }
        piece->lines[piece->line_count].from = from;
        piece->lines[piece->line_count++].to = to;
    }
    return true;
}

static bool shows_part(const struct search *search, const struct form *form, unsigned part,
                       unsigned turn) {
    bool found = false;
    for (unsigned cell = 0; !found && turn < search->turn_count && cell < host_cells(); cell++) {
        struct piece piece = {form, part, .row = cell / lcd_columns, .column = cell % lcd_columns};
        found = match_part(&piece, search->panes[form->slot], &search->turns[turn].look);
    }
    return found;
}

static bool shows_whole_from(const struct search *search, const struct form *form, unsigned turn) {
    for (unsigned part = 0; part < form->turn_count; part++) {
        if (!shows_part(search, form, part, turn + part)) {
            return false;
        }
    }
    return true;
}

/* A message that takes several turns has its other parts in the turns before and after. Beside a
 * pane with more turns it comes round again, and the last turn may then fall in the middle of it.
 */
static bool has_other_parts(const struct search *search, const struct piece *piece) {
    const struct form *form = piece->form;
    const unsigned start = search->turn - piece->part;
    if (form->turn_count == 1 || piece->part > search->turn) {
        return form->turn_count == 1;
    }
    bool found = shows_whole_from(search, form, start);
    const bool is_cut_off = start + form->turn_count > search->turn_count;
    for (unsigned earlier = 0; !found && is_cut_off && earlier < start; earlier++) {
        found = shows_whole_from(search, form, earlier);
    }
    return found;
}

static unsigned rank_of(const struct piece *piece) {
    unsigned size = piece->picture != 0 ? HOST_MOST_CELLS : 0;
    for (unsigned line = 0; line < piece->line_count; line++) {
        size += piece->lines[line].to - piece->lines[line].from;
    }
    return size;
}

static void offer(struct candidates *candidates, const struct piece *piece) {
    assert_true(candidates->count < MOST_CANDIDATES);
    unsigned place = candidates->count++;
    for (; place != 0 && rank_of(&candidates->pieces[place - 1]) < rank_of(piece); place--) {
        candidates->pieces[place] = candidates->pieces[place - 1];
    }
    candidates->pieces[place] = *piece;
}

static void offer_text(struct candidates *candidates, const struct search *search,
                       struct piece piece, const char *text) {
    const unsigned length = (unsigned)strlen(text);
    if (length != 0 && strncmp(row_of(search, piece.row) + piece.column, text, length) == 0) {
        piece.line_count = 1;
        piece.lines[0].from = piece.column;
        piece.lines[0].to = piece.column + length;
        offer(candidates, &piece);
    }
}

static void offer_pictures(struct candidates *candidates, const struct search *search,
                           struct piece piece) {
    const struct pictures *pictures = &search->turns[search->turn].pictures;
    unsigned used = 0;
    for (unsigned i = 0; i < search->parse->count; i++) {
        used |= search->parse->pieces[i].picture;
    }
    if (search->turn_count > 1 && piece.column == lcd_columns - 1U) {
        offer_text(candidates, search, piece, ">");
    }
    for (unsigned i = 0; i < pictures->count; i++) {
        piece.picture = 1U << i;
        if ((used & piece.picture) == 0) {
            offer_text(candidates, search, piece, pictures->looks[i].text);
            offer_text(candidates, search, piece, pictures->looks[i].crowded);
        }
    }
}

static void find_candidates(struct candidates *candidates, const struct search *search,
                            unsigned cell) {
    const unsigned row = cell / lcd_columns;
    const unsigned column = cell % lcd_columns;
    const char first = row_of(search, row)[column];
    candidates->count = candidates->tried = 0;
    offer_pictures(candidates, search, (struct piece){.row = row, .column = column});
    const struct form *form = NULL;
    for (size_t i = 0; (form = catalogue_form(i)) != NULL; i++) {
        const struct pane *pane = search->panes[form->slot];
        const char start = form->lines[0][0];
        if ((start != first && start != '{' && form->turn_count == 1) ||
            !is_in(pane, row, column)) {
            continue;
        }
        for (unsigned part = 0; part < form->turn_count; part++) {
            struct piece piece = {form, part, .row = row, .column = column};
            if (match_part(&piece, pane, &search->turns[search->turn].look) &&
                has_other_parts(search, &piece)) {
                offer(candidates, &piece);
            }
        }
    }
}

/* The rule's face is no word, and may stand against a picture. */
static bool has_words(const struct piece *piece) {
    return piece->form != NULL && piece->form->lines[0][0] != ':';
}

/* How many blanks must come between a piece and one that starts with that character. */
static unsigned gap_between(const struct piece *left, const struct piece *right, char start) {
    if (left->form == NULL || right->form == NULL) {
        return has_words(left) || has_words(right);
    }
    const bool is_key = strncmp(right->form->lines[0], "{key}", strlen("{key}")) == 0;
    return is_key && (host_is_inverse(start) || start == '#' || start == '*') ? 1 : 2;
}

static bool clashes(const struct search *search, const struct piece *a, const struct piece *b) {
    for (unsigned line = 0; line < a->line_count; line++) {
        const unsigned row = a->row + line;
        if (row - b->row >= b->line_count) {
            continue;
        }
        const bool a_is_left = a->lines[line].from < b->lines[row - b->row].from;
        const struct piece *left = a_is_left ? a : b;
        const struct piece *right = a_is_left ? b : a;
        const unsigned start = right->lines[row - right->row].from;
        const unsigned gap = gap_between(left, right, row_of(search, row)[start]);
        if (left->lines[row - left->row].to + (search->apart ? gap : 0) > start) {
            return true;
        }
    }
    return false;
}

static bool fits(const struct search *search, const struct piece *piece) {
    for (unsigned i = 0; i < search->parse->count; i++) {
        if (clashes(search, piece, &search->parse->pieces[i])) {
            return false;
        }
    }
    return true;
}

/* The first cell that is neither blank nor part of a piece, or host_cells() if there is none. */
static unsigned first_unread(const struct search *search) {
    struct host_look rest = search->turns[search->turn].look;
    for (unsigned i = 0; i < search->parse->count; i++) {
        const struct piece *piece = &search->parse->pieces[i];
        for (unsigned line = 0; line < piece->line_count; line++) {
            memset(rest.rows[piece->row + line] + piece->lines[line].from, ' ',
                   piece->lines[line].to - piece->lines[line].from);
        }
    }
    for (unsigned row = 0; row < lcd_rows; row++) {
        const unsigned column = first_mark(rest.rows[row], 0);
        if (column < lcd_columns) {
            return row * lcd_columns + column;
        }
    }
    return host_cells();
}

/* Takes the next candidate that fits, going back on earlier ones if need be. */
static bool take_next(const struct search *search, struct candidates *stack) {
    struct parse *parse = search->parse;
    for (;;) {
        struct candidates *candidates = &stack[parse->count];
        while (candidates->tried < candidates->count) {
            const struct piece *piece = &candidates->pieces[candidates->tried++];
            if (fits(search, piece)) {
                parse->pieces[parse->count++] = *piece;
                return true;
            }
        }
        if (parse->count == 0) {
            return false;
        }
        parse->count--;
    }
}

bool parsing_parse(struct parse *parse, const struct turn *turns, unsigned turn_count,
                   unsigned turn, bool apart) {
    static struct candidates stack[HOST_MOST_CELLS];
    struct search search = {parse, turns, turn_count, turn, apart, {NULL}};
    for (enum slot slot = SLOT_NONE + 1; slot < SLOT_COUNT; slot++) {
        search.panes[slot] = pictures_pane_for(slot);
    }
    parse->count = 0;
    for (unsigned cell = first_unread(&search); cell < host_cells(); cell = first_unread(&search)) {
        find_candidates(&stack[parse->count], &search, cell);
        if (!take_next(&search, stack)) {
            return false;
        }
    }
    return true;
}
