"""scripts/check-includes.py."""

import runpy
import unittest

from support import ROOT

faults_in = runpy.run_path(str(ROOT / "scripts/check-includes.py"))["faults_in"]


class Layers(unittest.TestCase):
    def test_what_goes_against_the_layers_is_named(self):
        for name, code in (("cli/a.cpp", '#include "importers/puzzle_file.hpp"'),
                           ("api/a.cpp", '#include "wordsearch/search/solver.hpp"'),
                           ("cli/a.cpp", "pipeline::run(feed);"),
                           ("jobs/a.cpp", '#include "formats/json/write.hpp"'),
                           ("wordsearch/generate/a.cpp", '#include "wordsearch/model/shape.hpp"'),
                           ("engine/a.cpp", "#include <simdjson.h>"),
                           ("unheard_of/a.cpp", "")):
            self.assertEqual(len(list(faults_in(name, code))), 1, (name, code))

    def test_an_adapter_may_use_the_engine(self):
        code = '#include "engine/run.hpp"\nengine::Plan plan;'
        self.assertEqual(list(faults_in("cli/a.cpp", code)), [])


if __name__ == "__main__":
    unittest.main()
