# A sample for the fuzzer, with each kind of argument.
press 1 ##
hold d 2000
pace 0x10 20
expect-row 2 "{3} @_"
expect-not ‘ROW?’ # gone
await 10 “NIM”
expect-backlight on
film 60 frame
keypad 4x3
ribbon -7654321
cut-wire 7
worn-cell 1023 7 1
i2c-device 3C ssd1306
gauge-leak -200
expect-board 7 0x4 2000
expect-turn machine
expect-not "é{3}@ ●"
