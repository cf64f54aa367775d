from ftsheet.cli.main import main

main()
