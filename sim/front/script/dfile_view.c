#include "front/script/dfile_view.h"

#include <ctype.h>
#include <string.h>

#include "inspect/tracing.h"

enum { MOST_TRIES = 200 };
#define BETWEEN_TRIES (100 * US)

static bool has_changed(const struct dfile_view *view, const uint8_t *file, size_t offset) {
    return view->size != 0 && (offset >= view->size || view->bytes[offset] != file[offset]);
}

static void print_characters(const uint8_t codes[ZX_SCREEN_COLUMNS], FILE *out) {
    for (unsigned column = 0; column < ZX_SCREEN_COLUMNS; column++) {
        const char *look = zx_screen_look(codes[column]);
        if (zx_screen_is_inverse(codes[column]) && isupper((uint8_t)look[0])) {
            fputc(tolower(look[0]), out);
        } else {
            fputs(look, out);
        }
    }
}

static void print_bytes(const struct dfile_view *view, const uint8_t *file, size_t offset,
                        size_t count, FILE *out) {
    fprintf(out, " %3zu:", offset);
    for (size_t i = offset; i < offset + count; i++) {
        fprintf(out, "%c%02X", has_changed(view, file, i) ? '*' : ' ', file[i]);
    }
    fputc('\n', out);
}

static void print_shown(const bool shown[ZX_SCREEN_COLUMNS], FILE *out) {
    char marks[ZX_SCREEN_COLUMNS + 1] = "";
    for (unsigned column = 0; column < ZX_SCREEN_COLUMNS; column++) {
        marks[column] = shown[column] ? '^' : ' ';
    }
    if (strchr(marks, '^') != NULL) {
        fprintf(out, "   :%s:\n", marks);
    }
}

bool dfile_view_print(struct dfile_view *view, struct unit *unit, FILE *out,
                      struct problem *problem) {
    static const char edge[] = "   +--------------------------------+";
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    if (file == NULL) {
        return problem_note(problem, "to find the display file, nimsim needs the image's .elf file "
                                     "beside its .hex");
    }
    struct zx_screen screen;
    for (unsigned tries = 0; !zx_screen_read(&screen, file, capacity); tries++) {
        if (tries == MOST_TRIES) {
            return problem_note(problem, "the display file is not well formed");
        }
        unit_run(unit, BETWEEN_TRIES);
    }
    struct glass glass;
    bool shown[ZX_SCREEN_LINES][ZX_SCREEN_COLUMNS];
    glass_read(&unit->lcd, &glass);
    tracing_find(&glass, &screen, shown);

    size_t size = 1;
    fputs(edge, out);
    print_bytes(view, file, 0, size, out);
    for (unsigned line = 0; line < ZX_SCREEN_LINES; line++) {
        fprintf(out, "%2u |", line);
        print_characters(screen.codes[line], out);
        fputc('|', out);
        print_bytes(view, file, size, screen.lengths[line] + 1U, out);
        size += screen.lengths[line] + 1U;
        print_shown(shown[line], out);
    }
    fprintf(out,
            "%s\n%zu of %d bytes. ^ is on the LCD, * has changed, and small letters are inverse.\n",
            edge, size, ZX_SCREEN_FULL_BYTES);
    memcpy(view->bytes, file, size);
    view->size = size;
    return true;
}
