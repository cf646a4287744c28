"""The schemas."""

import json
import unittest

from support import ROOT, InFolder


class Schemas(InFolder):
    def validator(self, name):
        import jsonschema
        schema = json.loads((ROOT / f"data/schemas/{name}.schema.json").read_text())
        jsonschema.Draft202012Validator.check_schema(schema)
        return jsonschema.Draft202012Validator(schema)

    def results_of(self, jobs, *options):
        output = self.output_of("puzzlemill", "run", *options, input=jobs, statuses=(0, 1))
        return [json.loads(line) for line in output.splitlines()]

    def test_real_jobs_and_results_fit(self):
        jobs = (ROOT / "data/sample.ndjson").read_text()
        jobs += self.output_of("puzzlemill", "generate", "mixed", "--seed", "1", "-n", "40",
                               "--answers", "--message", "hi")
        jobs += '{"type":"hangman_play","word":"a","frames":true,"player":null,"id":-1}\n'
        jobs += '{"board":[["Qu",null]],"wordlist":[{"word":"qu"}],"type":null,"base":0}\n'
        jobs += '{"Grid":"| A | B |","WORDS":"ab, ba","id":1.0,"language":7,"spaces":true}\n'
        jobs += '{"grid":["A"],"puzzle":12,"words":{"a":[0,0]},"word_list":3,"size":"big"}\n'
        jobs += '{"Word":"ox"}\n{"Type":"story"}\n{"type":"hangman_hint","Pattern":"_OA_"}\n'
        jobs += '{"type":"story","grammar":"questions","label":["answer"]}\n'
        jobs += '{"type":"story","grammar":{"a":"#b#"},"rule":"a","lenient":true}\n'
        jobs += '{"type":"story","rule":1,"label":2}\n'
        jobs += '{"board":["AB","DC"],"word":"abc","bent":true,"first_only":true}\n'
        jobs += '{"type":"wordsearch_grade","grid":["AB"],"words":["ab"],"response":[-1,1,1,2]}\n'
        jobs += '{"type":"hangman_play","word":"jazz","player":"ngram","max_misses":20}\n'
        jobs += '{"word":"été","guesses":["x","eta"],"max_misses":9,"ignore_accents":true}\n'
        jobs += (ROOT / "data/bank.ndjson").read_text()
        jobs += self.output_of("puzzlemill", "repair", input=jobs.splitlines()[-3])
        job, result = self.validator("job"), self.validator("result")
        for line in jobs.splitlines():
            job.validate(json.loads(line))
        for answer in self.results_of(jobs, "--fail-on", "missing,repeated"):
            result.validate(answer)
        options = ("--count", "--measures", "--keep", "word")
        for answer in self.results_of(jobs) + self.results_of(jobs, *options):
            self.assertEqual(answer["error"], "")
            result.validate(answer)
            del answer[list(answer)[2]]
            self.assertFalse(result.is_valid(answer))

    def test_lists_and_their_jobs_fit(self):
        whole = {"id": 1, "title": "T", "words": ["apple", 1984], "clues": ["a", None], "seed": 3,
                 "secret_words": "plum", "size": [12, 13], "shape": "heart", "level": "easy",
                 "directions": ["E"], "decoys": 1, "message": "Hi", "exact_message": False,
                 "alphabet": "A-Z", "language": "de", "lower_case": True, "ignore_accents": True,
                 "avoid": ["zz"]}
        lists = self.validator("list")
        self.assertEqual(set(lists.schema["properties"]), set(whole))
        bad = [{}, {**whole, "level": "A1"}, {**whole, "decoys": -1}, {**whole, "size": 0}]
        for one in [whole, {"words": {"cat": "It purrs"}}, *bad]:
            job = json.loads(self.output_of("puzzlemill", "make", "--strict", "--seed", "1",
                                            input=json.dumps(one), statuses=(0, 1)))
            self.assertEqual(lists.is_valid(one), one not in bad, one)
            self.assertEqual("error" in job, one in bad, job)
            self.validator("result" if one in bad else "job").validate(job)

    def test_timings_fit(self):
        timing = self.validator("timing")
        compare = ("puzzlemill", "compare", "--strategies=auto", "--repeats=2", "--format=ndjson")
        bank = ROOT / "data/bank.ndjson"
        rows = self.output_of(*compare, "--sweep", "size=8")
        (self.folder / "before").write_text(rows)
        rows += self.output_of(*compare, "--sweep=size=8", "--baseline=before", statuses=(0, 1))
        rows += self.output_of(*compare, bank, "--by", "id", "--program", "same=puzzlemill run")
        rows += self.output_of(*compare, "--sweep=size=2000", "--time-limit=1e-9",
                               "--sweep=word-count=2000")
        names = set()
        for row in map(json.loads, rows.splitlines()):
            timing.validate(row)
            names |= set(row)
        self.assertEqual(names, set(timing.schema["properties"]))

    def test_what_the_schema_refuses_fails(self):
        bad = [{}, {"type": "maze"}, {"word": 1}, {"word": "a", "id": 1.5}, {"grid": 3},
               {"board": 3}, {"grid": ["a"], "wordlist": 3}, {"Word": None},
               {"grid": ["a"], "words": ["a"], "directions": ["up"]}, {"type": "hangman_hint"},
               {"type": "story", "grammar": []}, {"type": "story", "grammar": {}, "rule": 1},
               {"word": "a", "max_misses": 0}, {"type": "wordsearch_grade", "response": ""},
               {"type": "story", "seed": -1}, {"type": "hangman_play", "word": "a", "player": "b"}]
        for job, answer in zip(bad, self.results_of("\n".join(map(json.dumps, bad))), strict=True):
            self.assertFalse(self.validator("job").is_valid(job), job)
            self.assertNotEqual(answer["error"], "", job)
            self.validator("result").validate(answer)


if __name__ == "__main__":
    unittest.main()
