# After a game between two people, they choose who starts the next.
press 1 ###
press 17 27 37 47 57 67 76
wait 3000
press # #
expect-board 7 7 7 7 7 7 7
expect-turn 2
press 17 27 37 47 57 67 76
wait 3000
press # *
expect-board 7 7 7 7 7 7 7
expect-turn 1
