# * goes back from a game's first question to the menu that the game is on.
remember
press 3 *
expect-same
press 6
remember
press 1 *
expect-same

# At the first name it deletes three letters, and then goes back to the menu.
press D
remember
press 1 # *** *
expect-same

# In a custom game it goes back to the choice of opponent, with the board kept.
press 31 1 5# 0 *** *
press 3 # #
expect-board 5
expect-turn you
