import gc

# The tests keep many games in memory. At Python's own pace, collecting takes a tenth of the run.
gc.set_threshold(50_000, 20, 100)
