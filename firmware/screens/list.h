/* The screens, one file each. A line here, SCREEN(CONSTANT, name), gives one its SCREEN_CONSTANT
 * and has its name_handle() and name_draw() called. See screen.h for what those two must do. */
#pragma once

/* clang-format off */
#define EACH_SCREEN(SCREEN) \
    SCREEN(MENU, menu) \
    SCREEN(TITLE, title) \
    SCREEN(NAMES, names) \
    SCREEN(SETUP, setup) \
    SCREEN(PLAY, play) \
    SCREEN(ENDING, ending) \
    SCREEN(HINT, hint) \
    SCREEN(REVIEW, review) \
    SCREEN(MORE_GAMES, more_games) \
    SCREEN(LESSONS, lessons) \
    SCREEN(PRACTICE, practice) \
    SCREEN(QUIZ, quiz) \
    SCREEN(SETTINGS, settings) \
    SCREEN(SCORES, scores) \
    SCREEN(ERASE, erase) \
    SCREEN(SELF_TEST, self_test) \
    SCREEN(NOTICE, notice) \
    SCREEN(FLAT, flat)
/* clang-format on */
