#include "jobs/job.hpp"

#include "base/overloaded.hpp"
#include "text/printable.hpp"

namespace puzzlemill::jobs {

std::string Job::title() const {
  return std::visit(Overloaded{[](std::monostate) { return std::string(); },
                               [](PaddedText text) { return std::string(text); },
                               [](auto number) { return std::to_string(number); }},
                    id);
}

std::string Job::error() const {
  const std::string file = origin.is_one_of_several ? text::printable(origin.file) + ' ' : "";
  return fmt::format("{}: {}{} {}: {}", name_of(problem.code()), file,
                     origin.counts_bytes ? "byte" : "line", line, problem.cause());
}

void Job::count_failure_in(Tally& tally) const {
  ++tally.failed;
  ++tally.by_code[static_cast<std::size_t>(problem.code())];
  if (tally.first_failures.size() == Tally::kFailuresKept) return;
  tally.first_failures.push_back(fmt::format("{}:{}{}: {}: {}", text::printable(origin.file),
                                             origin.counts_bytes ? " byte " : "", line,
                                             name_of(problem.code()), problem.cause()));
}

}  // namespace puzzlemill::jobs
