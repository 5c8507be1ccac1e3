# An Arduino Uno under an LCD keypad shield. It naps only while it is switched off.
shield_FLAGS := -DF_CPU=16000000UL -DDEEP_SLEEP_MODE=SLEEP_MODE_PWR_DOWN -DOTHER_PINS='"shield/pins.h"'
