# A game of 300 moves, which is more than the history holds, or can count in a byte. The perfect
# machine answers each move with the same in the other row.
press 31 2 150# 150# 3 # #
pace 30 30
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
expect-board 10 10
power-cycle
expect-board 10 10
press B
expect-board 11 11
press 11#
press 11# 11# 11# 11# 11# 11# 11# 11# 11# 11#
await 3500 MACHINE WINS

# The review can speak only of the moves that are remembered.
press A
await 3500 NOT IN THE LAST
