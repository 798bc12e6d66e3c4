from baccarat.cli.app import main

main()
