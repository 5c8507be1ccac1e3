# nimsim. All but its front end is also a library for the tests.

SIM_SOURCES := $(filter-out sim/front/% sim/web/%,$(wildcard sim/*/*.c))
FRONT_SOURCES := $(wildcard sim/front/*.c sim/front/*/*.c)
SIM_OBJECTS := $(SIM_SOURCES:%.c=$(BUILD)/host/%.o)

SIMAVR_INCLUDE ?= /usr/include/simavr
SIM_FLAGS := -std=gnu11 -D_GNU_SOURCE -Isim -Iboard -isystem $(SIMAVR_INCLUDE) -DVERSION='"$(VERSION)"'
SIM_LIBS := -lsimavr -lelf -lm
CFLAGS ?= -O2 -g -flto=auto
ifneq ($(DEBUGGING),)
CFLAGS := -O0 -g3
endif

nimsim: $(NIMSIM) ## build the simulator, build/nimsim

$(NIMSIM): $(SIM_OBJECTS) $(FRONT_SOURCES:%.c=$(BUILD)/host/%.o)
	@echo 'LINK    $@'
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(SIM_LIBS) -lncursesw -lpng -o $@

$(BUILD)/host/%.o: %.c Makefile | need-sim
	@mkdir -p $(@D)
	@$(CC) $(SIM_FLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP -c $< -o $@

# This file alone includes the firmware's headers, for the ZX81's codes and the layout of `saved`.
$(BUILD)/host/sim/inspect/game.o: SIM_FLAGS += -Ifirmware $(call lcd_flag,20x4)
$(BUILD)/host/sim/inspect/game.o: | $(TEXTS)
