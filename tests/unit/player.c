#include "unit/player.h"

#include "game/random.h"

enum { MOST_STEPS = 50000 };

struct dice player_dice;

static bool has_replaced;
static struct saved replaced;

static uint8_t below(unsigned limit) {
    return (uint8_t)dice_below(&player_dice, limit);
}

static bool same_bytes(const struct saved *a, const struct saved *b, size_t from, size_t to) {
    return memcmp((const uint8_t *)a + from, (const uint8_t *)b + from, to - from) == 0;
}

bool same_game(const struct saved *a, const struct saved *b) {
    bool same = same_bytes(a, b, SAVED_GAME_START, offsetof(struct saved, match.history.moves));
    for (uint8_t age = 0; same && age < a->match.history.length; age++) {
        same = match_pack(match_recall(&a->match, age)) == match_pack(match_recall(&b->match, age));
    }
    return same;
}

bool same_settings(const struct saved *a, const struct saved *b) {
    const size_t flag = offsetof(struct saved, has_replaced);
    return same_bytes(a, b, 0, flag) && same_bytes(a, b, flag + 1, SAVED_GAME_START);
}

bool same_state(const struct state *a, const struct state *b) {
    return same_game(&a->saved, &b->saved) && same_settings(&a->saved, &b->saved) &&
           a->has_replaced == b->has_replaced &&
           (!a->has_replaced || same_game(&a->replaced, &b->replaced));
}

static bool nobody_has_moved(void) {
    const struct match *match = &saved.match;
    const unsigned by_machine = match->opponent != OPPONENT_PERSON && match->first_seat == 1;
    return !match->history.forgotten && match->history.length <= by_machine;
}

struct state player_expects(void) {
    return (struct state){saved, has_replaced, replaced};
}

bool player_expects_an_offer(void) {
    return has_replaced && saved.match.game != GAME_NONE && nobody_has_moved();
}

static void load(void) {
    fake.eeprom_ready_at = 0;
    memset(&saved, 0xEE, sizeof saved);
    store_load();
}

struct state player_finds(void) {
    load();
    struct state found = {saved, saved.has_replaced, saved};
    if (found.has_replaced) {
        store_bring_back();
        found.replaced = saved;
    }
    return found;
}

void player_power_up(void) {
    fake_reset_ram();
    random_seed((uint16_t)player_dice.state);
    load();
}

void player_start_blank(uint32_t seed) {
    fake_new();
    player_dice.state = seed;
    has_replaced = false;
    player_power_up();
}

bool player_wait(unsigned writes) {
    const uint64_t last = fake.eeprom_writes + writes;
    for (unsigned steps = 0; fake.eeprom_writes < last; steps++) {
        assert_true(steps < MOST_STEPS);
        fake.ms += 4;
        if (!store_step()) {
            return true;
        }
    }
    return false;
}

void player_save(void) {
    store_touch();
    assert_true(player_wait(MOST_STEPS));
}

void player_expect_all_back(void) {
    player_save();
    const struct state expected = player_expects();
    assert_int_equal(store_can_bring_back(), player_expects_an_offer());
    const struct state found = player_finds();
    assert_true(same_state(&found, &expected));
    player_power_up();
}

void player_play(unsigned moves) {
    for (; moves != 0; moves--) {
        player_move();
        player_save();
    }
}

bool player_cut(const struct state *before, uint8_t spoilt) {
    const struct state after = player_expects();
    if (!board_eeprom_ready()) {
        fake.eeprom[fake.last_written] = spoilt;
    }
    const struct state found = player_finds();
    assert_true(same_state(&found, &after) || same_state(&found, before));
    has_replaced = found.has_replaced;
    replaced = found.replaced;
    player_power_up();
    return same_state(&found, &after);
}

static void note_replacing(void) {
    if (!has_replaced || !nobody_has_moved()) {
        has_replaced = match_has_moves(&saved.match) && !match_is_over(&saved.match);
        replaced = saved;
    }
    store_note_replacing();
    match_put_away(&saved.match);
}

static void set_out(uint8_t game, enum opponent opponent, uint8_t first_seat) {
    games_set_out(game, &saved.match.custom, &saved.match.board);
    match_start(&saved.match, game, opponent, first_seat);
    store_touch();
}

void player_new_game(uint8_t game, enum opponent opponent, uint8_t first_seat) {
    note_replacing();
    set_out(game, opponent, first_seat);
}

static void answer_anew(uint16_t least, uint16_t choices) {
    struct position *custom = &saved.match.custom;
    for (unsigned row = 0; row < MAX_ROWS; row++) {
        custom->rows[row] = (uint16_t)(least + dice_below(&player_dice, choices));
    }
    custom->row_count = (uint8_t)(1 + below(MAX_ROWS));
    custom->avoid_last = below(2);
    custom->limit = (uint8_t)(LEAST_LIMIT + below(GREATEST_LIMIT - LEAST_LIMIT + 1));
    saved.custom_opponent = below(OPPONENT_COUNT);
}

void player_new_long_game(void) {
    note_replacing();
    answer_anew(1000, 1001);
    set_out(GAME_CUSTOM, (enum opponent)saved.custom_opponent, below(2));
}

static void start_any_game(void) {
    const uint8_t game = (uint8_t)(1 + below(games_end() - 1U));
    const enum opponent opponent = game == GAME_NIM_2K        ? OPPONENT_PERSON
                                   : game == GAME_TRADITIONAL ? OPPONENT_FAIR
                                                              : below(OPPONENT_COUNT);
    note_replacing();
    if (games_opening(game) >= OPENING_ASKED) {
        answer_anew(1, below(2) ? 2 : 40);
    }
    if (opponent == OPPONENT_PERSON && below(2)) {
        for (unsigned i = 0; i < sizeof saved.names; i++) {
            saved.names[i / NAME_LENGTH][i % NAME_LENGTH] = (char)('A' + below(26));
        }
        memset(saved.match.wins[OPPONENT_PERSON], 0, SEAT_COUNT);
    }
    set_out(game, opponent, below(2));
}

void player_move(void) {
    struct move move = strategy_move(&saved.match.board, OPPONENT_EASY);
    if (saved.match.board.rows[move.row] > 40) { /* so that it stays a long game */
        const unsigned size = saved.match.board.rows[move.row];
        move.count = (uint16_t)(1U + dice_below(&player_dice, size > 900 ? size - 900 : 4));
    }
    assert_true(match_move(&saved.match, move));
    has_replaced = has_replaced && !saved.match.history.forgotten;
    store_touch();
}

void player_bring_back(void) {
    assert_true(store_can_bring_back());
    const struct saved before = saved;
    store_bring_back();
    has_replaced = false;
    assert_true(same_game(&saved, &replaced) && same_settings(&before, &saved));
    store_touch();
}

void player_erase(void) {
    store_erase();
    has_replaced = false;
    store_touch();
}

static void change_a_setting(void) {
    uint8_t *const switches[] = {&saved.sound, &saved.light, &saved.help, &saved.keypad_is_4x3};
    const uint8_t which = below(7);
    if (which < COUNT_OF(switches)) {
        *switches[which] ^= 1U;
    } else if (which == 4) {
        saved.best_streak++;
    } else if (which == 5) {
        saved.stage = below(STAGE_COUNT);
        saved.stages_passed ^= (uint16_t)(1U << saved.stage);
    } else {
        for (unsigned pin = 0; pin < WIRE_COUNT; pin++) {
            saved.wiring.wire_on_pin[pin] ^= 7U;
        }
    }
}

void player_change_anything(void) {
    struct match *match = &saved.match;
    const uint8_t luck = below(200);
    const bool playing = match->game != GAME_NONE && !match_is_over(match);
    if (luck < 50 && player_expects_an_offer()) {
        luck < 25 ? player_bring_back() : start_any_game();
    } else if (luck < 8) {
        change_a_setting();
    } else if (luck < 22 && match_can_undo(match)) {
        match_undo(match);
    } else if (luck == 22 && match->history.length != 0) {
        for (unsigned moves = 1U + below(match->history.length); moves != 0; moves--) {
            match_take_back(match);
        }
    } else if (luck == 23 && below(4) == 0) {
        player_erase();
    } else if (luck >= 27 && playing) {
        player_move();
    } else if (luck < 80 && match_is_over(match)) {
        has_replaced = has_replaced && nobody_has_moved();
        match_put_away(match);
    } else {
        luck % 4 == 0 ? player_new_long_game() : start_any_game();
    }
    store_touch();
}
