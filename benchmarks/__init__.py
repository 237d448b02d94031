"""Speed and memory beside the peers. `python3 run.py bench` runs them all."""
