#include "front/files/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static struct protected_file {
    dev_t device;
    ino_t inode;
    const char *role;
} * protected_files;
static size_t protected_count;

void output_protect(const char *path, const char *role) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        protected_files =
            must_have(reallocarray(protected_files, protected_count + 1, sizeof *protected_files));
        protected_files[protected_count++] =
            (struct protected_file){status.st_dev, status.st_ino, role};
    }
}

static bool is_named_as_input(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && (strcasecmp(dot, ".nim") == 0 || strcasecmp(dot, ".hex") == 0 ||
                           strcasecmp(dot, ".elf") == 0);
}

bool output_allowed(const char *path, struct problem *problem) {
    struct stat status;
    char real[PATH_MAX];
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true; /* there is nothing to lose, and opening it will tell the rest */
    }
    for (size_t i = 0; i < protected_count; i++) {
        if (protected_files[i].device == status.st_dev &&
            protected_files[i].inode == status.st_ino) {
            return problem_note(problem, "will not write over %s, which is %s", path,
                                protected_files[i].role);
        }
    }
    if (is_named_as_input(path) || (realpath(path, real) != NULL && is_named_as_input(real))) {
        return problem_note(problem,
                            "will not write over %s, which looks like a script or an "
                            "image. Is a file's name missing?",
                            path);
    }
    /* The system would let root write it. */
    return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0 ||
           problem_note(problem, "cannot write %s: it is read-only", path);
}

/* True too if there is no such file, or nothing in it. */
static bool first_line_has(const char *path, const char *const *signs) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    if (file == NULL) {
        return true;
    }
    char line[40];
    bool found = fgets(line, sizeof line, file) == NULL;
    for (; !found && *signs != NULL; signs++) {
        found = strstr(line, *signs) != NULL;
    }
    fclose(file);
    return found;
}

bool output_may_replace(const char *path, const char *const *signs, const char *kind,
                        struct problem *problem) {
    return output_allowed(path, problem) &&
           (first_line_has(path, signs) ||
            problem_note(problem,
                         "will not write over %s, which is not %s. Is a file's name missing?", path,
                         kind));
}

static bool note_failure(const char *path, struct problem *problem) {
    return problem_note(problem, "cannot write %s: %s", path, strerror(errno));
}

FILE *output_create(const char *path, struct problem *problem) {
    FILE *file = output_allowed(path, problem) ? fopen(path, "w") : NULL;
    if (file == NULL) {
        note_failure(path, problem);
    }
    return file;
}

void output_remove(const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real) != NULL) {
        unlink(real);
    }
}

/* The room is claimed before the first byte is changed. */
static bool overwrite(int file, const uint8_t *bytes, size_t size) {
    struct stat status;
    const bool regular = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    errno = regular ? posix_fallocate(file, 0, (off_t)size) : 0;
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG) {
        return false;
    }
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(file, bytes + done, size - done);
        if (written <= 0) {
            return false;
        }
        done += (size_t)written;
    }
    return !regular || ftruncate(file, (off_t)size) == 0;
}

bool output_save(const char *path, const void *bytes, size_t size, struct problem *problem) {
    const bool is_new = access(path, F_OK) != 0;
    const int file = output_allowed(path, problem) ? open(path, O_WRONLY | O_CREAT, 0666) : -1;
    if (file < 0) {
        return note_failure(path, problem);
    }
    bool saved = overwrite(file, bytes, size) || note_failure(path, problem);
    saved = (close(file) == 0 || note_failure(path, problem)) && saved;
    if (!saved && is_new) {
        output_remove(path);
    }
    return saved;
}

bool output_flush(FILE *file, const char *name, struct problem *problem) {
    errno = EIO; /* for a failure that is long past */
    return (fflush(file) == 0 && !ferror(file)) || note_failure(name, problem);
}

bool output_close(FILE *file, const char *name, struct problem *problem) {
    if (file == NULL) {
        return true;
    }
    const bool flushed = output_flush(file, name, problem);
    return (fclose(file) == 0 || problem_note(problem, "cannot finish %s", name)) && flushed;
}
