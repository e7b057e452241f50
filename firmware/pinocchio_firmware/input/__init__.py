"""Edges into presses, holds and races."""
