press 1# 2 # 3 # 23
await 1200 D ROW?
remember
power-cycle
expect-same

# The machine's turn survives too.
press D 23# 17
wait 150
power-cycle
expect 3 FROM ROW 2
await 2500 YOUR ROW?

# So do the scores, and a game that has been put away stays away.
press D 3 1 1 5# 2 # 15
await 1200 MACHINE LOSES
power-cycle
expect MACHINE LOSES
expect B UNDO
press *
wait 250
power-cycle
expect-row 3 5 SETTINGS 6 GAMES
press 53
expect-row 3 FAIR 1 0
press #
expect-row 1 A 0

# Erasing asks first.
press * 5 * 3
expect-row 3 FAIR 1 0
press * 5 #
wait 250
power-cycle
press 53
expect-row 3 FAIR 0 0
press #
expect-row 1 ONE 0
