# Puzzles, solved by their hints. A hint keeps the streak where it was.
press 40
expect WINNING ROW?
press AA#
await 1200 RIGHT, BUT
await 9000 STREAK 0
press #
expect WINNING ROW?
press AA#
await 1200 RIGHT, BUT
press *
expect 1 NIM 2K

# Each late stage has a hint in its own terms.
press 49##
await 2500 HOW MANY?
press A
await 9000 17,13,9,5,1
press * D47#
expect MOVE FIRST?
press A
await 9000 "GO "
