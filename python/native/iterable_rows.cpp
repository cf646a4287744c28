#include "native/iterable_rows.hpp"

#include <algorithm>
#include <chrono>

#include "native/read_object.hpp"

namespace puzzlemill::python {
namespace {

class IterableRows final : public engine::RowSource {
 public:
  IterableRows(py::object jobs, bool can_restart)
      : jobs_(std::move(jobs)), can_restart_(can_restart) {}
  IterableRows(const IterableRows&) = delete;
  IterableRows& operator=(const IterableRows&) = delete;

  /// A reader of Arrow may drop it on any thread, and even after the interpreter has gone.
  ~IterableRows() override {
    const std::array objects = {jobs_.release(), iterator_.release()};
    if (Py_IsInitialized() == 0 && PyGILState_GetThisThreadState() == nullptr) return;
    const WithGil gil;
    for (const py::handle object : objects) object.dec_ref();
  }

  void begin(const engine::MemberFilter& filter) override {
    const WithGil gil;
    filter_ = &filter;
    iterator_ = py::iter(jobs_);
  }

  [[nodiscard]] bool can_restart() const override { return can_restart_; }

  std::shared_ptr<const engine::Rows> next(std::size_t most) override {
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    const WithGil gil;
    auto rows = std::make_shared<engine::StoredRows>();
    try {
      fill(*rows, std::min(most, kMostRows));
    } catch (const py::error_already_set& error) {
      // The jobs before it are still answered, but Ctrl-C does not wait for that.
      if (rows->size() == 0 || !error.matches(PyExc_Exception)) throw;
      failure_ = std::current_exception();
    }
    return rows->size() > 0 ? rows : nullptr;
  }

 private:
  static constexpr std::size_t kMostRows = 512;
  static constexpr std::size_t kMostBytes = std::size_t{1} << 20;

  void fill(engine::StoredRows& rows, std::size_t most) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
    while (iterator_ && rows.size() < most && rows.bytes() < kMostBytes) {
      const auto job = py::reinterpret_steal<py::object>(
          call_or_sleep([this] { return PyIter_Next(iterator_.ptr()); }));
      if (!job) {
        if (PyErr_Occurred() != nullptr) throw py::error_already_set();
        iterator_ = {};
        return;
      }
      rows.add([&](engine::ValueStore& store) { return read_job(job, filter_, store); });
      if (std::chrono::steady_clock::now() > deadline) return;
    }
  }

  py::object jobs_;
  bool can_restart_;
  py::object iterator_;  ///< None after its end.
  const engine::MemberFilter* filter_ = nullptr;
  std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<engine::RowSource> rows_of_iterable(py::object jobs, bool can_restart) {
  return std::make_unique<IterableRows>(std::move(jobs), can_restart);
}

}  // namespace puzzlemill::python
