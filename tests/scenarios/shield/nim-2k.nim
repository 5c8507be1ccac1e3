press up down left right select select
press select
expect * NIM *
press select
expect-row 2 ONE{|}
# Letters roll, and stop at the end while held. Right adds one and Left takes one off.
hold up 3500
expect Z{|}
press up right down right right left
expect-row 2 AZA{|}
press right right right right right
expect-row 2 AZAAAAA{|}
press select
expect-row 1 NAME-PLAYER 2?
press left
expect-row 2 AZAAAAA{|}
press select select
expect-row 2 AZAAAAA: oooooox

# Two rows on, and three objects. They fade while Select is down, and go as it comes up.
press right right up up
expect-row 2 AZAAAAA: ooooxxx
down select
wait 40
expect-row 2 AZAAAAA: oooo...
expect-board 7 7 7 7 7 7 7
up select
expect-board 7 7 4 7 7 7 7
expect-turn 2
# Left goes round to the last row, and Down to all of it. An empty row is passed over.
press left down select
expect-board 7 7 4 7 7 7 0
press left select
expect-board 7 7 4 7 7 6 0

# A held Select takes nothing.
hold select 900
expect-row 1 {>} HINT
expect-row 2 UNDO {v}
press down select
expect-board 7 7 4 7 7 7 0
hold select 900
press select
expect 111 111 100
press left
wait 600
power-cycle
expect-board 7 7 4 7 7 7 0
expect-turn 1

press ds
expect-board 0 7 4 7 7 7 0
press ds
expect-board 0 0 4 7 7 7 0
press ds
expect-board 0 0 0 7 7 7 0
press ds
expect-board 0 0 0 0 7 7 0
press ds
expect-board 0 0 0 0 0 7 0
press dds
await 3000 YOU WIN, TWO
expect AGAIN? {>} YES
hold select 900
expect-row 1 {>} REVIEW
press select
expect 0 0 4 7 7 7 0
press left select
expect TWO STARTS?
press right select
expect-board 7 7 7 7 7 7 7
expect-turn 1
