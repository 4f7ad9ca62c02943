from satchel.cli.main import main

main()
