"""What a user gets from installing, and the examples in docs/library.md."""

import os
import shutil
import unittest

from support import PROGRAM, ROOT, InFolder, examples

BUILD = PROGRAM.parent
HEAD = "cmake_minimum_required(VERSION 3.22)\nproject(user CXX)\n"


class Package(InFolder):
    def install(self):
        self.output_of("cmake", "--install", BUILD, "--prefix", self.folder / "staged")
        return (self.folder / "staged").rename(self.folder / "moved")

    def configure(self, text, *options):
        (self.folder / "CMakeLists.txt").write_text(HEAD + text)
        self.output_of("cmake", "-S", ".", "-B", "build", "-G", "Ninja", *options)

    def test_the_examples_build_against_a_moved_install(self):
        prefixes = [self.install(), os.environ.get("CONDA_PREFIX", "")]
        self.output_of("puzzlemill", "generate", "wordsearch", "--seed", "1", "-n", "9",
                       "-o", "jobs.ndjson")
        programs = examples("library.md", "cpp")
        self.assertEqual(len(programs), 2)
        for code, shown in programs:
            (self.folder / "main.cpp").write_text(code)
            self.configure(examples("library.md", "cmake")[0][0],
                           "-DCMAKE_PREFIX_PATH={};{}".format(*prefixes))
            self.output_of("cmake", "--build", "build")
            self.assertEqual(self.output_of("build/app"), shown)

    def test_as_a_subproject_it_is_only_the_library(self):
        (self.folder / "main.cpp").touch()
        self.configure(examples("library.md", "cmake")[1][0],
                       f"-DFETCHCONTENT_SOURCE_DIR_PUZZLEMILL={ROOT}",
                       f"-DCMAKE_PREFIX_PATH={os.environ.get('CONDA_PREFIX', '')}")
        targets = self.output_of("ninja", "-C", "build", "-t", "targets", "all")
        self.assertIn("libpuzzlemill.a", targets)
        for unwanted in ("puzzlemill_tests", "puzzlemill_bench", "puzzlemill_commands"):
            self.assertNotIn(unwanted, targets)

    def test_the_program_comes_with_its_papers(self):
        prefix = self.install()
        self.assertIn("Pony", self.output_of(
            prefix / "bin/puzzlemill", "story", "--seed", "1", "-n", "99",
            "--theme", prefix / "share/puzzlemill/themes/bauernhof.json"))
        self.output_of(prefix / "bin/puzzlemill", "print", prefix / "share/puzzlemill/orchard.txt",
                       "-o", "orchard.pdf")
        self.assertTrue((self.folder / "orchard.pdf").read_bytes().startswith(b"%PDF"))
        self.assertIn(r"\-\-resume", (prefix / "share/man/man1/puzzlemill.1").read_text())
        self.assertIn("--resume[", (prefix / "share/zsh/site-functions/_puzzlemill").read_text())
        self.assertTrue((prefix / "share/puzzlemill/schemas/job.schema.json").exists())
        self.assertTrue(os.access(prefix / "bin/puzzlemill-dask", os.X_OK))
        for typed, offered in (("ge", "generate"), ("generate m", "mixed"),
                               ("run --res", "--resume"), ("run --strategy li", "lines")):
            self.assertEqual(offered, self.output_of("bash", "-c", f"""
                source {prefix}/share/bash-completion/completions/puzzlemill
                COMP_WORDS=(puzzlemill {typed}) COMP_CWORD={len(typed.split())}
                _puzzlemill; echo -n ${{COMPREPLY[*]}}"""))

    @unittest.skipIf((ROOT / ".conda").exists() or not shutil.which("dpkg-shlibdeps"), "not Debian")
    def test_the_debian_package_declares_its_libraries(self):
        self.output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", ".")
        [package] = self.folder.glob("*.deb")
        self.assertIn("libtbb", self.output_of("dpkg-deb", "-f", package, "Depends"))


if __name__ == "__main__":
    unittest.main()
