"""Prints `Rocky is ready` once every node named on the command line is, and ends."""

import math
import signal
import sys

from rocky_bringup.running_graph import READY
from rocky_client.client import Client

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with Client() as client:
        client.wait_until_ready(sys.argv[1:], timeout=math.inf)
        print(READY)
        for report in client.health.values():
            if "address" in report.values:
                print(f"Meet him at {report.values['address']}")
