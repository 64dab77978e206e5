"""`lostgames report`: the computer plays a reading many times. docs/reports.md defines it all."""
