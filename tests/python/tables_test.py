"""Arrow and Parquet. Debian has no pyarrow, so scripts/test-wheel.sh runs these."""

import datetime
import decimal
import itertools
import uuid
from pathlib import Path

import puzzlemill as pm
import pytest
from helpers import BANK, JOB, program, rows_in, script, without_nulls

pa, pq, polars, pandas, duckdb = map(
    pytest.importorskip, ("pyarrow", "pyarrow.parquet", "polars", "pandas", "duckdb"))

JOBS = [*pm.generate("wordsearch", 3000, seed=3, size=14, word_count=5),
        {"id": "ragged", "type": "wordsearch", "grid": ["AB", "C"], "words": ["ab"]},
        {"id": None, "type": None, "grid": ["КОТß"], "words": ["кот", "тss", "a missing word"]},
        {"id": "no words", "type": None, "grid": ["AB"], "words": None},
        {"id": "null word", "type": None, "grid": ["AB"], "words": ["ab", None]}]
TABLE = pa.Table.from_pylist(JOBS)
FLAWED = [job for job in rows_in(BANK.read_text()) if not isinstance(job.get("answers"), dict)]


def rows_of(results):
    table = pa.table(results)
    table.validate(full=True)
    return without_nulls(table.to_pylist())


def with_types(text, list_of):
    types = {"id": text, "type": text, "grid": list_of(text), "words": list_of(text)}
    return pa.Table.from_pylist(JOBS, pa.schema(types))


def in_parquet():
    pq.write_table(TABLE, "jobs.parquet", row_group_size=700)
    return "jobs.parquet"


def in_a_folder():
    Path("jobs").mkdir(exist_ok=True)
    pq.write_table(TABLE.slice(0, 9).drop_columns("type"), "jobs/a.parquet")
    polars.from_arrow(TABLE.slice(9).select([3, 2, 1, 0])).write_parquet("jobs/b.parquet")
    return "jobs"


@pytest.mark.parametrize("source", [
    lambda: JOBS, lambda: iter(JOBS), lambda: TABLE, in_parquet,
    lambda: with_types(pa.large_string(), pa.large_list),
    lambda: with_types(pa.string_view(), pa.list_view),
    lambda: with_types(pa.dictionary(pa.int32(), pa.string()), pa.list_),
    lambda: pa.concat_tables([TABLE.slice(0, 1), TABLE.slice(1, 0), TABLE.slice(1, 1202),
                              TABLE.slice(1203)]),
    lambda: polars.from_arrow(TABLE),
    lambda: polars.from_arrow(pa.concat_tables([TABLE.slice(5, 3), TABLE])).slice(3),
    lambda: polars.from_arrow(TABLE).lazy(), in_a_folder,
    lambda: pytest.importorskip("pyarrow.dataset").dataset(in_parquet()),
    lambda: pytest.importorskip("datasets").Dataset(TABLE).with_format("pandas"),
    lambda: TABLE.to_pandas(),
    lambda: TABLE.to_pandas().assign(mixed=[1, "a"] * (len(JOBS) // 2)),
    lambda: TABLE.to_pandas().to_dict("records"),
    lambda: duckdb.from_arrow(TABLE)])
def test_every_producer_gives_the_programs_results(source):
    expected = program("run", jobs=JOBS)
    assert list(pm.run(source())) == expected
    assert rows_of(pm.run(source())) == without_nulls(expected)


@pytest.mark.parametrize("jobs", [
    [{**job, "leftover": True, "measures": True, "wrap": True} for job in FLAWED],
    [{**JOB, "count": bool(number % 2), "base": number // 2} for number in range(4)],
    list(pm.generate("wordsearch", 20, seed=1, answers=True)),
    list(pm.generate("hangman", 20, seed=1)),
    [{"type": "hangman_hint", "pattern": "_OA_", "wrong": "GL"}],
    [{"type": "hangman_play", "word": "boat", "frames": True}],
    [{"type": "story", "seed": 2**53 - 1, "index": 4}]])
def test_each_kind_has_all_its_fields_as_columns(jobs):
    expected = without_nulls(program("run", jobs=jobs))
    assert not any(row["error"] for row in expected)
    assert rows_of(pm.run(jobs)) == rows_of(pm.run(pa.table(pa.array(jobs)))) == expected


def test_types_do_not_depend_on_the_first_rows():
    jobs = [{"grid": ["A"], "words": ["b"]}] * 120_000 + [{**JOB, "id": 7, "level": 2}]
    late, early = (pa.table(pm.run(ordered, keep="level")) for ordered in (jobs, jobs[::-1]))
    assert late.schema == early.schema
    assert late.slice(120_000).to_pylist() == early.slice(0, 1).to_pylist()
    assert pa.table(pm.run(TABLE.slice(0, 0))).schema == pa.table(pm.run(TABLE)).schema


def test_what_comes_too_late_for_an_iterators_columns_is_an_error():
    jobs = itertools.chain([{**JOB, "id": 1}] * 120_000, [{**JOB, "id": "late"}])
    errors = pa.table(pm.run(jobs))["error"].to_pylist()
    assert not any(errors[:-1]) and "cannot hold its id" in errors[-1]


def test_a_job_of_another_kind_is_an_error():
    errors = [row["error"] for row in rows_of(pm.run([{"word": "boat"}, JOB, JOB]))]
    assert "one kind" in errors[0] and errors[1:] == ["", ""]


def test_kept_columns_keep_their_types():
    kept = {"id": pa.array([1, None], pa.uint8()),
            "day": [datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC), None],
            "price": [None, decimal.Decimal("1.50")], "picture": [b"\xff", b""],
            "theme": pa.array(["pets", None]).dictionary_encode(), "about": [{"level": 3}, None]}
    table = pa.table({"board": [["CAT"], ["A", "BC"]], "wordlist": [["cat"]] * 2, **kept})
    results = pa.table(pm.run(table, keep=[*list(kept)[1:], "level=about.level"]))
    results.validate(full=True)
    assert results.select(list(kept)).equals(table.select(list(kept)))
    assert results["level"].to_pylist() == [3, None]


def test_polars_and_duckdb_read_results():
    missing = sum(row.get("missing", 0) for row in program("run", jobs=JOBS))
    assert polars.DataFrame(pm.run(TABLE))["missing"].sum() == missing == 1
    results = pm.run(TABLE)
    assert duckdb.sql("SELECT sum(missing), count(*) FROM results").fetchall() == [(1, len(JOBS))]
    with pytest.raises(Exception, match="only once"):
        pa.table(results)


def test_repaired_tables_hold_the_programs_jobs():
    jobs = [{**job, "level": 3} for job in FLAWED]
    expected = [{**job, "error": row["error"]} if row.get("error") else {**row, "error": ""}
                for job, row in zip(jobs, program("repair", jobs=jobs))]
    assert {bool(row["error"]) for row in expected} == {False, True}
    for source in (jobs, pa.table(pa.array(jobs))):
        assert rows_of(pm.repair(source)) == expected


@pytest.mark.parametrize("make", [
    lambda: pm.stories(2000, seed=1), lambda: pm.generate("hangman", 2000, seed=1),
    lambda: pm.generate("wordsearch", 2000, seed=1, answers=True, message="hi"),
    lambda: pm.run(JOBS), lambda: pm.run([])])
def test_parquet_holds_the_same_rows(make):
    make().write("rows.parquet")
    assert without_nulls(pq.read_table("rows.parquet").to_pylist()) == without_nulls(list(make()))


def test_generated_cells_of_several_characters_stay_whole():
    options = {"seed": 1, "words": ["किताब", "पानी"], "word_count": 2}
    pm.generate("wordsearch", 9, **options).write("rows.parquet")
    assert list(pm.run("rows.parquet")) == list(pm.run(pm.generate("wordsearch", 9, **options)))


def test_a_failed_write_leaves_the_old_parquet_file():
    Path("rows.parquet").write_text("old")
    with pytest.raises(ZeroDivisionError):
        pm.run({**JOB, "id": 1 // (120_000 - n)} for n in itertools.count()).write("rows.parquet")
    assert [path.read_text() for path in Path().iterdir()] == ["old"]


def test_a_producers_failure_is_no_quiet_end():
    def batches():
        yield from TABLE.to_batches()
        raise LookupError("mine")

    with pytest.raises(Exception, match="mine"):
        list(pm.run(pa.RecordBatchReader.from_batches(TABLE.schema, batches())))


def test_text_that_is_not_utf8_fails_its_row():
    table = pa.table({"word": pa.array([b"ox", b"\xff", b"ox"]).view(pa.string())})
    assert [row["error"][:12] for row in pm.run(table)] == ["", "bad_encoding", ""]


def test_a_puzzle_gets_no_word_from_another_rows_object():
    jobs = [{"grid": ["CAT"], "words": {"cat": "purrs"}}, {"grid": ["DOG"], "words": {"dog": "!"}}]
    pm.repair(jobs).write("mended.parquet")
    for source in (pandas.DataFrame(jobs), "mended.parquet"):
        assert list(pm.run(source, strict=True)) == list(pm.run(jobs))
        assert [row["changes"] for row in pm.repair(source)] == [[], []]
    [row] = pm.run(pandas.DataFrame([{"grid": ["CAT"], "words": {"cat": None}}]))
    assert "words" in row["error"]


def test_a_frames_index_is_no_field():
    assert not next(pm.run(pandas.DataFrame([JOB] * 3, index=[5, 1, 2]), strict=True))["error"]


def test_a_frame_is_no_grid_and_no_word_list():
    with pytest.raises(pm.Error, match="table"):
        pm.solve(polars.DataFrame(list(map(list, JOB["grid"])), orient="row"), ["cat"])
    with pytest.raises(TypeError, match="dictionary"):
        pm.Dictionary(pandas.DataFrame({"word": ["cat"]}))


def test_a_name_that_is_no_column_gives_a_warning():
    with pytest.warns(UserWarning, match="no column 'answr'"):
        pm.run(in_parquet(), fields={"answers": "answr"})


def test_a_uuid_is_its_text():
    name = uuid.UUID(int=0xFF << 100)
    for jobs in ([{"id": name, "word": "ox"}],
                 pa.table({"id": pa.array([name.bytes], pa.uuid()), "word": ["ox"]})):
        assert next(pm.run(jobs))["id"] == str(name)


def test_parquet_does_not_repeat_a_long_dictionary():
    names = pa.array([None, *(uuid.UUID(int=n * 3**70 % 2**128).hex for n in range(400_000))])
    table = pa.table({"id": names.dictionary_encode(), "word": ["ox"] * len(names)})
    pm.run(table).write("rows.parquet")
    assert pq.read_table("rows.parquet")["id"].to_pylist() == names.to_pylist()
    assert Path("rows.parquet").stat().st_size < 1.5 * names.nbytes


def test_the_interpreter_ends_while_duckdb_reads_ahead():
    assert script("""
        import duckdb
        results = pm.run([JOB] * 1_000_000)
        print(duckdb.sql("SELECT missing FROM results LIMIT 1").fetchall())""") == "[(1,)]\n"


def test_a_datasets_transform_applies():
    jobs = pytest.importorskip("datasets").Dataset.from_list([{"word": "ox"}])
    guessed = jobs.with_transform(lambda rows: {**rows, "guesses": ["x"]})
    assert next(pm.run(guessed))["pattern"] == "_X"
