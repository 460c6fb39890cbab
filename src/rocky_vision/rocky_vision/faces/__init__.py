"""From a picture to the direction of the face that he should look at."""
