# The game goes on taking keys while SDA is held low.
press 1###
sda-low 2000
press 23 14
wait 1600
expect 1@@@@@@@
wait 10000
expect-row 1 "1@@@        5@@@@@@@"
expect-row 2 "2@@@@       6@@@@@@@"
expect ONE ROW?
expect-backlight on
remember

# Held low across a repair, too.
sda-low 9000
wait 19000
press D#
expect-same

# An error is put right at once, so that nobody plays blind.
sda-low 20
press 3
wait 1000
expect 3 HOW MANY?

# Nor does one keep the backlight on.
down D
wait 1900
sda-low 20
wait 300
up D
wait 2000
expect-off
