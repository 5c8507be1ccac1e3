#include "widgets/banner.h"

#include "view/print.h"
#include "zx81/charset.h"

enum { STAR = ZX_INVERSE | ZX_STAR };

/* clang-format off */
static const FLASH uint8_t banner[] = {
    ZX_LEFT_HALF, ZX_LEFT_HALF, ZX_LEFT_HALF, STAR, ZX_SPACE,
    ZX_INVERSE_OF('N'), ZX_INVERSE_OF('I'), ZX_INVERSE_OF('M'),
    ZX_SPACE, STAR, ZX_RIGHT_HALF, ZX_RIGHT_HALF, ZX_RIGHT_HALF};
/* clang-format on */

void banner_print(void) {
    print_open(FIELD_BANNER);
    for (uint8_t i = 0; i < (uint8_t)sizeof banner; i++) {
        print_code(banner[i]);
    }
    print_commas(4);
    print_in(FIELD_CREDIT, "BY F.NACHBAUR");
    print_commas(3);
}
