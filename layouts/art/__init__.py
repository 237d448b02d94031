"""Our own vector art."""
