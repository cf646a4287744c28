"""scripts/puzzlemill-dask, against Dask processes that these tests start on loopback."""

import json
import os
import subprocess
import sys
import time
import unittest

import distributed
from support import PROGRAM, ROOT, InFolder

DRIVER = ROOT / "scripts/puzzlemill-dask"


class Driver(InFolder):
    def setUp(self):
        super().setUp()
        self.jobs, self.out = self.folder / "jobs.ndjson", self.folder / "out"
        self.jobs.write_bytes(self.mill("generate", "mixed", "--seed", "1", "-n", "300"))

    def mill(self, *words):
        return subprocess.run([PROGRAM, *words], stdout=subprocess.PIPE).stdout

    def wrapper(self, first):
        """The program, after a line of shell. It notes each call."""
        script = self.folder / "wrapper"
        script.write_text(f'#!/bin/sh\necho "$*" >>calls\n{first}\nexec "{PROGRAM}" "$@"\n')
        script.chmod(0o755)
        return script

    def calls(self):
        return len((self.folder / "calls").read_text().splitlines())

    def drive(self, binary, *words):
        return subprocess.run(
            [sys.executable, DRIVER, self.jobs, self.out, "--shards", "6", "--binary", binary,
             *words], cwd=self.folder, capture_output=True, text=True, timeout=100)

    def assert_whole(self, *options):
        parts = [f"part-{n:05}.ndjson" for n in range(1, 7)]
        self.assertEqual(sorted(os.listdir(self.out)), ["_manifest.json", *parts])
        self.assertEqual(b"".join((self.out / part).read_bytes() for part in parts),
                         self.mill("run", self.jobs, *options))

    def start(self, role, *words):
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{role}", "--host", "127.0.0.1",
             "--no-dashboard", "--dashboard-address", "127.0.0.1:0", *words],
            cwd=self.folder, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def test_threads_may_follow_another_short_option(self):
        self.assertEqual(self.drive(PROGRAM, "--", "-qj2").returncode, 0)
        self.assert_whole()

    def test_a_worker_is_killed_in_the_middle_of_a_shard(self):
        card = self.folder / "scheduler.json"
        self.start("scheduler", "--port", "0", "--scheduler-file", card)
        workers = [self.start("worker", "--scheduler-file", card, "--no-nanny", "--nthreads", "1",
                              "--local-directory", self.folder) for _ in range(2)]
        with distributed.Client(scheduler_file=str(card)) as client:
            client.wait_for_workers(2, timeout=60)
        # The child lives on, and writes its shard beside the retry.
        binary = self.wrapper('case "$*" in *3/6*) mkdir killed && kill -9 $PPID ;; esac')
        done = self.drive(binary, "--scheduler", json.loads(card.read_text())["address"])
        self.assertEqual(done.returncode, 0, done.stderr)
        time.sleep(0.2)
        self.assertEqual(sorted(worker.poll() or 0 for worker in workers), [-9, 0])
        self.assert_whole()

    def test_a_second_run_makes_only_what_is_missing(self):
        binary = self.wrapper("mkdir crashed 2>/dev/null && echo torn && exit 1")
        self.assertEqual(self.drive(binary, "--", "--base", "0").returncode, 0)
        self.assertEqual(self.calls(), 7)
        (self.out / "part-00002.ndjson").unlink()
        self.assertEqual(self.drive(binary, "--", "--base", "0").returncode, 0)
        self.assertEqual(self.calls(), 8)
        self.assertIn("other options", self.drive(binary).stderr)
        self.assert_whole("--base", "0")
        self.assertEqual(self.drive(binary, "--overwrite").returncode, 0)
        self.assert_whole()

    def test_a_failed_job_is_no_crash(self):
        self.jobs.write_bytes(self.jobs.read_bytes() + b"oops\n")
        binary = self.wrapper("")
        self.assertEqual([self.drive(binary).returncode for _ in range(2)], [1, 1])
        self.assertEqual(self.calls(), 6)

    def test_a_stopped_driver_stops_its_shards(self):
        done = self.drive(self.wrapper("mkdir stopped && kill $PPID; exec sleep 999"))
        self.assertEqual(done.returncode, 143)
        self.assertIn("run the same command", done.stderr)
        self.assertEqual(os.listdir(self.out), ["_manifest.json"])

    def test_a_lasting_fault_is_named(self):
        done = self.drive(PROGRAM, "--", "--bsae", "0")
        self.assertEqual(done.returncode, 2)
        self.assertIn("did you mean '--base'", done.stderr)
        self.assertEqual(os.listdir(self.out), ["_manifest.json"])


if __name__ == "__main__":
    unittest.main()
