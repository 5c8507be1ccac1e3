press 23# A
expect-row 1 1:111 4:001 NO WIN
expect-row 2 2:101 0 GROUPS
expect-row 3 3:011 A MOVE
expect ALL EVEN
press A
expect NO MOVE WINS

# The marks stand under the odd columns, and * returns to the board as it was.
press D 3 1 3 3# 5# 7# 0## 2
remember
press A
expect-row 1 1:011 CAN WIN
expect-row 4 "    ▀ ODD     * BACK"
press A
expect 1 FROM ROW 3
press *
expect-same

# Rows in the thousands take pages, each with the verdict.
press D 3 1 3 2000# 350# 7# 0## A
expect-row 1 "1:11111010000 # MORE"
expect-row 2 "2:00101011110 A MOVE"
expect-row 3 "  ▀▀ ▀   ▀  ▀ ODD   "
expect CAN WIN
press #
expect 3:00000000111
expect CAN WIN
press #
expect 1:11111010000
press A
expect 1655 FROM ROW 1

# Where the last object loses, the end goes by another rule.
press D 3 2 3 1# 5# 1# 0## A
expect CAN WIN
expect # NEW RULE
press #
expect LAST ONE LOSES, SO
expect CAN WIN
press A
expect 4 FROM ROW 2
press D 3 2 3 1# 1# 900# 0## A
expect-row 3 NEW RULE
press #
expect-row 3 # NEW RULE
press #
expect LAST ONE LOSES, SO
