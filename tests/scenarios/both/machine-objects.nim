# From 3 3 the perfect machine has one winning reply to each move: it evens the rows.
press 31 2 3# 3# 3 # #
expect-board 3 3
expect-turn you
press 12
expect-turn machine
expect-board 1 3
expect-turn you
expect-board 1 1
