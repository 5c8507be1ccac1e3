# Another device at an address that a backpack could have is passed over, at each start.
i2c-device 0x26 zeros
power-cycle
press 1 ### 23
expect-board 7 4 7 7 7 7 7
expect 2@@@@
reset
expect 2@@@@
