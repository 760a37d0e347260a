import sys

from pipparlor_tui.cli.main import main

sys.exit(main())
