"""Game scripts: reading their steps, and acting them out on a simulated board."""
