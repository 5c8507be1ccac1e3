#include "chip/gdb.h"

#include <errno.h>
#include <netinet/in.h>
#include <signal.h>
#include <sim_gdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WAIT_US = 50000 };

/* The stub chatters on standard output, over a script's output or the panel. Returns the real one.
 */
static FILE *silence_output(void) {
    static FILE *nowhere;
    if (nowhere == NULL) {
        nowhere = fopencookie(NULL, "w", (cookie_io_functions_t){0});
    }
    FILE *real = stdout;
    stdout = nowhere != NULL ? nowhere : real;
    return real;
}

/* Why the stub's socket could not be bound, or 0. */
static int bind_error;

/* The stub asks for every interface, and has no way to be told otherwise. So this takes the C
 * library's place for the whole program, and binds to the loopback alone. */
int bind_to_loopback(int descriptor, const struct sockaddr *address,
                     socklen_t size) __asm__("bind");

__attribute__((used)) int bind_to_loopback(int descriptor, const struct sockaddr *address,
                                           socklen_t size) {
    struct sockaddr_in local;
    if (address->sa_family == AF_INET && size == sizeof local) {
        memcpy(&local, address, sizeof local);
        local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        address = (const struct sockaddr *)&local;
    }
    const int result = (int)syscall(SYS_bind, descriptor, address, size);
    bind_error = result == 0 ? 0 : errno;
    return result;
}

bool chip_serve_gdb(struct chip *chip, uint16_t port) {
    chip->avr->gdb_port = port;
    FILE *real = silence_output();
    const bool started = avr_gdb_init(chip->avr) == 0;
    stdout = real;
    if (started) {
        chip->avr->state = cpu_Stopped;
    } else if (bind_error != 0) {
        errno = bind_error;
    }
    return started;
}

void gdb_end(struct chip *chip) {
    avr_deinit_gdb(chip->avr);
    chip->avr->state = cpu_Running;
}

static bool obey_gdb(struct chip *chip, bool (*execute)(struct chip *, uint64_t),
                     uint64_t last_cycle) {
    avr_t *avr = chip->avr;
    for (bool more = true; more;) {
        avr_gdb_processor(avr, avr->state == cpu_Stopped ? WAIT_US : 0);
        if (avr->state == cpu_Stopped) {
            return false;
        }
        if (avr->pc >= FLASH_SIZE) {
            return problem_note(chip->problem, "gdb sent the program outside flash");
        }
        /* A step, or a Ctrl-C, is reported after one instruction. */
        const bool stops_next = avr->state != cpu_Running;
        avr->state = cpu_Running;
        more = execute(chip, last_cycle);
        if (stops_next) {
            avr->state = cpu_StepDone;
        }
    }
    return true;
}

bool gdb_run(struct chip *chip, bool (*execute)(struct chip *chip, uint64_t last_cycle),
             uint64_t last_cycle) {
    /* The stub takes a select() that a signal has cut short for a caller, and waits for ever. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    FILE *real = silence_output();
    const bool ran = obey_gdb(chip, execute, last_cycle);
    stdout = real;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ran;
}
