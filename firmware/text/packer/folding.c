#include "text/packer/folding.h"

#include <ctype.h>
#include <string.h>

#include "text/packer/encoding.h"
#include "zx81/charset.h"

/* What languages agree on. They differ over ä, ö, ü, å and ñ, so those are each language's to say.
 * NIM 2K itself writes an apostrophe as ". */
static const char usual[] = "áàâÁÀÂ=A éèêëÉÈÊË=E íìîïÍÌÎÏ=I óòôÓÒÔ=O úùûÚÙÛ=U ýÝ=Y çÇ=C œŒ=OE "
                            "ßẞ=SS ¿¡= !=. …=... –—=- ×=X '‘’‚“”„«»=\"";

static const char no_break_space[] = "\xC2\xA0";

size_t folding_character_length(const char *text) {
    size_t length = 1;
    while ((text[length] & 0xC0) == 0x80) {
        length++;
    }
    return length;
}

static const char *next_custom(const char *custom) {
    custom += strcspn(custom, " ");
    return custom + strspn(custom, " ");
}

const char *folding_check_customs(const char *customs) {
    for (const char *custom = customs; *custom != '\0'; custom = next_custom(custom)) {
        const char *sign = custom + strcspn(custom, "= ");
        if (sign == custom || *sign != '=' || strcspn(sign + 1, " ") > FOLDING_MOST_GROWTH) {
            return custom;
        }
    }
    return NULL;
}

/* What the character becomes, which ends at a space or at the end; or NULL. */
static const char *look_up(const char *customs, const char *character, size_t length) {
    for (const char *custom = customs; *custom != '\0'; custom = next_custom(custom)) {
        const char *sign = custom + strcspn(custom, "=");
        for (const char *from = custom; from < sign; from += folding_character_length(from)) {
            if (strncmp(from, character, length) == 0) {
                return sign + 1;
            }
        }
    }
    return NULL;
}

/* The bytes at the start of the text that need no folding. */
static size_t plain_length(const char *text) {
    if (*text == '{' && strchr(text, '}') != NULL) {
        return strcspn(text, "}") + 1;
    }
    if (strncmp(text, SINGULAR_MARK, strlen(SINGULAR_MARK)) == 0) {
        return strlen(SINGULAR_MARK);
    }
    if (strchr("\n|", *text) != NULL || charset_from_ascii(*text) != ZX_NEWLINE) {
        return 1;
    }
    return encoding_shape_at(text);
}

const char *fold(char *folded, const char *text, const char *customs) {
    while (*text != '\0') {
        const size_t plain = plain_length(text);
        const size_t length = plain != 0 ? plain : folding_character_length(text);
        const char *own = look_up(customs, text, length);
        const char *becomes = own != NULL ? own : look_up(usual, text, length);
        if (plain != 0) {
            folded = stpncpy(folded, text, plain);
        } else if (becomes != NULL) {
            for (; *becomes != ' ' && *becomes != '\0'; becomes++) {
                *folded++ = (char)toupper((unsigned char)*becomes);
            }
        } else if (islower((unsigned char)*text)) {
            *folded++ = (char)toupper((unsigned char)*text);
        } else if (strncmp(text, no_break_space, length) == 0) {
            *folded++ = ' ';
        } else {
            return text;
        }
        text += length;
    }
    *folded = '\0';
    return NULL;
}
