press 1###
expect-row 1 "1@@@@@@@    5@@@@@@@"
expect-row 4 "4@@@@@@@ P1 ONE ROW?"
remember
# Keys that mean nothing change nothing, and * takes the row back.
press 089#*
expect-same
press 3
expect 3 HOW MANY?
press 089#
expect 3 HOW MANY?
press *
expect-same

# A key ends an animation or a message, and then acts.
press 373
expect ROW EMPTY
wait 1300
expect ROW EMPTY
await 200 TWO ROW?
press 32
expect 2 HOW MANY?
press 5 23
expect TOO MANY
press 2
expect 2 HOW MANY?
press 2 17 47 57 67 76

# The exception: a key does no more than finish the last move.
press #
expect-row 1 YOU WIN, TWO
wait 600
expect-tone 2093
expect-row 3 TWO 1 B UNDO

# Undo takes back the score.
press B
expect 7@@@@@@@
expect TWO ROW?
press 77
await 1200 YOU"RE A FOOL,TWO
wait 600
expect-tone 523
expect-row 2 ONE 1 A REVIEW
expect-row 3 TWO 0 B UNDO
press #
expect TWO STARTS?
press #
expect TWO ROW?
press B
expect NO UNDO
