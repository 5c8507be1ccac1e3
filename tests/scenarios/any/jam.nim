# With a key jammed the others work: in its row, in its column and elsewhere.
press 1###
down 8
wait 5000
press 72 21
await 1200 ONE ROW?
expect-row 2 "2@@@@@@     6@@@@@@@"
expect-row 3 "3@@@@@@@ :( 7@@@@@  "
remember

# It still switches off, and the jam draws no current.
wait 320000
expect-off
press 9
wait 100
expect-same
up 8
wait 100

# A jammed D switches it off, once.
down D
wait 13000
expect-off
press 1
wait 5000
expect-same
up D
wait 100

# Sat on in every column, it can still be woken afterwards.
down 123A
wait 320000
expect-not ROW?
up 123A
wait 1000
expect-off
press #
wait 100
expect-same
