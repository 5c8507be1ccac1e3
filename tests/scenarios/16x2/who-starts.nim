# Stage 7's groups take turns with its keys, and then stay in view to be paired up.
press 47#
await 4000 # YES
wait 12000
expect-not # YES
expect-still 20000
press B
await 4000 # YES
