"""Traces: a load cell's raw reads as text, to keep, replay and draw."""
