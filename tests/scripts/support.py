import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ["PUZZLEMILL"])


def examples(page, language):
    """Each block of that language, with the `text` block after it if there is one."""
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"```{language}\n(.*?)```\n(?:\n```text\n(.*?)```)?", text, re.S)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output_of(self, *command, statuses=(0,), **options):
        """It runs in the test's folder, and finds puzzlemill on its path."""
        path = f"{PROGRAM.parent}:{os.environ['PATH']}"
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8",
                              env={**os.environ, "PATH": path}, **options)
        self.assertIn(done.returncode, statuses, done.stdout[-2000:] + done.stderr[-2000:])
        return done.stdout
