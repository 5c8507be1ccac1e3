# The fair machine plays perfectly once two rows are left, however long they are.
press 31 2 100# 100# 2 # #
press 1 37#
expect-board 63 63
press 2 60#
expect-board 3 3

# With a limit of 3 it does so from 9 objects down, and leaves multiples of four.
power-cycle
press D 66 3 1 1 10# 2 # #
expect-board 10
press 1
expect-board 8
press 1
expect-board 4
