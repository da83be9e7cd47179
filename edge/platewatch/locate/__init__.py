"""Where a plate may be: motion, cascade, contours and the finder net."""
