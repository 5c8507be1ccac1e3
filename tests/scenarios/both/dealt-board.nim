# A board that was dealt at random outlasts the power, however many rows it was given.
# Two deals in three have fewer than five rows, so one of these very likely has.
press D 653 #
expect-turn you
remember
power-cycle
expect-turn you
expect-same

press D 653 #
expect-turn you
remember
power-cycle
expect-turn you
expect-same

press D 653 #
expect-turn you
remember
power-cycle
expect-turn you
expect-same

press D 653 #
expect-turn you
remember
power-cycle
expect-turn you
expect-same
