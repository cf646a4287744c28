"""Laziness, threads, signals and forks."""

import gc
import itertools
import weakref

import puzzlemill as pm
import pytest
from helpers import JOB, script


def test_jobs_are_taken_only_as_results_are_wanted():
    numbers = itertools.count()
    results = pm.run({**JOB, "id": number} for number in numbers)
    assert next(numbers) == 0
    assert [row["id"] for row in itertools.islice(results, 3)] == [1, 2, 3]
    assert next(numbers) < 1000


def test_dropping_results_lets_go_of_the_jobs():
    jobs = (JOB for _ in itertools.count())
    results, reference = pm.run(jobs, keep="words"), weakref.ref(jobs)
    next(results)
    del jobs, results
    gc.collect()
    assert reference() is None


def test_memory_is_flat_on_an_endless_iterator():
    assert int(script("""
        import collections, resource
        def peak_after(count):
            collections.deque(itertools.islice(results, count), 0)
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        results = pm.run(({**JOB, "note": str(n) * 9} for n in itertools.count()), keep="note",
                         threads=2)
        print(-peak_after(150_000) + peak_after(600_000))""")) < 30


@pytest.mark.parametrize("read", [list, lambda results: results.write("results.ndjson"),
                                  lambda results: results.__arrow_c_stream__()])
def test_the_iterators_exception_comes_out_as_itself(read):
    failure = LookupError("mine")

    def jobs():
        yield from [JOB] * 700
        raise failure

    with pytest.raises(LookupError) as raised:
        read(pm.run(jobs()))
    assert raised.value is failure


def test_the_jobs_before_an_exception_are_answered_and_the_end_is_not_taken_for_whole():
    results = pm.run({**JOB, "id": 700 // (700 - number)} for number in range(999))
    assert len(list(itertools.islice(results, 700))) == 700
    with pytest.raises(ZeroDivisionError):
        next(results)
    with pytest.raises(ValueError, match="cut short"):
        next(results)


def test_an_iterator_that_reads_its_own_results_is_refused():
    def jobs():
        yield next(results)

    results = pm.run(jobs())
    with pytest.raises(ValueError, match="being read"):
        next(results)


@pytest.mark.parametrize("work", [
    "pm.generate('wordsearch', 10**12, seed=1).write('/dev/null')",
    "pm.run(itertools.repeat(JOB)).write('/dev/null')",
    "sum(map(len, pm.stories(10**9, seed=1)))",
    "os.mkfifo('silent'); list(pm.run('silent'))"])
def test_ctrl_c_stops_the_work(work):
    """The signal comes from another thread, which could not run if the GIL were held."""
    assert script(f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {work}
        except KeyboardInterrupt:
            print("stopped")""") == "stopped\n"


def test_results_go_on_in_both_halves_of_a_fork():
    assert script("""
        results = pm.run([JOB] * 50_000, threads=2)
        list(itertools.islice(results, 20_000))
        child = os.fork()
        os.write(1, b"%d " % (len(list(results)) + len(list(pm.run([JOB] * 5000)))))
        os.waitpid(child, 0) if child else os._exit(0)""") == "35000 35000 "


def test_the_interpreter_ends_well_while_daemon_threads_work():
    assert script("""
        for work in (lambda: pm.generate("wordsearch", 10**12, seed=1).write("/dev/null"),
                     lambda: sum(map(len, pm.run(JOB for _ in itertools.count())))):
            threading.Thread(target=work, daemon=True).start()
        half_read = pm.run(itertools.repeat(JOB))
        next(half_read)
        time.sleep(0.2)
        print("end")""") == "end\n"
