"""Runs Papermill itself on each job in stdin's JSON list, and prints whether each one failed."""

import json
import logging
import os
import sys

import papermill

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
