# In 21 the perfect machine makes each round up to four.
press 61 3 #
expect-board 21
expect-turn you
press 1
expect-turn machine
expect-board 20
expect-turn you
expect-board 17
press 3
expect-board 13
