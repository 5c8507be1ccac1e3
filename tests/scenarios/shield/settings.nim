press up down left right select select
press dddds
expect-backlight on
press down select
expect {>} LIGHT OFF
expect-backlight off
press select
expect-backlight on
wait 50
expect-tone 4000
press down select
expect YOU MACHINE
press left ddddds
expect {>} HELP OFF

# Select alone never erases anything, and the buttons outlast it.
press up select select
expect-row 2 YES {>} NO {^}
press down select
expect-row 2 YES {>} NO {^}
press select dddds select left select
expect {>} NIM 2K
power-cycle
press dddds uu
expect {>} HELP ON

# It switches off when asked, or left alone. Any button wakes it, and does nothing else.
press left down
hold select 900
press down select
wait 200
expect-off
press select
await 200 {>} NIM 2K
press down
remember
wait 305000
expect-off
press down
wait 200
expect-same
