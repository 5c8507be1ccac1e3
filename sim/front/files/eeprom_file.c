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

bool eeprom_file_open(struct eeprom_file *file, const char *path, struct unit *unit,
                      struct problem *problem) {
    *file = (struct eeprom_file){path, -1};
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? make_new(file, unit, problem)
                               : problem_note(problem, "cannot read %s: %s", path, strerror(errno));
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
    if (read(file->descriptor, unit->chip.eeprom.bytes, EEPROM_SIZE) != EEPROM_SIZE) {
        return problem_note(problem, "cannot read all of %s", path);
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
