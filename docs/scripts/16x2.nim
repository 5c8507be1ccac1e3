screenshot small-menu.png
press 23#
screenshot small-board.png
press D 1# 2 555 444 222 33 # 22 666 22 # 23 75
await 1200 ALICE ROW?
screenshot small-nim-2k.png
press D 613#
await 6000 21
screenshot small-21.png
press D 3 1 3 2000# 350# 7# 3 #
screenshot small-numbers.png
press D 623# A
screenshot small-hint.png
press 0
screenshot small-groups.png
