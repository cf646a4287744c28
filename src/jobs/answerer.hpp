#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "base/buffer.hpp"
#include "io/job_reader.hpp"
#include "jobs/settings.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::jobs {

/// The input that a batch came from.
struct Origin {
  std::string_view file;
  bool is_one_of_several = false;  ///< If so, results name it.
};

/// One job in, one result out. Each thread has its own.
class Answerer {
 public:
  /// The settings must outlive it.
  explicit Answerer(const Settings& settings);
  ~Answerer();

  void answer(const io::Batch& batch, std::size_t index, const Origin& origin, Buffer& out,
              Tally& tally);

  /// Whether some job left it holding much more memory than ordinary jobs need.
  [[nodiscard]] bool is_bloated() const;

 private:
  class Workings;
  std::unique_ptr<Workings> workings_;
};

}  // namespace puzzlemill::jobs
