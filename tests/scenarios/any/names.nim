press 1#
expect ONE_
# A letter replaces the offer. The same key steps on, round to the start, but only within 1 s.
press 2
expect-row 2 A 2ABC 3DEF
press 2 1C 22
expect-row 2 A 2ABC 3DEF
wait 800
press 2
expect-row 2 B 2ABC 3DEF
wait 1000
expect B_
press 2 7777 9999
expect BASZ
press *
expect BAS_
press 10A
expect BAS_
# Seven letters at most.
press 34568
wait 200
expect-tone 440
expect BASDGJM_

# An empty name is refused, and * on one steps back.
press #
expect NAME-PLAYER 2?
press ***#
expect NAME-PLAYER 2?
expect TWO_
press ****
expect NAME-PLAYER 1?
expect BASDGJM_
press ##
expect-row 4 4@@@@@∶ BASDGJM ROW?

# The longest verdict.
press 17273747576777
await 1200 AGAIN?
expect-row 1 BASDGJM LOSES
expect-row 2 BASDGJM 0
expect-row 3 TWO 1 B UNDO
expect-row 4 AGAIN? # YES * MENU
press *1#
expect BASDGJM_
