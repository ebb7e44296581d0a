import sys

from scorekeeper.cli.main import main

sys.exit(main())
