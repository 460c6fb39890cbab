"""Who is speaking: by voice, by a typed name, or because they have just said so."""
