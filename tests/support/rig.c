#include "support/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *folder_of(struct unit_kind kind) {
    if (kind.board != BOARD_UNO) {
        return kind.board == BOARD_SHIELD ? BUILD "/shield" : BUILD "/handheld";
    }
    if (kind.backpack == BACKPACK_MJKDZ) {
        return kind.size == GLASS_16X2 ? BUILD "/uno-mjkdz-16x2" : BUILD "/uno-mjkdz";
    }
    return kind.size == GLASS_16X2 ? BUILD "/uno-16x2" : BUILD "/uno";
}

struct unit *rig_new_of_kind(struct unit_kind kind) {
    static struct image images[3][2][2];
    struct image *image = &images[kind.board][kind.backpack][kind.size];
    struct problem problem = {0};
    char path[200];
    snprintf(path, sizeof path, "%s/nim.hex", folder_of(kind));
    if (image->symbol_count == 0 && !image_load(image, path, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        exit(EXIT_FAILURE);
    }
    return unit_new(image, kind);
}

struct unit_kind rig_kind(enum rig rig, uint32_t seed) {
    return (struct unit_kind){.board = rig == RIG_HANDHELD ? BOARD_HANDHELD : BOARD_UNO,
                              .i2c_address = rig == RIG_I2C ? 0x27 : 0,
                              .seed = seed};
}

struct unit *rig_new(enum rig rig, uint32_t seed) {
    return rig_new_of_kind(rig_kind(rig, seed));
}

struct unit *rig_start(enum rig rig, uint32_t seed) {
    struct unit *unit = rig_new(rig, seed);
    handle_power_cycle(unit);
    return unit;
}

unsigned rig_budget(const struct unit *unit, const char *word) {
    char text[1024];
    snprintf(text, sizeof text, "%s/budget.txt", folder_of(unit->kind));
    FILE *file = fopen(text, "r");
    while (file != NULL && fgets(text, sizeof text, file) != NULL) {
        if (strncmp(text, word, strlen(word)) == 0) {
            fclose(file);
            return (unsigned)strtoul(text + strlen(word), NULL, 10);
        }
    }
    fprintf(stderr, "no %s in the budget: run make budget\n", word);
    exit(EXIT_FAILURE);
}

struct saved rig_saved(const struct unit *unit) {
    struct saved state;
    memcpy(&state, unit->chip.avr->data + image_symbol(unit->image, "saved")->address,
           sizeof state);
    return state;
}

static void key_number(struct unit *unit, unsigned number, const char *then) {
    char keys[16];
    snprintf(keys, sizeof keys, "%u%s", number, then);
    handle_press(unit, keys);
}

void rig_set_up_custom(struct unit *unit, const struct position *opening, enum opponent opponent) {
    handle_press(unit, opening->avoid_last ? "32" : "31");
    key_number(unit, opening->row_count, "");
    for (unsigned row = 0; row < opening->row_count; row++) {
        key_number(unit, opening->rows[row], "#");
    }
    key_number(unit, opponent, "");
}

void rig_key_move(struct unit *unit, struct move move) {
    key_number(unit, move.row + 1U, "");
    key_number(unit, move.count, glass_shows(&unit->lcd, "# TAKE") ? "#" : "");
}

nanoseconds rig_await(struct unit *unit, const char *text, nanoseconds limit) {
    const nanoseconds start = unit_now(unit);
    uint64_t changes_seen = unit->lcd.visible_changes - 1;
    while (unit_now(unit) - start <= limit && !problem_found(&unit->problem)) {
        if (changes_seen != unit->lcd.visible_changes && glass_shows(&unit->lcd, text)) {
            return unit_now(unit) - start;
        }
        changes_seen = unit->lcd.visible_changes;
        unit_run(unit, MS);
    }
    return NEVER;
}
