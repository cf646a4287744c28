#include "native/solver.hpp"

#include "native/make_object.hpp"
#include "native/read_object.hpp"

namespace puzzlemill::python {

py::object Solver::answer(py::handle job) {
  // A smaller job takes less time than it may take to get the GIL back.
  constexpr std::size_t kLongJobBytes = 8192;
  std::unique_ptr<engine::SingleJob> single;
  if (idle_.empty()) {
    single = std::make_unique<engine::SingleJob>(settings_);
  } else {
    single = std::move(idle_.back());
    idle_.pop_back();
  }
  single->rows.clear();
  single->rows.add([&](engine::ValueStore& store) { return read_job(job, nullptr, store); });
  std::optional<WithoutGil> released;
  if (single->rows.bytes() > kLongJobBytes || settings_.dictionary) released.emplace();
  const engine::Value value = single->answer();
  released.reset();
  py::object result = make_object(value);
  if (!single->is_bloated()) idle_.push_back(std::move(single));
  return result;
}

}  // namespace puzzlemill::python
