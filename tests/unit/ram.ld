/* Gathers the firmware's variables into one section, so that a test can reset them. Those that a
 * drawing may change lie between two marks. */
SECTIONS {
    firmware_ram : {
        *(.data.[a-z_]*)
        . = ALIGN(8);
        view_start = .;
        */view/*.o(.bss.*) */zx81/*.o(.bss.*) */text/text.o(.bss.*)
        */widgets/choices.o(.bss.*) */screens/screen.o(.bss.*)
        . = ALIGN(8);
        view_end = .;
        *(.bss.*)
    }
}
