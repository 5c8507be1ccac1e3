# A teacher reads the tutor's map in three keys.
press 534
expect 123456789
expect ---------
press *
await 12000 3 SCORES

# If the power goes in the tutor, the unit says that the game it wakes in is not the lesson.
press D 1### 23
press D4
wait 700
power-cycle
expect-board 7 4 7 7 7 7 7
await 2000 THIS IS AN OLD
wait 1000
expect-turn 2
