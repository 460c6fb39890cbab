"""What Rocky has learned. `store.Memory` keeps it, and `search.Search` finds it."""
