# The household, by name. Latched, and published again after any change.

Person[] people
