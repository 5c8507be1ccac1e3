#include "support/trail.h"

#include <inttypes.h>

/* A spell no longer than this is part of an ordinary press. */
enum { BRIEF_MS = 100, CONTACTS = 16 };

static void add_spell(struct trail *trail, struct spell spell) {
    trail->spells[trail->count++ % TRAIL_LENGTH] = spell;
}

void trail_add(struct trail *trail, uint16_t contacts, uint32_t ms) {
    struct spell *latest = &trail->spells[(trail->count + TRAIL_LENGTH - 1) % TRAIL_LENGTH];
    if (trail->count != 0 && !latest->is_power_cycle && latest->contacts == contacts) {
        latest->ms += ms;
    } else {
        add_spell(trail, (struct spell){ms, contacts, false});
    }
}

void trail_add_power_cycle(struct trail *trail) {
    add_spell(trail, (struct spell){.is_power_cycle = true});
}

struct printer {
    const char *keys, *margin;
    FILE *out;
    uint16_t down;    /* by a `down` command */
    bool is_pressing; /* the line so far is a `press`, which more keys may join */
};

static void start_line(struct printer *printer, const char *command) {
    fprintf(printer->out, "\n%s%s", printer->margin, command);
    printer->is_pressing = false;
}

static void print_keys(const struct printer *printer, uint16_t contacts) {
    for (unsigned bit = 0; bit < CONTACTS; bit++) {
        if ((contacts >> bit & 1) != 0) {
            fputc(printer->keys[bit], printer->out);
        }
    }
}

static void print_press(struct printer *printer, struct spell spell) {
    const bool is_brief = spell.ms <= BRIEF_MS;
    if (!is_brief || !printer->is_pressing) {
        start_line(printer, is_brief ? "press " : "hold ");
    }
    print_keys(printer, spell.contacts);
    if (!is_brief) {
        fprintf(printer->out, " %" PRIu32, spell.ms);
    }
    printer->is_pressing = is_brief;
}

static void print_moves(struct printer *printer, const char *command, uint16_t contacts) {
    if (contacts != 0) {
        start_line(printer, command);
        print_keys(printer, contacts);
    }
}

static void print_spell(struct printer *printer, struct spell spell, bool is_let_go) {
    const bool is_one_key = __builtin_popcount(spell.contacts) == 1;
    if (spell.is_power_cycle) {
        start_line(printer, "power-cycle");
    } else if (is_one_key && is_let_go && printer->down == 0) {
        print_press(printer, spell);
    } else {
        print_moves(printer, "up ", printer->down & (uint16_t)~spell.contacts);
        print_moves(printer, "down ", spell.contacts & (uint16_t)~printer->down);
        printer->down = spell.contacts;
        if (spell.ms > BRIEF_MS || spell.contacts != 0) {
            start_line(printer, "wait ");
            fprintf(printer->out, "%" PRIu32, spell.ms);
        }
    }
}

void trail_print(const struct trail *trail, const char *keys, const char *margin, FILE *out) {
    struct printer printer = {keys, margin, out, 0, false};
    const size_t first = trail->count > TRAIL_LENGTH ? trail->count - TRAIL_LENGTH : 0;
    fprintf(out, "%s%s", margin, first == 0 ? "(from power-on)" : "(earlier keys are forgotten)");
    for (size_t i = first; i < trail->count; i++) {
        const struct spell next = trail->spells[(i + 1) % TRAIL_LENGTH];
        print_spell(&printer, trail->spells[i % TRAIL_LENGTH],
                    i + 1 < trail->count && next.contacts == 0);
    }
    fputc('\n', out);
}
