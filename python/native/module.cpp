// The module puzzlemill._native. _native.pyi describes it.

#include <pybind11/stl.h>

#include "base/version.hpp"
#include "engine/arguments/jobs.hpp"
#include "engine/arguments/recipe.hpp"
#include "engine/arguments/story.hpp"
#include "engine/make.hpp"
#include "engine/pull/job_operation.hpp"
#include "engine/pull/list_operation.hpp"
#include "engine/pull/series_operations.hpp"
#include "io/decode.hpp"
#include "native/errors.hpp"
#include "native/iterable_rows.hpp"
#include "native/results.hpp"
#include "native/solver.hpp"
#include "text/printable.hpp"

namespace puzzlemill::python {
namespace {

/// Settings that hold nothing but a dictionary.
struct Dictionary {
  engine::Settings settings;
};

/// The keyword arguments of a call.
struct Call {
  void warn(std::string_view notice) const {
    const WithGil gil;
    on_notice(with_keywords(notice));
  }
  [[nodiscard]] engine::Notify notify() const {
    return [this](std::string_view notice) { warn(notice); };
  }

  [[nodiscard]] engine::Settings settings() const {
    const WithoutGil released;
    engine::Settings made = engine::read_settings(arguments, notify());
    if (dictionary) {
      made.dictionary = dictionary->settings.dictionary;
      made.own_lexicon = dictionary->settings.own_lexicon;
    }
    return made;
  }

  [[nodiscard]] std::shared_ptr<Results> results(
      std::unique_ptr<engine::Operation> operation) const {
    engine::Results::Options options = {.threads = engine::read_threads(arguments),
                                        .fails_fast = arguments.has("--fail-fast"),
                                        .inputs = inputs,
                                        .restores_members = restores_members};
    if (arguments.has("--rejects")) options.rejects = arguments.text("--rejects");
    return std::make_shared<Results>(std::move(operation), std::move(options));
  }

  [[nodiscard]] engine::ListSettings list_settings() const {
    const WithoutGil released;
    return engine::read_list_settings(arguments, engine::read_series(arguments).seed, notify());
  }

  /// `command` is run, repair or make.
  [[nodiscard]] std::shared_ptr<Results> run(std::string_view command, engine::Jobs jobs) const {
    if (arguments.has("--shard") && jobs.index() != 0)
      engine::read_shard(arguments, {});  // It refuses.
    const bool has_rejects = arguments.has("--rejects");
    if (command == "make")
      return results(engine::list_operation(std::move(jobs), list_settings(), has_rejects));
    const auto task = command == "repair" ? engine::Task::kRepair : engine::Task::kAnswer;
    return results(engine::job_operation(task, std::move(jobs), settings(), has_rejects));
  }

  text::Arguments arguments;
  std::shared_ptr<Dictionary> dictionary;
  std::vector<std::string> inputs;
  py::function on_notice;
  bool restores_members = false;
};

/// The files are read on other threads, when the call may be long gone, so their notices come now.
std::shared_ptr<Results> make_of_files(const Call& call, const std::vector<std::string>& paths) {
  engine::ListSettings settings = call.list_settings();
  std::optional<WithoutGil> released(std::in_place);
  engine::tell_of_list_files(paths, settings, call.notify());
  auto inputs = engine::list_files(paths, settings, [](std::string_view) {});
  released.reset();
  return call.results(engine::list_operation(std::move(inputs), std::move(settings),
                                             call.arguments.has("--rejects")));
}

std::shared_ptr<Results> run_files(const Call& call, std::string_view command,
                                   const std::vector<std::string>& paths) {
  if (command == "make") return make_of_files(call, paths);
  std::vector<engine::Input> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths) {
    io::check_readable(path);
    io::check_format(path);
    inputs.push_back(engine::Input::file(path));
  }
  if (call.arguments.has("--shard")) inputs = {engine::read_shard(call.arguments, paths)};
  return call.run(command, std::move(inputs));
}

std::shared_ptr<Results> run_table(const Call& call, std::string_view command,
                                   const py::capsule& capsule,
                                   const std::vector<std::string>& named_columns) {
  auto stream = take_stream(capsule);
  std::optional<WithoutGil> released(std::in_place);
  auto rows = engine::rows_of_table(std::move(stream));
  released.reset();
  for (const std::string& column : named_columns) {
    if (!rows->has_column(column)) call.warn("jobs has no column " + text::quoted(column));
  }
  return call.run(command, std::move(rows));
}

std::shared_ptr<Results> run_iterable(Call call, std::string_view command, py::object jobs,
                                      bool can_restart) {
  call.restores_members = true;
  return call.run(command, rows_of_iterable(std::move(jobs), can_restart));
}

std::shared_ptr<Results> stories(const Call& call) {
  const WithoutGil released;
  return call.results(engine::story_operation(engine::read_corpus(call.arguments, call.notify())));
}

/// The digits, which are none if there is no end, and whether they are exact.
std::pair<std::string, bool> possibilities(const Call& call) {
  const WithoutGil released;
  const auto [kind, digits] = engine::read_possibilities(call.arguments, call.notify());
  return {digits, kind != engine::Possibilities::kAtMost};
}

std::shared_ptr<Results> generate(const Call& call, std::string_view kind) {
  const WithoutGil released;
  const engine::Series series = engine::read_series(call.arguments);
  return call.results(engine::generate_operation(
      engine::read_generation(call.arguments, kind, series, call.notify())));
}

std::vector<std::pair<std::string, std::string_view>> flags_of(std::string_view kind) {
  std::vector<std::pair<std::string, std::string_view>> flags;
  for (const engine::Flag& flag : engine::flags_of(kind)) flags.emplace_back(flag.name, flag.value);
  return flags;
}

std::vector<std::string> fields_among(const std::vector<std::string>& columns,
                                      const std::vector<std::string>& named) {
  engine::MemberFilter filter({}, engine::MemberFilter::Use::kNone);
  for (const std::string& name : named) filter.want_value_of(name);
  std::vector<std::string> wanted = columns;
  std::erase_if(wanted, [&](const std::string& column) {
    return filter.use_of(column) == engine::MemberFilter::Use::kNone;
  });
  return wanted;
}

void define(py::module_& module) {
  using Values = decltype(text::Arguments::values);
  using Contents = decltype(text::Arguments::contents);
  module.attr("version") = puzzlemill::release_number();
  py::module_::import("atexit").attr("register")(py::cpp_function(end_streams));
  module.def("flags_of", flags_of)
      .def("plain_fields_of", engine::plain_fields_of)
      .def("built_in_grammars", engine::built_in_grammar_names)
      .def("fields_among", fields_among);

  py::class_<Dictionary, std::shared_ptr<Dictionary>>(module, "Dictionary")
      .def(py::init([](std::string lines, std::optional<std::size_t> min_length) {
        Dictionary made;
        made.settings.use_dictionary(std::move(lines), min_length);
        return made;
      }))
      .def("lines", [](const Dictionary& self) { return self.settings.dictionary->lines(); });

  py::class_<Solver>(module, "Solver").def("answer", &Solver::answer);

  py::class_<Results, std::shared_ptr<Results>>(module, "Results")
      .def("next_dict", &Results::next_dict)
      .def("write", &Results::write)
      .def("splits", &Results::splits)
      .def("write_splits", &Results::write_splits)
      .def("text_counts", &Results::text_counts)
      .def("schema", &Results::schema)
      .def("next_batch", &Results::next_batch)
      .def("stream", &Results::stream)
      .def("check_output", &Results::check_output)
      .def("check_is_whole", &Results::check_is_whole)
      .def("counts", &Results::counts);

  py::class_<Call>(module, "Call")
      .def(py::init([](Values values, Contents contents,
                       const std::optional<std::shared_ptr<Dictionary>>& dictionary,
                       std::vector<std::string> inputs, py::function on_notice) {
        return Call{{std::move(values), std::move(contents)},
                    dictionary.value_or(nullptr),
                    std::move(inputs),
                    std::move(on_notice)};
      }))
      .def("dictionary", [](const Call& call) { return Dictionary{call.settings()}; })
      .def("solver", [](const Call& call) { return std::make_unique<Solver>(call.settings()); })
      .def("run_files", run_files)
      .def("run_table", run_table)
      .def("run_iterable", run_iterable)
      .def("stories", stories)
      .def("possibilities", possibilities)
      .def("generate", generate);
}

}  // namespace
}  // namespace puzzlemill::python

PYBIND11_MODULE(_native, module) {
  pybind11::register_local_exception_translator(puzzlemill::python::translate);
  // A daemon thread's jobs would still be running while the statics that they use are destroyed.
  Py_AtExit(puzzlemill::engine::Results::stop_all);
  puzzlemill::python::define(module);
}
