# Fresh cells read as flat until the gauge has settled.
press 5
expect BAT ...
await 2500 BAT 4.5V
battery 4100
await 6000 BAT 4.1V

# Low: a warning beside the board, which a hovering voltage leaves alone.
press D1### 23
await 1200 TWO ROW?
battery 3580
await 6000 BAT
expect-row 1 "1@@@@@@@ LO 5@@@@@@@"
expect-row 2 "2@@@@   BAT 6@@@@@@@"
expect-row 4 "4@@@@@@@ P2 TWO ROW?"
battery 3640
expect-still 20000
battery 3560
expect-still 20000
press D5
expect LOW 3.6V
press D#4
remember

# Flat: a message, and off. Cells that recover a little with the load off are still flat.
battery 3430
await 6000 BATTERY FLAT
wait 3200
expect-off
battery 3500
wait 5000
press 1
expect BATTERY FLAT
wait 3200
expect-off
battery 3700
wait 5000
press 1
wait 100
expect-same

# Nearly dead cells leave the gauge at half scale, which is flat too.
battery 2900
await 6000 BATTERY FLAT
wait 3200
battery 4700
power-cycle
wait 5000
expect-row 2 "2@@@@       6@@@@@@@"
expect TWO ROW?
