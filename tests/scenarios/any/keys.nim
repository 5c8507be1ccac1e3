# Ten presses in a second, with the worst bounce on both edges.
bounce 20
press 1###
pace 50 50
press 1122334455
pace 75 25
press 1122334311
await 1200 ONE ROW?
expect-row 1 "1@@@@       5@@     "
expect-row 2 "2@@@        6@@@@@@@"
expect-row 3 "3@       :( 7@@@@@@@"
pace 50 50
press 66
await 1200 TWO ROW?

# Keys that go down together do nothing.
remember
down 12
wait 100
up 12
wait 100
down 452
wait 100
up 452
wait 100
expect-same

# Nor does a third corner, or its ghost. 8 and 9 are refused, but 5 and 6 would choose a row.
down 8
wait 100
down 9
wait 100
down 5
wait 100
up 589
wait 1600
expect-same
