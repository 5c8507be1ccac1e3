press up down left right select select
press ddds
expect ON YOUR TURN
expect-still 6000
press select select
expect-row 1 {>} NEXT
press select
expect LEFT AND RIGHT
press left
expect ON YOUR TURN
press sss ssss s
expect TAKE 1?
hold select 900
expect-row 1 {>} HINT
expect-row 2 LESSON {v}
press down select
expect ON YOUR TURN

# The stages, and the puzzles.
press up
expect {>} TO STAGE 2
press select
expect TWO EQUAL ROWS
press select select down select
expect TO WIN:
