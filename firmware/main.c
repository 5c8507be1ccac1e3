#include "app.h"
#include "board.h"

ENTRY_POINT int main(void) {
    board_init();
    app_start();
    for (;;) {
        app_step();
    }
}
