"""From a spec to a plan, and from the plan to an edition of verified puzzles."""
