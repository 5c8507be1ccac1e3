# The first power-up asks for each button, and saves nothing until all five differ.
expect-row 1 PRESS UP
wait 60000
press up
expect-row 1 PRESS DOWN
press down
expect-row 1 PRESS LEFT
press down
expect-row 1 TOO LIKE DOWN
await 6000 PRESS UP
press up down left
expect-row 1 PRESS RIGHT
power-cycle
expect-row 1 PRESS UP

button-level right 800
press up down left right
expect-row 1 TOO LIKE UP
expect-row 2 TO TELL APART.
press select

ladder cytron
press up down left right
expect-row 1 PRESS SELECT
press select
expect ALL 5 BUTTONS
wait 600
expect-tone 2093
await 6000 {>} NIM 2K
power-cycle
press down
expect {>} COMPUTER

# Another shield. Any button that is held at power-up has them learnt again.
ladder clone
down select
power-cycle
expect LET GO
up select
await 300 PRESS UP
press up down left right select select
press down down
expect {>} CUSTOM

# The settings lead there too. Left alone, it ends with nothing changed.
press down down select down down down
expect {>} BUTTONS
press select
expect PRESS UP
press right
await 21000 {>} NIM 2K
press down
expect {>} COMPUTER
