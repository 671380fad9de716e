"""The designer's report.

`study` plays matches, `watch` turns each into notes, and `sums` adds the notes up. `analysis` and
`parts` make figures of the sums, `claims` weeds out noise, and the others tell what is left.
"""
