"""What `platewatch doctor` looks at."""
