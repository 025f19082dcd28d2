"""`python -m kuleyildiz`."""

import sys

from kuleyildiz.cli.main import main

sys.exit(main())
