/* Usage: pseudo TEMPLATE
 *
 * Prints a language in which each message is as long as it may be: the English, filled out with =
 * to the edges of each of its rooms. It knows only what the template's comments tell a translator.
 */
#include <gettext-po.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROOMS = 32, LONGEST_LINE = 23 };

struct room {
    long width, height, last_width;
    bool at_shortest;
};

/* Such as "Room on the 16x2: 14 x 1; on some screens 16 x 2 (14 on the last line)". */
static size_t read_rooms(const char *comments, struct room *rooms) {
    size_t count = 0;
    for (const char *line = comments; (line = strstr(line, "Room on the ")) != NULL; line++) {
        const char *end = line + strcspn(line, "\n");
        const char *shortest = strstr(line, "shortest");
        for (const char *by = line; (by = strstr(by, " x ")) != NULL && by < end; by++) {
            char *rest = NULL;
            struct room *room = &rooms[count++];
            room->width = strtol(by - 2, NULL, 10);
            room->height = strtol(by + strlen(" x "), &rest, 10);
            room->last_width =
                strncmp(rest, " (", 2) == 0 ? strtol(rest + 2, NULL, 10) : room->width;
            room->at_shortest = shortest != NULL && shortest < end;
        }
    }
    return count;
}

static long size_of(const struct room *room) {
    return ((room->width * 8 + room->height) * 32 + room->last_width) * 2 + room->at_shortest;
}

static int larger_first(const void *a, const void *b) {
    return (int)(size_of(b) - size_of(a));
}

/* Such as "{name} is a player's name: 0 to 7 wide". */
static long placeholder_width(const char *comments, const char *text, bool at_shortest) {
    char start[40];
    snprintf(start, sizeof start, "\n%.*s is ", (int)strcspn(text, "}") + 1, text);
    const char *line = strstr(comments, start);
    const char *widths = line != NULL ? strchr(line, ':') : NULL;
    if (widths == NULL) {
        fprintf(stderr, "No comment explains the placeholder at %s\n", text);
        exit(EXIT_FAILURE);
    }
    char *rest = NULL;
    const long least = strtol(widths + 1, &rest, 10);
    return at_shortest || strncmp(rest, " to ", 4) != 0 ? least : strtol(rest + 4, NULL, 10);
}

static long width_of(const char *comments, const char *line, bool at_shortest) {
    long width = 0;
    for (; *line != '\0'; line++) {
        if (*line == '{') {
            width += placeholder_width(comments, line, at_shortest);
            line += strcspn(line, "}");
        } else {
            width += (*line & 0xC0) != 0x80;
        }
    }
    return width;
}

/* A cursor stays at the end of its line, and a blank stays after the hint's marks. */
static void print_line(FILE *out, const char *comments, const char *line, const struct room *room,
                       long place) {
    static const char filling[] = "================================";
    const long width = place == room->height ? room->last_width : room->width;
    const long spare = width - width_of(comments, line, room->at_shortest);
    const long most = LONGEST_LINE - width_of(comments, line, false);
    const int length = (int)(spare < most ? spare : most);
    if (strstr(line, "}_") != NULL || strstr(line, "{cursor}") != NULL) {
        fprintf(out, "%.*s%s", length, filling, line);
    } else if (strcmp(line, "{bits}") == 0 && length != 0) {
        fprintf(out, "%s %.*s", line, length - 1, filling);
    } else {
        fprintf(out, "%s%.*s", line, length, filling);
    }
}

static void print_form(FILE *out, const char *comments, const char *english,
                       const struct room *room) {
    char text[512];
    snprintf(text, sizeof text, "%s\n", english); /* so that every turn ends with an empty line */
    char *rest = text;
    long place = 0;
    for (const char *line = NULL; (line = strsep(&rest, "\n")) != NULL;) {
        if (*line != '\0') {
            fputs(place != 0 ? "\n" : "", out);
            print_line(out, comments, line, room, ++place);
            continue;
        }
        while (place < room->height) {
            fputc('\n', out);
            print_line(out, comments, "", room, ++place);
        }
        fputs(rest != NULL ? "\n\n" : "", out);
        place = 0;
    }
}

static void translate(po_message_t message) {
    const char *comments = po_message_extracted_comments(message);
    struct room rooms[MOST_ROOMS];
    const size_t count = read_rooms(comments, rooms);
    qsort(rooms, count, sizeof *rooms, larger_first);
    char text[4096] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    for (size_t n = 0; n < count; n++) {
        if (n == 0 || size_of(&rooms[n]) != size_of(&rooms[n - 1])) {
            fputs(n != 0 ? "|" : "", out);
            print_form(out, comments, po_message_msgid(message), &rooms[n]);
        }
    }
    fclose(out);
    po_message_set_msgstr(message, count != 0 ? text : po_message_msgid(message));
}

int main(int argc, char **argv) {
    static const struct po_xerror_handler no_handler; /* the packer has just written the template */
    po_file_t file = argc == 2 ? po_file_read(argv[1], &no_handler) : NULL;
    if (file == NULL) {
        fputs("Usage: pseudo TEMPLATE\n", stderr);
        return EXIT_FAILURE;
    }
    po_message_iterator_t iterator = po_message_iterator(file, NULL);
    for (po_message_t message; (message = po_next_message(iterator)) != NULL;) {
        if (po_message_msgctxt(message) != NULL) {
            translate(message);
        }
    }
    po_message_iterator_free(iterator);
    return po_file_write(file, "-", &no_handler) != NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
