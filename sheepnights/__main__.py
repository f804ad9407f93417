from sheepnights.cli import main

main()
