# The keys that a hint names work from the hint itself. Other digits do not leave it.
press 620## AA
await 9000 KEYS: 1,2
press 3
await 9000 KEYS: 1,2
press 12
expect-board 1 4 5

# A typed count ends with #. With one row and a limit, the count alone is the move.
press D3 1 1 9# 1# AA
await 9000 KEYS: 1,9,#
press 19#
await 3000 MACHINE LOSES
press D66 3 1 1 3# 1# AA
await 9000 KEY: 3
press 3
await 3000 MACHINE LOSES
