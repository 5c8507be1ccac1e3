press up down left right select select
# The computer. Select reads on through the rules to the question, where Left and Right point.
press down select down select
expect-row 1 YOU MOVE FIRST?
press select select right
expect-row 2 YES {>} NO {^}
press left select
expect-board 7 5 3 1
expect-turn you
hold select 900
press down down select
expect {>} RESUME

# A custom game. Numbers go round at a press, and by tens and hundreds when held.
press ddds s
expect-row 2 4{|}
press down down select
hold up 7000
expect-row 2 2000{|}
press down select
press left
expect-row 1 SIZE OF ROW 1?
expect-row 2 1999{|}
press select down select
expect-row 2 {>} FAIR {v}
press down down select select select
expect-board 1999 4
press down down
expect-row 2 ONE: 1998{|}
press select
expect-board 1 4

# Each of the other games. With one row, Left has no other use.
hold select 900
press dds uus s s ssss
expect-board 21
press down
expect-row 2 TAKE 3? ooooxxx
press left
press uus ds s sss
expect-board 3 4 5
hold select 900
press dds uus dds s sss
expect-board 1 3 5 7
hold select 900
press dds uus ddds s sss
expect-board 7 7 7 7 7 7 7
hold select 900
press dds uus dddds s sss
expect-turn you
hold select 900
press dds uus ddddds
expect MOST PER TURN?
press up select
expect WIN OPTION?
