"""The totals, the shop and the dialogs."""
