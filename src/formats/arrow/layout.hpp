#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "formats/arrow/field.hpp"

namespace puzzlemill::arrow {

/// The columns of a table that is written, and where each gets its values.
struct Layout {
  enum class From : std::uint8_t {
    kId,
    kType,
    kResult,  ///< The result's field that is number `field` in its table.
    kMember,  ///< What `path` leads to in the job.
    kInput,   ///< What `places` lead to in the table of jobs. Its values are shared, not copied.
    kError,   ///< For a job that has none, what `path` leads to.
    kMadeJob,
  };
  struct Source {
    From from;
    std::vector<std::size_t> places = {};
    std::vector<std::string> path = {};
    std::uint32_t field = 0;
  };

  void add(Field column, Source source) {
    if (source.from != From::kInput) {
      written.children.push_back(column);
      written_sources.push_back(source);
    }
    type.children.push_back(std::move(column));
    sources.push_back(std::move(source));
  }
  [[nodiscard]] bool shares_input() const { return written_sources.size() < sources.size(); }

  Field type{"", "+s"};
  std::vector<Source> sources;
  // The same without those of the input.
  Field written{"", "+s"};
  std::vector<Source> written_sources;
  std::size_t kind = 0;  ///< Of the results, if it has any.
};

}  // namespace puzzlemill::arrow
