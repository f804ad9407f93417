#!/usr/bin/env python
from sheepnights.cli import main

if __name__ == "__main__":
    main()
