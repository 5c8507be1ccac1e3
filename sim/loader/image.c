#include "loader/image.h"

#include <ctype.h>
#include <errno.h>
#include <gelf.h>
#include <stdio.h>
#include <string.h>

#include "loader/hex.h"

/* The linker's addresses: flash, then RAM, then the EEPROM, fuses, lock bits and signatures. */
enum { DATA_SPACE = 0x800000, END_OF_SPACES = 0x860000 };

static void copy_name(struct symbol *symbol, const char *name) {
    size_t length = 0;
    for (;
         length + 1 < sizeof symbol->name && isgraph((uint8_t)name[length]) && name[length] != '.';
         length++) {
        symbol->name[length] = name[length];
    }
    symbol->name[length] = '\0';
}

static bool lies_within(uint64_t start, uint64_t size, uint64_t first, uint64_t end) {
    return start >= first && start <= end && size <= end - start;
}

static void read_symbols(struct image *image, Elf *elf, Elf_Scn *section, const GElf_Shdr *header) {
    Elf_Data *table = elf_getdata(section, NULL);
    GElf_Sym entry;
    for (int i = 0; image->symbol_count < MAX_SYMBOLS && gelf_getsym(table, i, &entry) != NULL;
         i++) {
        const char *name = elf_strptr(elf, header->sh_link, entry.st_name);
        const bool in_ram =
            lies_within(entry.st_value, entry.st_size, DATA_SPACE, DATA_SPACE + RAM_END);
        if (name != NULL && entry.st_size != 0 &&
            (in_ram || lies_within(entry.st_value, entry.st_size, 0, FLASH_SIZE))) {
            struct symbol *symbol = &image->symbols[image->symbol_count++];
            copy_name(symbol, name);
            symbol->in_ram = in_ram;
            symbol->is_function = !in_ram && GELF_ST_TYPE(entry.st_info) == STT_FUNC;
            symbol->address = (uint32_t)(entry.st_value % DATA_SPACE);
            symbol->size = (uint32_t)entry.st_size;
        }
    }
}

static bool read_program(struct image *image, Elf *elf, FILE *file) {
    GElf_Ehdr header;
    bool has_program = false;
    if (gelf_getehdr(elf, &header) == NULL || header.e_machine != EM_AVR) {
        return false;
    }
    for (int i = 0; i < header.e_phnum; i++) {
        GElf_Phdr part;
        if (gelf_getphdr(elf, i, &part) == NULL) {
            return false;
        }
        if (part.p_type != PT_LOAD || part.p_filesz == 0 ||
            lies_within(part.p_paddr, part.p_filesz, DATA_SPACE, END_OF_SPACES)) {
            continue;
        }
        if (!lies_within(part.p_paddr, part.p_filesz, 0, FLASH_SIZE) ||
            fseek(file, (long)part.p_offset, SEEK_SET) != 0 ||
            fread(image->flash + part.p_paddr, 1, part.p_filesz, file) != part.p_filesz) {
            return false;
        }
        has_program = true;
    }
    return has_program;
}

static bool read_elf(struct image *image, FILE *file, const char *path) {
    snprintf(image->elf_path, sizeof image->elf_path, "%s", path);
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(fileno(file), ELF_C_READ, NULL);
    const bool good = gelf_getclass(elf) == ELFCLASS32 && read_program(image, elf, file);
    for (Elf_Scn *section = NULL; good && (section = elf_nextscn(elf, section)) != NULL;) {
        GElf_Shdr section_header;
        if (gelf_getshdr(section, &section_header) != NULL &&
            section_header.sh_type == SHT_SYMTAB) {
            read_symbols(image, elf, section, &section_header);
        }
    }
    elf_end(elf);
    return good;
}

static void erase(struct image *image) {
    memset(image->flash, 0xFF, FLASH_SIZE);
    image->symbol_count = 0;
    image->elf_path[0] = '\0';
}

static void borrow_symbols(struct image *image, const char *hex_path) {
    const char *dot = strrchr(hex_path, '.');
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s.elf", dot != NULL ? (int)(dot - hex_path) : PATH_MAX,
             hex_path);
    FILE *file = fopen(path, "rb");
    if (file != NULL) {
        static struct image twin;
        erase(&twin);
        if (read_elf(&twin, file, path) && memcmp(twin.flash, image->flash, FLASH_SIZE) == 0) {
            *image = twin;
        }
        fclose(file);
    }
}

bool image_load(struct image *image, const char *path, struct problem *problem) {
    erase(image);
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return problem_note(problem, "cannot read the image %s: %s", path, strerror(errno));
    }
    bool loaded = false;
    const int first = fgetc(file);
    if (ferror(file)) {
        problem_note(problem, "cannot read the image %s: %s", path, strerror(errno));
    } else if (first == ELFMAG0) {
        loaded = read_elf(image, file, path) ||
                 problem_note(problem, "%s is not an ELF file for this chip, or is damaged", path);
    } else {
        ungetc(first, file);
        loaded = hex_read(file, path, image->flash, problem);
        borrow_symbols(image, path);
    }
    fclose(file);
    return loaded;
}

const struct symbol *image_symbol(const struct image *image, const char *name) {
    for (size_t i = 0; i < image->symbol_count; i++) {
        if (strcmp(image->symbols[i].name, name) == 0) {
            return &image->symbols[i];
        }
    }
    return NULL;
}
