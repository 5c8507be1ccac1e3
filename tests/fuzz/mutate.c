/* mutate ROUNDS SAMPLE...: feeds the target each sample, then that many spoilt copies of it. It is
 * blind where libFuzzer is guided, but it is seeded, and needs no clang. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "fuzz/targets.h"

enum { LONGEST_SAMPLE = 16384, MOST_CHANGES = 6, LONGEST_RUN = 300 };

/* Returns the new size. */
static uint32_t spoil(struct dice *dice, uint8_t *bytes, uint32_t size) {
    const uint32_t at = dice_below(dice, size);
    const uint32_t room = size - at;
    const uint32_t run = 1 + dice_below(dice, room < LONGEST_RUN ? room : LONGEST_RUN);
    switch (dice_below(dice, 8)) {
    case 0:
        return at + 1;
    case 1:
        memmove(bytes + dice_below(dice, size - run + 1), bytes + at, run);
        break;
    case 2:
        memset(bytes + at, bytes[at], run);
        break;
    case 3:
        memset(bytes + at, 0xFF, room < 4 ? room : 4);
        break;
    case 4:
    case 5:
        bytes[at] = bytes[dice_below(dice, size)];
        break;
    default:
        dice_fill(dice, bytes + at, 1);
    }
    return size;
}

int main(int argc, char **argv) {
    static uint8_t sample[LONGEST_SAMPLE];
    static uint8_t copy[LONGEST_SAMPLE];
    struct dice dice = {1};
    for (int i = 2; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (file == NULL) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
        const uint32_t size = (uint32_t)fread(sample, 1, sizeof sample, file);
        fclose(file);
        LLVMFuzzerTestOneInput(sample, size);
        for (unsigned long round = strtoul(argv[1], NULL, 10); round > 0 && size > 0; round--) {
            uint32_t length = size;
            memcpy(copy, sample, size);
            for (uint32_t changes = 1 + dice_below(&dice, MOST_CHANGES); changes > 0; changes--) {
                length = spoil(&dice, copy, length);
            }
            LLVMFuzzerTestOneInput(copy, length);
        }
    }
    return argc > 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
