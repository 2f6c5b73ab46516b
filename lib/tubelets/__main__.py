from tubelets.cli import main

main()
