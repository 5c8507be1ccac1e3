#include "text/packer/editions.h"

#include <stdio.h>
#include <string.h>

#include "view/lcd.h"

#define ON_BUTTONS "_ON_BUTTONS"

static bool is_only_for_keypad(const struct entry *entry) {
    return strstr(entry->comments, "only: keypad") != NULL;
}

static bool is_only_for_buttons(const struct entry *entry) {
    return strstr(entry->comments, "only: buttons") != NULL;
}

static bool stands_in_for(const struct entry *stand_in, const struct entry *usual) {
    const size_t length = strlen(usual->name);
    return strncmp(stand_in->name, usual->name, length) == 0 &&
           strcmp(stand_in->name + length, ON_BUTTONS) == 0 &&
           SLOT_IS_LEGEND(stand_in->slot) == SLOT_IS_LEGEND(usual->slot) &&
           is_only_for_buttons(stand_in);
}

const char *editions_lcd_name(void) {
    static char name[32];
    snprintf(name, sizeof name, "%s%ux%u", BOARD_HAS_BUTTONS ? "shield's " : "", lcd_columns,
             lcd_rows);
    return name;
}

void editions_check(struct catalogue *catalogue) {
    const struct entry *const end = catalogue->entries + catalogue->count;
    for (const struct entry *entry = catalogue->entries; entry != end; entry++) {
        if (strstr(entry->comments, "only:") != NULL &&
            is_only_for_keypad(entry) == is_only_for_buttons(entry)) {
            catalogue_fault(catalogue, entry->name, "it is \"only: keypad\" or \"only: buttons\"");
        }
        const struct entry *other = catalogue->entries;
        while (other != end && !stands_in_for(entry, other)) {
            other++;
        }
        if (strstr(entry->name, ON_BUTTONS) != NULL && other == end) {
            catalogue_fault(
                catalogue, entry->name,
                "it needs \"only: buttons\", and a message of its kind to stand in for");
        }
    }
}

const struct entry *editions_choose(const struct catalogue *catalogue, const struct entry *entry) {
    if (!BOARD_HAS_BUTTONS) {
        return is_only_for_buttons(entry) ? NULL : entry;
    }
    for (size_t i = 0; i < catalogue->count; i++) {
        if (stands_in_for(&catalogue->entries[i], entry)) {
            return &catalogue->entries[i];
        }
    }
    return is_only_for_keypad(entry) ? NULL : entry;
}
