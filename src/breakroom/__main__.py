"""`python -m breakroom`."""

from breakroom.cli import main

if __name__ == "__main__":
    main()
