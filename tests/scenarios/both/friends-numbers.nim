# A custom game of large rows between two people, who keep their usual names.
press 31 3 2000# 10# 101# 0
press # #
expect-board 2000 10 101
expect-turn 1
press 1 1999#
expect-board 1 10 101
expect-turn 2
press 2 10#
expect-board 1 0 101
expect-turn 1
