"""Runs Papermill itself on each job in stdin's JSON list, and writes to a file whether each one failed."""

import json
import logging
import os
import sys

import papermill
import zmq
from jupyter_client.channels import AsyncZMQSocketChannel

send = AsyncZMQSocketChannel.send


def send_and_look_for_replies(self, message):
    # An Output widget makes nbclient send while it awaits the cell's reply. A send uses up the socket's
    # signal of a reply that has just come, so Papermill would wait for ever. Reading EVENTS renews it.
    send(self, message)
    self.socket.get(zmq.EVENTS)


AsyncZMQSocketChannel.send = send_and_look_for_replies
logging.disable(logging.CRITICAL)
failures = []
for job in json.load(sys.stdin):
    try:
        papermill.execute_notebook(
            job["input"],
            job["output"],
            parameters=json.loads(job.get("parameters", "{}")),
            kernel_name=job.get("kernel_name"),
            prepare_only=job.get("prepare_only", False),
            report_mode=job.get("hide_input", False),
            cwd=os.path.dirname(job["input"]),
            progress_bar=False,
        )
        failures.append(False)
    except Exception:
        failures.append(True)
with open(sys.argv[1], "w") as file:
    json.dump(failures, file)
