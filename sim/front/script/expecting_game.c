#include "front/script/expecting_game.h"

#include "assembly/handling.h"

/* A move and the machine's reply take about 2 s to show. */
#define PATIENCE (5000 * MS)

/* Out of step with the firmware's tick, so that some look always finds the CPU asleep. */
#define BETWEEN_LOOKS (370 * US)

/* Waits for a view that suits the step. If none comes, `view` is the last that was seen. */
static bool await_view(struct run *run, const struct step *step,
                       bool (*suits)(const struct game_view *, const struct step *),
                       struct game_view *view) {
    struct unit *unit = run->unit;
    const nanoseconds limit = unit_now(unit) + PATIENCE;
    *view = (struct game_view){.turn = TURN_NOBODY};
    if (!game_can_be_read(unit)) {
        return problem_note(&run->error,
                            "%s needs the image's .elf file beside its .hex, from a release "
                            "after 1.1.0",
                            step->command->name);
    }
    while (!game_read(unit, view) || !suits(view, step)) {
        if (unit_now(unit) >= limit || problem_found(&unit->problem)) {
            return false;
        }
        unit_run(unit, BETWEEN_LOOKS);
    }
    handle_await_whole_screen(unit);
    return true;
}

static bool has_the_board(const struct game_view *view, const struct step *step) {
    for (unsigned row = 0; row < view->row_count; row++) {
        if (view->rows[row] != (unsigned)step->numbers[row]) {
            return false;
        }
    }
    return view->row_count == step->row_count;
}

static void expect_board(struct run *run, const struct step *step) {
    struct game_view view;
    if (!await_view(run, step, has_the_board, &view)) {
        char seen[GAME_BOARD_TEXT];
        game_board_text(&view, seen);
        problem_note(&run->unmet, "expected the board %s, but %s%s", step->text,
                     view.row_count != 0 ? "it is " : "there is none", seen);
    }
}

static bool has_the_turn(const struct game_view *view, const struct step *step) {
    return (int)view->turn == step->numbers[0];
}

static void expect_turn(struct run *run, const struct step *step) {
    static const char *const owners[] = {"player 1's", "player 2's", "your", "the machine's",
                                         "nobody's"};
    struct game_view view;
    if (!await_view(run, step, has_the_turn, &view)) {
        problem_note(&run->unmet, "expected %s turn, but the screen shows %s turn",
                     owners[step->numbers[0]], owners[view.turn]);
    }
}

/* clang-format off */
const struct command expecting_game_commands[] = {
    {"expect-board", {JUST(A_BOARD)}, FOR_ANY, expect_board, "SIZE...", "the rows hold so many, within 5 s"},
    {"expect-turn", {CHOICE(game_turn_names)}, FOR_ANY, expect_turn, "1|2|you|machine", "it is that side's turn, within 5 s"},
    {0},
};
/* clang-format on */
