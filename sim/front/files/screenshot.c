#include "front/files/screenshot.h"

#include <png.h>

#include "front/files/output.h"

enum { DOT = 4, MARGIN = 14, BEZEL = 6 };
#define SPAN(cells, dots) (((cells) * ((dots) + 1) - 1) * DOT + 2 * MARGIN)
enum { FRAME, BACKGROUND, CLEAR_DOT, DARK_DOT, COLOUR_COUNT };

static const uint8_t unlit[COLOUR_COUNT][3] = {
    {32, 34, 36}, {158, 168, 150}, {149, 159, 142}, {24, 32, 36}};
static const uint8_t lit[COLOUR_COUNT][3] = {
    {32, 34, 36}, {176, 208, 60}, {165, 197, 55}, {20, 40, 20}};

static uint8_t colour_at(const struct glass *glass, unsigned x, unsigned y) {
    const unsigned width = SPAN(glass->columns, CELL_WIDTH);
    const unsigned height = SPAN(glass->rows, CELL_HEIGHT);
    if (x < BEZEL || y < BEZEL || x >= width - BEZEL || y >= height - BEZEL) {
        return FRAME;
    }
    if (x < MARGIN || y < MARGIN || x >= width - MARGIN || y >= height - MARGIN) {
        return BACKGROUND;
    }
    const unsigned across = (x - MARGIN) / DOT;
    const unsigned down = (y - MARGIN) / DOT;
    const unsigned dot_x = across % (CELL_WIDTH + 1);
    const unsigned dot_y = down % (CELL_HEIGHT + 1);
    if (dot_x == CELL_WIDTH || dot_y == CELL_HEIGHT) {
        return BACKGROUND;
    }
    const uint8_t dots = glass->dots[down / (CELL_HEIGHT + 1)][across / (CELL_WIDTH + 1)][dot_y];
    return (dots >> (CELL_WIDTH - 1 - dot_x) & 1) != 0 ? DARK_DOT : CLEAR_DOT;
}

bool screenshot_save(const struct unit *unit, const char *path, struct problem *problem) {
    static uint8_t pixels[SPAN(GLASS_ROWS, CELL_HEIGHT) * SPAN(GLASS_COLUMNS, CELL_WIDTH)];
    struct glass glass;
    glass_read(&unit->lcd, &glass);
    const unsigned width = SPAN(glass.columns, CELL_WIDTH);
    const unsigned height = SPAN(glass.rows, CELL_HEIGHT);
    for (unsigned y = 0; y < height; y++) {
        for (unsigned x = 0; x < width; x++) {
            pixels[y * width + x] = colour_at(&glass, x, y);
        }
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = width,
                     .height = height,
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .colormap_entries = COLOUR_COUNT};
    /* libpng's own way to a file deletes it on a failure, whatever it was. */
    static uint8_t file[2 * sizeof pixels];
    png_alloc_size_t size = sizeof file;
    if (png_image_write_to_memory(&png, file, &size, 0, pixels, 0, unit->lit ? lit : unlit) == 0) {
        return problem_note(problem, "cannot write %s: %s", path, png.message);
    }
    return output_save(path, file, size, problem);
}
