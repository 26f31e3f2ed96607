"""A Fillword's grid: its paths, and dealing one."""
