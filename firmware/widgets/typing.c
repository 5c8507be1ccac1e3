#include "widgets/typing.h"

#include "board.h"
#include "game/position.h"

NOT_INLINED uint16_t typing_append_digit(uint16_t typed, uint8_t digit) {
    return typed > MAX_ROW_SIZE ? typed : (uint16_t)(typed * 10U + digit);
}
