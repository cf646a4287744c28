#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "engine/pull/results.hpp"
#include "native/gil.hpp"

namespace puzzlemill::python {

/// The engine's Results for Python's threads, and for the readers of Arrow streams.
class Results : public std::enable_shared_from_this<Results> {
 public:
  Results(std::unique_ptr<engine::Operation> operation, engine::Results::Options options);

  /// It throws StopIteration at the end.
  py::object next_dict();
  void write(const std::string& path);
  [[nodiscard]] std::vector<std::string> splits() const;
  void write_splits(const std::vector<std::string>& paths);

  // Capsules of Arrow's interface for Python.
  py::capsule schema();
  /// None at the end.
  py::object next_batch();
  /// Some readers ask for a stream only to see its schema, so there may be many. The first that is
  /// read gets all the rows.
  py::capsule stream();

  void check_output(const std::string& path) const { results_.check_output(path); }
  /// The jobs so far, and how many of them failed.
  void check_is_whole() const { results_.check_is_whole(); }
  py::tuple counts();
  py::list text_counts();

 private:
  class Stream;
  class Use;

  engine::Owned<engine::ArrowSchema> make_schema();
  engine::Owned<engine::ArrowArray> next_batch_for(std::uint64_t reader);

  engine::Results results_;
  std::atomic<bool> is_in_use_ = false;
  std::atomic<std::uint64_t> streams_ = 0;
  std::optional<std::uint64_t> reader_;  ///< Of the batches: 0, or a stream's number.
};

/// For Python's atexit: lets no thread of a table library need the interpreter afterwards.
void end_streams();

/// The stream in such a capsule, which is left empty.
engine::Owned<engine::ArrowStream> take_stream(const py::capsule& capsule);

}  // namespace puzzlemill::python
