# NIM 2K between two people: the turn passes with each move, and comes back with an undo.
press 1 ###
expect-board 7 7 7 7 7 7 7
expect-turn 1
press 23
expect-board 7 4 7 7 7 7 7
expect-turn 2
press 7
expect-board 7 4 7 7 7 7 7
press 7
expect-board 7 4 7 7 7 7 0
expect-turn 1
press B
expect-board 7 4 7 7 7 7 7
expect-turn 2
power-cycle
expect-board 7 4 7 7 7 7 7
expect-turn 2
