#include "support/referee.h"

#include "support/testing.h"

enum { MACHINE = 1, LONGEST_DRAWN_ROW = 7, LONGEST_ROW = 2000, TOP_SCORE = 255 };

/* ---- The rules ---- */

static unsigned total(const struct rows *rows) {
    unsigned sum = 0;
    for (unsigned row = 0; row < SIGHT_ROWS; row++) {
        sum += rows->size[row];
    }
    return sum;
}

static bool allows(const struct refereed_game *game, unsigned row, unsigned count) {
    return row >= 1 && row <= SIGHT_ROWS && count >= 1 && count <= game->rows.size[row - 1] &&
           (game->limit == 0 || count <= game->limit);
}

static void forget_typing(struct refereed_game *game) {
    game->chosen_row = game->needs_no_row ? 1 : 0;
    game->typed = 0;
}

static void play(struct refereed_game *game, unsigned row, unsigned count) {
    if (!allows(game, row, count)) {
        fail_msg("%u from row %u is no move", count, row);
    }
    if (game->past_length == REFEREE_MEMORY) {
        memmove(game->past, game->past + 1, --game->past_length * sizeof game->past[0]);
    }
    game->past[game->past_length++] = game->rows;
    game->rows.size[row - 1] -= count;
    const unsigned left = total(&game->rows);
    game->over = left == 0 || (left == 1 && game->last_loses);
    game->winner = left == 0 && game->last_loses ? game->turn ^ 1 : game->turn;
    game->turn ^= 1;
    forget_typing(game);
}

static void take_back(struct refereed_game *game) {
    game->rows = game->past[--game->past_length];
    game->turn ^= 1;
    game->over = false;
    forget_typing(game);
}

static bool machine_is_to_move(const struct refereed_game *game) {
    return game->against_machine && game->turn == MACHINE && !game->over;
}

/* ---- What is seen ---- */

static void expect_rows(const struct rows *shown, const struct rows *expected) {
    for (unsigned row = 0; row < SIGHT_ROWS; row++) {
        if (shown->size[row] != expected->size[row]) {
            fail_msg("row %u has %u, not %u", row + 1, shown->size[row], expected->size[row]);
        }
    }
}

static void take_up(struct refereed_game *game, const struct sight *sight, struct briefing told) {
    *game = (struct refereed_game){.known = true,
                                   .rows = sight->rows,
                                   .limit = told.limit,
                                   .last_loses = told.last_loses,
                                   .in_numbers = sight->in_numbers,
                                   .against_machine = strcmp(sight->asked, "YOUR") == 0 ||
                                                      strcmp(sight->asked, "YOU") == 0,
                                   .needs_no_row = strstr(sight->prompt, "ROW?") == NULL};
    forget_typing(game);
}

static void see_machine_move(struct referee *referee, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    unsigned row = 0;
    while (row < SIGHT_ROWS - 1 && sight->rows.size[row] == game->rows.size[row]) {
        row++;
    }
    play(game, row + 1, game->rows.size[row] - sight->rows.size[row]);
    referee->counts[JUDGED_MACHINE_MOVE]++;
}

static void judge_prompt(struct refereed_game *game, const struct sight *sight) {
    char *name = game->names[game->turn];
    if (sight->asked[0] != '\0') {
        assert_int_equal(game->chosen_row, game->needs_no_row);
        if (name[0] == '\0') {
            memcpy(name, sight->asked, SIGHT_LINE);
        }
        assert_string_equal(sight->asked, name);
    } else if (strstr(sight->prompt, "HOW MANY?") != NULL) {
        const char *row = sight->prompt + strcspn(sight->prompt, "1234567?");
        assert_true(*row == '?' ? game->chosen_row != 0 : *row - '0' == (int)game->chosen_row);
        assert_int_equal(strtoul(strchr(sight->prompt, '?') + 1, NULL, 10), game->typed);
    }
}

static void judge_board(struct referee *referee, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    if (machine_is_to_move(game)) {
        see_machine_move(referee, sight);
    }
    assert_false(game->over);
    expect_rows(&sight->rows, &game->rows);
    assert_int_equal(referee->told.limit, game->limit);
    assert_int_equal(referee->told.last_loses, game->last_loses);
    assert_true(sight->limit == 0 || sight->limit == game->limit);
    assert_false(game->last_loses ? sight->says_last_wins : sight->says_last_loses);
    assert_int_equal(sight->in_numbers, game->in_numbers);
    judge_prompt(game, sight);
    if (sight->has_score) {
        assert_true(!game->has_score || memcmp(game->score, sight->score, sizeof game->score) == 0);
        game->has_score = true;
        memcpy(game->score, sight->score, sizeof game->score);
    }
}

static void judge_score(const struct refereed_game *game, const struct sight *sight) {
    const unsigned gains[] = {sight->score[0] - game->score[0], sight->score[1] - game->score[1]};
    if (game->has_score && sight->has_score && game->score[0] < TOP_SCORE &&
        game->score[1] < TOP_SCORE) {
        assert_int_equal(gains[0] + gains[1], 1);
        assert_true(!game->against_machine || gains[game->winner] == 1);
    }
}

static void judge_ending(struct referee *referee, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    const unsigned to_win = total(&game->rows) - game->last_loses;
    for (unsigned row = 1; row <= SIGHT_ROWS && machine_is_to_move(game); row++) {
        if (allows(game, row, to_win)) {
            play(game, row, to_win);
        }
    }
    assert_true(game->over);
    const unsigned last_mover = game->turn ^ 1;
    char verdict[2 * SIGHT_LINE];
    if (game->against_machine) {
        snprintf(verdict, sizeof verdict, "MACHINE %s", game->winner == MACHINE ? "WINS" : "LOSES");
    } else {
        snprintf(verdict, sizeof verdict, "%s%s",
                 game->winner == last_mover ? "YOU WIN, " : "YOU\"RE A FOOL,",
                 game->names[last_mover]);
    }
    assert_memory_equal(sight->verdict, verdict, strlen(verdict));
    judge_score(game, sight);
    referee->counts[JUDGED_ENDING] += referee->seen.kind == SIGHT_BOARD;
}

/* How many moves ago the rows held as many objects as these, or 0 if that is not remembered. */
static unsigned moves_since(const struct refereed_game *game, const struct rows *rows) {
    for (unsigned i = 0; i < game->past_length; i++) {
        if (total(&game->past[i]) <= total(rows)) {
            if (i == 0 && total(&game->past[0]) < total(rows)) {
                return 0;
            }
            expect_rows(rows, &game->past[i]);
            return game->past_length - i;
        }
    }
    fail_msg("the review shows a board that never was");
    return 0;
}

void referee_look(struct referee *referee, struct sight sight) {
    struct refereed_game *game = &referee->game;
    if (sight.kind == SIGHT_NOTICE) { /* keys go through it to what was seen before */
        return;
    }
    game->known &= sight.kind != SIGHT_GRADUATION; /* a new game may start from there */
    if (sight.kind == SIGHT_MENU) {
        referee->elsewhere = false;
        forget_typing(game);
    }
    if (sight.kind == SIGHT_MENU || sight.kind == SIGHT_BOARD) {
        referee->in_hint = false;
    }
    if (!referee->elsewhere && !game->known && sight.asked[0] != '\0') {
        take_up(game, &sight, referee->told);
    }
    if (!referee->elsewhere && game->known) {
        if (sight.kind == SIGHT_BOARD && !sight.moving) {
            judge_board(referee, &sight);
        } else if (sight.kind == SIGHT_ENDING) {
            judge_ending(referee, &sight);
        } else if (sight.kind == SIGHT_REVIEW) {
            moves_since(game, &sight.rows);
        }
    }
    referee->seen = sight;
}

/* ---- What is pressed ---- */

static void take_count(struct referee *referee, unsigned count, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    const bool typed = game->in_numbers && game->limit == 0;
    if (allows(game, game->chosen_row, count)) {
        play(game, game->chosen_row, count);
        referee->committed = true;
        referee->counts[JUDGED_MOVE]++;
        referee->counts[JUDGED_LIMITED_MOVE] += game->limit != 0;
        referee->counts[JUDGED_TYPED_MOVE] += typed;
        return;
    }
    const bool beyond_any_row = count > LONGEST_DRAWN_ROW && game->limit == 0 && !typed;
    if (count != 0 && !beyond_any_row) {
        forget_typing(game);
    }
    assert_true(strstr(sight->prompt, "TOO MANY") || strstr(sight->prompt, "1 TO "));
    referee->counts[JUDGED_REFUSAL]++;
}

static void take_move_key(struct referee *referee, char key, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    const unsigned digit = (unsigned)(key - '0');
    const bool typed = game->in_numbers && game->limit == 0;
    if (game->chosen_row == 0) {
        game->chosen_row = allows(game, digit, 1) ? digit : 0;
    } else if (typed ? key == '#' : digit <= 9) {
        take_count(referee, typed ? game->typed : digit, sight);
    } else if (digit <= 9 && game->typed <= LONGEST_ROW) {
        game->typed = 10 * game->typed + digit;
    } else if (key == '*' && game->typed == 0) {
        forget_typing(game);
    } else if (key == '*') {
        game->typed /= 10;
    }
}

static void undo(struct referee *referee, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    const unsigned moves = game->against_machine && game->turn != MACHINE ? 2 : 1;
    if (game->past_length < moves) { /* it may know older moves, or an older game */
        game->known = strstr(sight->prompt, "NO UNDO") != NULL;
        forget_typing(game);
        return;
    }
    for (unsigned i = 0; i < moves; i++) {
        take_back(game);
    }
    referee->counts[JUDGED_UNDO]++;
}

static void key_at_board(struct referee *referee, char key, const struct sight *sight) {
    struct refereed_game *game = &referee->game;
    if (machine_is_to_move(game) && key >= '1' && key <= '9' && !game->needs_no_row &&
        sight->kind == SIGHT_BOARD && !sight->moving) {
        see_machine_move(referee, sight); /* the key has hurried it along */
    }
    if (machine_is_to_move(game) || game->over) {
        game->known = false;
    } else if ((key == 'A' || key == 'B') && strstr(sight->prompt, "HELP IS OFF") != NULL) {
        forget_typing(game);
    } else if (key == 'A') {
        assert_int_equal(sight->kind, SIGHT_OTHER);
        referee->in_hint = true;
    } else if (key == 'B') {
        undo(referee, sight);
    } else {
        take_move_key(referee, key, sight);
    }
}

static void play_on(struct referee *referee) {
    struct refereed_game *game = &referee->game;
    unsigned moves = moves_since(game, &referee->seen.rows);
    game->known = moves != 0;
    referee->counts[JUDGED_PLAY_ON] += game->known;
    for (; moves != 0; moves--) {
        take_back(game);
    }
}

/* # plays a hint's move, and so do the keys that the hint names. */
static void key_at_offer(struct referee *referee, char key) {
    struct refereed_game *game = &referee->game;
    const struct sight *offer = &referee->seen;
    const unsigned digit = (unsigned)(key - '0');
    if (key == '#' || (game->needs_no_row && digit == offer->count)) {
        play(game, offer->row, offer->count);
        referee->committed = true;
        referee->counts[JUDGED_HINT_PLAYED]++;
    } else if (!game->needs_no_row && digit == offer->row) {
        forget_typing(game);
        game->chosen_row = digit;
    }
}

static void key_in_game(struct referee *referee, char key, const struct sight *sight) {
    const struct sight *before = &referee->seen;
    if (before->kind == SIGHT_BOARD) {
        key_at_board(referee, key, sight);
    } else if (before->kind == SIGHT_OFFER) {
        key_at_offer(referee, key);
    } else if (before->kind == SIGHT_REVIEW && key == '#' && referee->told.help) {
        play_on(referee);
        referee->committed = true;
    } else if (before->kind == SIGHT_ENDING && key == 'B' && sight->kind == SIGHT_BOARD) {
        undo(referee, sight);
    } else if (before->kind != SIGHT_MENU && !referee->in_hint && sight->kind == SIGHT_BOARD) {
        referee->game.known = false; /* a new game */
        referee->committed = true;
    }
}

void referee_key(struct referee *referee, char key, struct sight sight) {
    referee->committed = false;
    referee->followed = !referee->elsewhere && referee->game.known;
    if (referee->seen.kind == SIGHT_MENU && key == '4') {
        referee->elsewhere = true;
    } else if (referee->followed && key != 'D') {
        key_in_game(referee, key, &sight);
    }
    referee_look(referee, sight);
}

void referee_pick(struct referee *referee, unsigned row, unsigned count, struct sight sight) {
    if (!referee->elsewhere && referee->game.known) {
        assert_false(machine_is_to_move(&referee->game));
        play(&referee->game, row, count);
        referee->counts[JUDGED_MOVE]++;
    }
    referee_look(referee, sight);
}

void referee_held(struct referee *referee, char letter, struct sight sight) {
    if (referee->committed) {
        assert_true(sight.kind == SIGHT_BOARD || sight.kind == SIGHT_ENDING);
        referee->counts[JUDGED_IDLE_HOLD]++;
        referee_look(referee, sight);
    } else if (!referee->followed || referee->seen.moving) {
        referee->game.known = false; /* there is no knowing what that second has brought */
        referee_look(referee, sight);
    } else {
        referee_key(referee, letter, sight);
    }
}

void referee_power_cut(struct referee *referee, bool had_time_to_save) {
    referee->game.known &= had_time_to_save;
    referee->counts[JUDGED_POWER_CUT] += referee->game.known;
    referee->elsewhere = false;
    referee->in_hint = false;
    forget_typing(&referee->game);
}

void referee_lose_track(struct referee *referee) {
    referee->game.known = false;
    referee->elsewhere = true;
}
