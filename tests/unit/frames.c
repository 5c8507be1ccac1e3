#include "unit/frames.h"

#include <parts/lcd_font.h>
#include <sys/stat.h>

#include "support/testing.h"
#include "view/flow.h"

enum { MOST_FRAMES = 4000, CELL_WIDTH = 5, CELL_HEIGHT = 8, FIRST_ROM_CODE = 16 };

static const char *folder;

static FILE *open_in_folder(const char *name, const char *mode) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

void frames_begin(void) {
    folder = getenv("FRAMES");
    if (folder != NULL) {
        mkdir(folder, 0777);
        fclose(open_in_folder("frames.txt", "w"));
    }
}

/* The blinking cursor is caught dark on an empty cell, and pale on any other. */
static bool is_dark(const struct host_look *look, unsigned cell, unsigned x, unsigned y) {
    const unsigned code = look->codes[cell];
    if (code < FIRST_ROM_CODE) {
        return (look->glyphs[code % 8 * CELL_HEIGHT + y] >> (CELL_WIDTH - 1 - x) & 1) != 0;
    }
    const unsigned pixel = y * lcd_font.width + code * CELL_WIDTH + x;
    return (code == ' ' && cell == look->cursor) ||
           (y < lcd_font.height && lcd_font.pixel_data[pixel * lcd_font.bytes_per_pixel + 3] != 0);
}

/* There is one pale dot round each cell. */
static void write_picture(const struct host_look *look, unsigned number) {
    const unsigned width = lcd_columns * (CELL_WIDTH + 1U) + 1;
    const unsigned height = lcd_rows * (CELL_HEIGHT + 1U) + 1;
    char name[32];
    snprintf(name, sizeof name, "%03u.pbm", number);
    FILE *file = open_in_folder(name, "w");
    fprintf(file, "P1\n%u %u\n", width, height);
    for (unsigned y = 0; y < height; y++) {
        for (unsigned x = 0; x < width; x++) {
            const unsigned across = x % (CELL_WIDTH + 1);
            const unsigned down = y % (CELL_HEIGHT + 1);
            const unsigned cell = y / (CELL_HEIGHT + 1) * lcd_columns + x / (CELL_WIDTH + 1);
            const bool dark = across != 0 && down != 0 && is_dark(look, cell, across - 1, down - 1);
            fputc(dark ? '1' : '0', file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static bool is_new(const struct parse *parse, unsigned *number) {
    static uint64_t met[MOST_FRAMES];
    static unsigned count;
    uint64_t hash = flow_layout();
    for (unsigned i = 0; i < parse->count; i++) {
        const struct piece *piece = &parse->pieces[i];
        if (piece->form != NULL) {
            hash = (hash * 1000003 + (uintptr_t)piece->form) * 31 + piece->part;
        }
    }
    for (unsigned i = 0; i < count; i++) {
        if (met[i] == hash) {
            return false;
        }
    }
    assert_true(count < MOST_FRAMES);
    met[count++] = hash;
    *number = count;
    return true;
}

void frames_keep(const struct host_look *look, const struct parse *parse, unsigned turn,
                 unsigned turn_count) {
    unsigned number = 0;
    if (folder != NULL && is_new(parse, &number)) {
        write_picture(look, number);
        FILE *file = open_in_folder("frames.txt", "a");
        fprintf(file, "%03u, turn %u of %u\n%s\n", number, turn + 1, turn_count, host_text(look));
        fclose(file);
    }
}
