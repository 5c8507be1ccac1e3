#include "front/files/signals.h"

#include <signal.h>

#include "base/base.h"

static volatile sig_atomic_t asked_to_end;

static void on_signal(int number) {
    asked_to_end = number;
}

void signals_catch(void) {
    static const int ending[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    const bool under_nohup = signal(SIGHUP, SIG_IGN) == SIG_IGN;
    for (size_t i = 0; i < COUNT_OF(ending); i++) {
        if (ending[i] != SIGHUP || !under_nohup) {
            sigaction(ending[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        }
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool signals_ask_to_end(void) {
    return asked_to_end != 0;
}
