"""The scale on a running board, its calibration, and traces of its reads."""
