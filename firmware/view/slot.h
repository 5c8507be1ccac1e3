/* The roles that a message can have. The catalogue gives each message its slot, and a layout says
 * where on the glass each slot is shown. A slot that a layout lacks is left out, whole. */
#pragma once

/* 1 where the firmware, or the packer, is built for a language other than English. */
#ifndef TRANSLATED
#define TRANSLATED 0
#endif

/* clang-format off */
#define EACH_SLOT(SLOT) \
    /* Headings. A legend may follow one of these on the same turn. */ \
    SLOT(TITLE) \
    SLOT(QUESTION) \
    SLOT(INSTRUCTION)  /* a question that may take several lines */ \
    SLOT(AGAIN)        /* the ending's question */ \
    SLOT(ENTRY)        /* what is being typed */ \
    /* The body of a page. */ \
    SLOT(TEXT)         /* sentences, which start on a line of their own */ \
    SLOT(DETAIL)       /* a fact in one line */ \
    SLOT(STATUS)       /* one that takes turns with the legend */ \
    SLOT(TABLE)        /* a line of the scores */ \
    SLOT(FILL)         /* the whole glass */ \
    SLOT(BYLINE) \
    SLOT(OUTLOOK)      /* whether the hint sees a win */ \
    SLOT(PAIRING)      /* whether the groups pair up */ \
    SLOT(ODD)          /* the hint's odd places, for an LCD with no room to mark them */ \
    SLOT(LETTERS_1)    /* which key has which letters */ \
    SLOT(LETTERS_2) \
    SLOT(LETTERS_3) \
    SLOT(TIP) \
    /* An ending. */ \
    SLOT(VERDICT) \
    SLOT(HEADLINE)     /* in the place of the listing's verdict */ \
    SLOT(RECAP)        /* the verdict and the question together, for an LCD of two lines */ \
    SLOT(CHEER) \
    SLOT(SCORE_1) \
    SLOT(SCORE_2) \
    SLOT(TALLY)        /* both scores in one */ \
    /* Round a board. */ \
    SLOT(INTRO)        /* before the first move, for an LCD with no room for news */ \
    SLOT(ASIDE)        /* shown only while it fits beside the prompt */ \
    SLOT(BATTERY) \
    SLOT(LIMIT) \
    SLOT(WIDE_PROMPT)  /* on boards that always leave it a whole line */ \
    SLOT(PROMPT) \
    SLOT(TAKER)        /* with five buttons: who is picking a move, */ \
    SLOT(PICKED)       /* and the objects that it would take */ \
    SLOT(RULE) \
    SLOT(FACE)         /* the rule, where there is no room for words */ \
    SLOT(NEWS) \
    /* These have the same place in the display file on every LCD: see place.h. */ \
    SLOT(ROWS) \
    SLOT(BANNER) \
    SLOT(MARKS) \
    SLOT(CREDIT) \
    SLOT(ASK_NAME_1) \
    SLOT(ASK_NAME_2) \
    SLOT(LISTING_TURN) \
    SLOT(LISTING_PROMPT) \
    /* Legends, which name a key. */ \
    SLOT(CHOICE)       /* in a menu */ \
    SLOT(ANSWER)       /* to a question of yes or no */ \
    SLOT(ACCEPT)       /* what has been typed */ \
    SLOT(ENTER)        /* the same, for a move */ \
    SLOT(SWAP) \
    SLOT(OFFER)        /* beside a board */ \
    SLOT(MORE)         /* the least way to say that # has more */ \
    SLOT(NEW_RULE)     /* in the place of the hint's marks */ \
    SLOT(KEYS) \
    SLOT(SIDE_KEYS)    /* these three fit beside a picture */ \
    SLOT(SHORT_KEYS) \
    SLOT(BACK)
/* clang-format on */

#define SLOT_CONSTANT(name) SLOT_##name,
enum slot { SLOT_NONE, EACH_SLOT(SLOT_CONSTANT) SLOT_COUNT };

#define FIRST_FIXED_WORDS SLOT_CREDIT /* the fixed slots before it hold pictures */
#define LAST_MESSAGE_SLOT SLOT_LISTING_PROMPT
#define LAST_LEGEND_SLOT  SLOT_BACK

#define SLOT_IS_HEADING(slot) ((slot) <= SLOT_ENTRY)
#define SLOT_IS_FIXED(slot)   ((slot) >= SLOT_ROWS && (slot) <= LAST_MESSAGE_SLOT)
#define SLOT_IS_LISTING(slot) ((slot) >= FIRST_FIXED_WORDS && (slot) <= LAST_MESSAGE_SLOT)
#define SLOT_IS_LEGEND(slot)  ((slot) > LAST_MESSAGE_SLOT)
