# Holding * clears a name that is being typed, and does not lead to the menu.
press 1 # 23456
hold * 1400
expect NAME-PLAYER 1?
press 9 # #
expect-turn 1
expect W ROW?
