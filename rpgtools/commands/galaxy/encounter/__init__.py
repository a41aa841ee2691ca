"""The commands of a fight on foot, and of recovering from one."""
