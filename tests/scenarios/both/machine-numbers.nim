# The perfect machine evens two large rows.
press 31 2 1000# 1000# 3 # #
expect-board 1000 1000
expect-turn you
press 2 889#
expect-turn machine
expect-board 1000 111
expect-turn you
expect-board 111 111
