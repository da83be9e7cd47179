from platewatch.cli.app import main

main()
