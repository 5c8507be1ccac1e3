press 1
expect FOR TWO PLAYERS

# The rows are seen before choosing who starts, and the first move is explained.
press D23
expect 7 5 3 1
press #
expect LAST WINS
expect PICK A ROW
expect THEN AMOUNT

# Each refusal says what is allowed.
press 5
expect ROWS 1 TO 4
press 3
expect 3@@@<
press 8
expect ONLY 1 TO 3
press 4
expect TOO MANY
expect ROW 3 HAS 3
expect PICK A ROW
await 2000 YOUR ROW?
expect ROW 3 HAS 3

# The machine's move stays in view until you have made yours, and so does the score.
press 17
await 2500 3 FROM ROW 2
await 2500 YOUR ROW?
expect-still 10000
expect 2@@...
expect I TOOK 3
expect YOU 0 ME 0
press 1
expect ROW EMPTY
press 21
expect-not I TOOK 3

# The other rule, on each kind of board.
press D 3 2 2 3# 3# 3 #
expect LAST LOSES
press D 3 2 2 300# 3# 3 #
expect LAST LOSES
press D 3 2 7 ####### 3 #
expect LOSES
press D 3 1 7 7#7#7#7#7#7#7# 3 #
expect :)
expect-not LOSE
