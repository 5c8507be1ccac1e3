/* Usage: bootloader_rig BOOTLOADER.hex OLD_IMAGE.hex EEPROM_FILE COMMAND...
 *
 * Runs the command with PORT naming a pty, on whose other end is an Uno with that bootloader. Then
 * lets the board start, prints its LCD, and ends with the command's status.
 *
 * With UNPLUG_AFTER set, the cable is pulled once the board has sent that many bytes. */
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "assembly/handling.h"

#include <avr_uart.h> /* needs sim_avr.h first */

enum { UCSR0A = 0xC0, UCSR0B = 0xC1, UBRR0L = 0xC4, U2X0 = 0x02 };
enum { OLD_BOOT_START = 0x7800, OPTIBOOT_START = 0x7E00 };

static struct unit *unit;
static int pty;
static unsigned long bytes_sent;
static bool uart_full;

static void on_output(avr_irq_t *irq, uint32_t value, void *context) {
    (void)irq, (void)context;
    bytes_sent += write(pty, (uint8_t[]){(uint8_t)value}, 1) == 1;
}

static void on_flow(avr_irq_t *irq, uint32_t value, void *context) {
    (void)context;
    if (value != 0) {
        uart_full = irq->irq == UART_IRQ_OUT_XOFF;
    }
}

static avr_irq_t *uart_irq(int which) {
    return avr_io_getirq(unit->chip.avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

/* A pty carries bytes at any speed, so the two ends' settings are compared here. */
static bool speeds_agree(void) {
    const uint8_t *io = unit->chip.avr->data;
    const unsigned ours = 16000000U / ((io[UCSR0A] & U2X0) != 0 ? 8 : 16) / (io[UBRR0L] + 1U);
    struct termios settings;
    tcgetattr(pty, &settings);
    const speed_t speed = cfgetospeed(&settings);
    const unsigned theirs = speed == B115200 ? 115200 : speed == B57600 ? 57600 : 0;
    return ours > theirs * 96 / 100 && ours < theirs * 104 / 100;
}

/* Simulated time passes only while there is something to answer, so a busy host changes nothing. */
static void exchange(const uint8_t *bytes, size_t count) {
    const unsigned long sent_before = bytes_sent;
    for (size_t i = 0; i < count && speeds_agree(); i++) {
        for (unsigned ms = 0; uart_full && ms < 1000; ms++) {
            unit_run(unit, MS);
        }
        avr_raise_irq(uart_irq(UART_IRQ_INPUT), bytes[i]);
    }
    for (unsigned ms = 0; bytes_sent == sent_before && ms < 300; ms++) {
        unit_run(unit, MS);
    }
    for (unsigned long sent = sent_before; sent != bytes_sent;) {
        sent = bytes_sent;
        unit_run(unit, 2 * MS);
    }
}

/* A pty has no DTR. Instead, the first byte after the port is opened resets the board. */
static int serve(pid_t command) {
    const char *unplug_after = getenv("UNPLUG_AFTER");
    const unsigned long most_sent = unplug_after ? strtoul(unplug_after, NULL, 10) : ULONG_MAX;
    bool port_open = false;
    int status = 0;
    while (waitpid(command, &status, WNOHANG) == 0) {
        if (bytes_sent >= most_sent && pty >= 0) {
            close(pty);
            pty = -1;
        }
        struct pollfd wanted = {.fd = pty, .events = POLLIN};
        uint8_t bytes[512];
        const ssize_t count = poll(&wanted, 1, 20) > 0 ? read(pty, bytes, sizeof bytes) : 0;
        if (count < 0) {
            port_open = false;
            poll(NULL, 0, 1);
        } else if (count > 0) {
            if (!port_open || unit->chip.avr->pc < unit->chip.bootloader_start) {
                unit_reset(unit);
                unit_run(unit, 5 * MS);
                port_open = true;
            }
            exchange(bytes, (size_t)count);
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}

static bool build_board(char **paths) {
    static struct image bootloader;
    static struct image image;
    struct problem problem = {0};
    if (!image_load(&bootloader, paths[0], &problem) || !image_load(&image, paths[1], &problem)) {
        puts(problem.text);
        return false;
    }
    const uint32_t start =
        bootloader.flash[OLD_BOOT_START] != 0xFF ? OLD_BOOT_START : OPTIBOOT_START;
    memcpy(image.flash + start, bootloader.flash + start, FLASH_SIZE - start);
    unit = unit_new(&image, (struct unit_kind){.board = BOARD_UNO, .i2c_address = 0x27});
    unit->chip.bootloader_start = start;
    FILE *eeprom = fopen(paths[2], "rb");
    if (eeprom == NULL) {
        return false;
    }
    const bool whole = fread(unit->chip.eeprom.bytes, 1, EEPROM_SIZE, eeprom) == EEPROM_SIZE;
    fclose(eeprom);
    unit_power_on(unit);
    avr_ioctl(unit->chip.avr, AVR_IOCTL_UART_SET_FLAGS('0'), &(uint32_t){0});
    avr_irq_register_notify(uart_irq(UART_IRQ_OUTPUT), on_output, NULL);
    avr_irq_register_notify(uart_irq(UART_IRQ_OUT_XON), on_flow, NULL);
    avr_irq_register_notify(uart_irq(UART_IRQ_OUT_XOFF), on_flow, NULL);
    return whole;
}

int main(int argc, char **argv) {
    pty = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (argc < 5 || pty < 0 || unlockpt(pty) != 0 || !build_board(argv + 1)) {
        return EXIT_FAILURE;
    }
    setenv("PORT", ptsname(pty), 1);
    const pid_t command = fork();
    if (command == 0) {
        execvp(argv[4], argv + 4);
        _exit(EXIT_FAILURE);
    }
    const int status = serve(command);
    unit_run(unit, 4000 * MS); /* the bootloader gives up waiting, and starts the image */
    struct glass glass;
    glass_read(&unit->lcd, &glass);
    for (unsigned row = 0; row < GLASS_ROWS; row++) {
        printf("LCD |%s|\n", glass.text[row]);
    }
    if (unit->chip.avr->data[UCSR0B] != 0) {
        problem_note(&unit->problem, "the UART was left on");
    }
    puts(unit->problem.text);
    const bool may_be_half_written = getenv("UNPLUG_AFTER") != NULL; /* and so may do anything */
    return problem_found(&unit->problem) && !may_be_half_written ? EXIT_FAILURE : status;
}
