from p2pfish.cli.main import main

raise SystemExit(main())
