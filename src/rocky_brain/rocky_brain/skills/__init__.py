"""The skills that need the memory or the mind. The rest are in rocky_skills."""
