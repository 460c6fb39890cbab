"""The benchmarks behind `rocky bench`. Each is a command: see `rocky_bringup.cli`."""
