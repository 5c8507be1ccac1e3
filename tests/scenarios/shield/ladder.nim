press up down left right select select
# The menu's pointer shows which button has counted. A slow edge passes the levels of all the others.
ladder-slew 100
hold right 300
wait 200
expect-row 2 {>} COMPUTER {v}
hold up 300
wait 200
expect-row 1 {>} NIM 2K

# Down's contact opens by way of Left's level and Select's, and lingers at each.
ladder-slew 2
ladder-level 1608
wait 60
ladder-level 2468
wait 60
ladder-level 3621
wait 60
ladder-level 5000
wait 60
expect-row 2 {>} COMPUTER {v}

# Up's closes by way of them.
ladder-level 3621
wait 7
ladder-level 2468
wait 7
ladder-level 1608
wait 7
ladder-level 708
wait 60
ladder-level 5000
wait 60
expect-row 1 {>} NIM 2K

# A long bounce is one press, and a spike is none.
bounce 20
press down down down
expect {>} LEARN
ladder-level 1608
wait 8
ladder-level 5000
expect-still 200
expect {>} LEARN

# A worn contact reads high: Up is now nearer to Down's level than to its own.
button-level up 1250
press up
expect {>} CUSTOM
# No button is as high as this.
ladder-level 4600
expect-still 200
