"""Pictures for people: annotated frames, and the stages of one reading."""
