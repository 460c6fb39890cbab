# Filled in as nodes arrive.
