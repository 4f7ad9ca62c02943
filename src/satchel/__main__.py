from satchel.bot.cli import main

main()
