#include "widgets/side_board.h"

struct position side_board;
