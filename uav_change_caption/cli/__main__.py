import sys

from uav_change_caption.cli.main import main

sys.exit(main())
