#include "front/files/eeprom_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "front/files/output.h"
#include "inspect/saves.h"
#include "loader/hex.h"

static bool note_failure(const struct eeprom_file *file, struct problem *problem) {
    return problem_note(problem, "cannot write %s: %s", file->path, strerror(errno));
}

/* The lock ends with the process, however that ends. A disc that has no locks is used without. */
static bool take(struct eeprom_file *file, struct problem *problem) {
    file->descriptor = open(file->path, O_RDWR | O_CREAT, 0666);
    if (file->descriptor < 0) {
        return note_failure(file, problem);
    }
    return flock(file->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           problem_note(problem,
                        "another nimsim is keeping its game in %s. Quit that one, or give "
                        "this one another file with --eeprom FILE.",
                        file->path);
}

static bool write_out(const struct eeprom_file *file, const struct unit *unit,
                      struct problem *problem) {
    errno = ENOSPC; /* a short write gives no reason */
    return (pwrite(file->descriptor, unit->chip.eeprom.bytes, EEPROM_SIZE, 0) == EEPROM_SIZE &&
            fsync(file->descriptor) == 0) ||
           note_failure(file, problem);
}

static bool make_new(struct eeprom_file *file, const struct unit *unit, struct problem *problem) {
    if (!take(file, problem)) {
        return false;
    }
    if (!write_out(file, unit, problem)) {
        output_remove(file->path);
        return false;
    }
    return true;
}

static bool is_in_hex(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    const bool found = hex_begins(file);
    fclose(file);
    return found;
}

static bool is_blank(const uint8_t *bytes) {
    return bytes[0] == 0xFF && memcmp(bytes, bytes + 1, EEPROM_SIZE - 1) == 0;
}

static bool holds_just(const char *path, const uint8_t *bytes) {
    struct stat status;
    const bool could = lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_nlink == 1 && status.st_size == EEPROM_SIZE;
    FILE *file = could ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    uint8_t held[EEPROM_SIZE];
    const bool same =
        fread(held, sizeof held, 1, file) == 1 && memcmp(held, bytes, sizeof held) == 0;
    fclose(file);
    return same;
}

/* The copy is FILE.bak, or else FILE.bak2 and so on. An earlier one with these bytes will do. */
static bool keep_copy(const char *path, mode_t mode, const uint8_t *bytes,
                      struct problem *problem) {
    char copy[PATH_MAX + 16];
    snprintf(copy, sizeof copy, "%s.bak", path);
    for (unsigned number = 2; lstat(copy, &(struct stat){0}) == 0 && !holds_just(copy, bytes);
         number++) {
        snprintf(copy, sizeof copy, "%s.bak%u", path, number);
    }
    struct problem why = {0};
    const mode_t usual_mask = umask(~mode & 0777); /* what was private stays so */
    const bool kept = holds_just(copy, bytes) || output_save(copy, bytes, EEPROM_SIZE, &why);
    umask(usual_mask);
    if (!kept) {
        return problem_note(problem,
                            "%s holds no save, and has been left as it is for want of a copy: %s",
                            path, why.text);
    }
    output_protect(copy, "the copy of the EEPROM file");
    fprintf(stderr, "nimsim: %s holds no save and is not blank, so a copy is kept as %s\n", path,
            copy);
    return true;
}

bool eeprom_file_open(struct eeprom_file *file, const char *path, struct unit *unit,
                      struct problem *problem) {
    *file = (struct eeprom_file){path, -1};
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? make_new(file, unit, problem)
                               : problem_note(problem, "cannot read %s: %s", path, strerror(errno));
    }
    if (S_ISREG(status.st_mode) && is_in_hex(path)) {
        return problem_note(problem,
                            "%s is in Intel hex, and has been left as it is. For a raw dump, give "
                            "avrdude -U eeprom:r:FILE:r, or convert this one with objcopy -I "
                            "ihex -O binary --gap-fill 0xFF --pad-to %d HEX_FILE FILE",
                            path, EEPROM_SIZE);
    }
    if (!S_ISREG(status.st_mode) || status.st_size != EEPROM_SIZE) {
        return problem_note(problem,
                            "%s is not an EEPROM image, which is a file of exactly %d "
                            "bytes. It has been left as it is.",
                            path, EEPROM_SIZE);
    }
    if (!output_allowed(path, problem) || !take(file, problem)) {
        return false;
    }
    uint8_t *bytes = unit->chip.eeprom.bytes;
    if (read(file->descriptor, bytes, EEPROM_SIZE) != EEPROM_SIZE) {
        return problem_note(problem, "cannot read all of %s", path);
    }
    if (!is_blank(bytes) && !saves_found_in(bytes) &&
        !keep_copy(path, status.st_mode, bytes, problem)) {
        return false;
    }
    return write_out(file, unit, problem); /* to find out now, not after a game, if it fails */
}

bool eeprom_file_save(struct eeprom_file *file, const struct unit *unit, struct problem *problem) {
    struct stat held;
    struct stat named;
    if (stat(file->path, &named) != 0) {
        close(file->descriptor); /* it has been deleted or moved */
        return make_new(file, unit, problem);
    }
    if (fstat(file->descriptor, &held) != 0 || held.st_dev != named.st_dev ||
        held.st_ino != named.st_ino) {
        return problem_note(problem, "%s has been replaced, so this game was not saved over it",
                            file->path);
    }
    return write_out(file, unit, problem);
}

const char *eeprom_file_for_play(const char *board, struct problem *problem) {
    static char path[PATH_MAX];
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state != NULL && state[0] == '/') {
        snprintf(path, sizeof path, "%s/nimsim/%s.eeprom", state, board);
    } else if (home != NULL && home[0] != '\0') {
        snprintf(path, sizeof path, "%s/.local/state/nimsim/%s.eeprom", home, board);
    } else {
        problem_note(problem,
                     "nowhere to keep the game: set XDG_STATE_HOME, or give --eeprom FILE");
        return NULL;
    }
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) {
            problem_note(problem, "cannot make the folder %s: %s", path, strerror(errno));
            return NULL;
        }
        *slash = '/';
    }
    return path;
}
