"""The games. Code keeps the rules, the turns and the score."""
