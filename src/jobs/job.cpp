#include "jobs/job.hpp"

#include "base/overloaded.hpp"
#include "text/printable.hpp"

namespace puzzlemill::jobs {
namespace {

constexpr std::array<std::string_view, 3> kUnitNames = {"line", "byte", "index"};

}  // namespace

std::string Job::title() const {
  return std::visit(Overloaded{[](std::monostate) { return std::string(); },
                               [](PaddedText text) { return std::string(text); },
                               [](auto number) { return std::to_string(number); }},
                    id);
}

std::string Job::error() const {
  const std::string file = origin.is_one_of_several ? text::printable(origin.file) + ' ' : "";
  return fmt::format("{}: {}{} {}: {}", name_of(problem.code()), file, kUnitNames[origin.unit],
                     line, problem.cause());
}

void Job::count_failure_in(Tally& tally) const {
  ++tally.failed;
  ++tally.by_code[static_cast<std::size_t>(problem.code())];
  if (tally.first_failures.size() == Tally::kFailuresKept) return;
  const std::string file = text::printable(origin.file);
  const std::string place = origin.unit == Origin::kLine   ? file + ':'
                            : origin.unit == Origin::kByte ? file + ": byte "
                                                           : "index ";
  tally.first_failures.push_back(
      fmt::format("{}{}: {}: {}", place, line, name_of(problem.code()), problem.cause()));
}

}  // namespace puzzlemill::jobs
