#include "formats/puzzle_report.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

using wordsearch::Entry;
using wordsearch::Request;
using wordsearch::Solution;
using wordsearch::Square;

/// A column is not padded wider than this for the sake of one long entry.
constexpr std::size_t kWidestWord = 24;
constexpr std::size_t kWidestCell = 4;

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, text::display_width(text)), ' ');
}

std::string spelling(const Solution& solution, const Entry& entry) {
  return text::printable(solution.spellings[entry.word]);
}

/// A straight match's direction, or that of each step of a bent one.
std::string steps_of(const Solution& solution, const wordsearch::Match& match) {
  std::string steps(wordsearch::kDirectionNames[match.direction()]);
  const wordsearch::Path path = solution.is_bent ? solution.path_of(match) : wordsearch::Path();
  for (std::size_t at = 2; at < path.size(); ++at) {
    steps += ", ";
    steps += wordsearch::kDirectionNames[solution.shape.direction_between(path[at - 1], path[at])];
  }
  return steps;
}

void write_places(const wordsearch::Options& options, const Solution& solution, Buffer& out) {
  const auto place = [&](Square at) {
    const auto base = static_cast<int>(options.base);
    return fmt::format("row {}, column {}", at.row + base, at.col + base);
  };
  std::size_t width = 0;
  for (const Entry& entry : solution.entries) {
    width = std::max(width, std::min(kWidestWord, text::display_width(spelling(solution, entry))));
  }
  for (const Entry& entry : solution.entries) {
    std::string label = padded(spelling(solution, entry), width);
    if (entry.count == 0) out.print("  ", label, "  not found\n");
    if (entry.count > 0 && options.count)
      out.print("  ", label, "  ", counted(entry.count, "time"), '\n');
    for (const wordsearch::Match& match : solution.matches_of(entry)) {
      out.print("  ", label, "  ", place(solution.start_of(match)), " --> ",
                place(solution.end_of(match)), "  (", steps_of(solution, match), ")\n");
      label.assign(width, ' ');
    }
  }
}

void write_findings(const Request& request, const Solution& solution, Buffer& out) {
  std::vector<std::string> missing;
  std::vector<std::string> repeated;
  for (const Entry& entry : solution.entries) {
    if (entry.count == 0) missing.push_back(spelling(solution, entry));
    if (entry.count > 1) repeated.push_back(spelling(solution, entry));
  }
  std::vector<std::string> near_misses;
  for (const wordsearch::WordIndex word : solution.near_misses)
    near_misses.push_back(text::printable(solution.spellings[word]));
  const auto list = [&](std::string_view title, const std::vector<std::string>& words) {
    if (!words.empty()) out.print(title, ": ", join(words, ", "), '\n');
  };
  list("Missing", missing);
  list("Would be found with --ignore-accents", near_misses);
  list("Repeated", repeated);
  if (request.options.leftover) out.print("Leftover: ", text::printable(solution.leftover), '\n');
  for (std::size_t at = 0; at < request.answers.size(); ++at) {
    out.print("Answer ", at + 1, ", ", text::printable(request.answers[at].word), ": ",
              solution.verdicts[at] != 0 ? "right\n" : "wrong\n");
  }
}

void write_measures(const wordsearch::Measures& measures, Buffer& out) {
  out.format("Covered: {} of {}, {} by several words\n", measures.covered,
             counted(measures.cells, "cell"), measures.crossings);
  const auto count = [&](wordsearch::Direction direction) {
    return fmt::format("{} {}", wordsearch::kDirectionNames[direction],
                       measures.by_direction[direction]);
  };
  out.print("Matches by direction: ", join(wordsearch::kDirections, ", ", count), '\n');
  out.format("False starts: {}\nDuplicate entries: {}\nNested words: {}\n", measures.false_starts,
             measures.duplicates, measures.nested);
  const auto digits = measures.fingerprint.hex();
  out.print("Fingerprint: ", std::string_view(digits.data(), digits.size()), '\n');
}

void write_grid(const Solution& solution, bool colour, Buffer& out) {
  const wordsearch::Extent shape = solution.shape;
  const auto cell = [&](Square at) { return text::printable(solution.cell(at)); };
  std::size_t width = 1;
  for (Square at; at.row < shape.rows; ++at.row) {
    for (at.col = 0; at.col < shape.cols; ++at.col) {
      width = std::max(width, std::min(kWidestCell, text::display_width(cell(at))));
    }
  }
  for (Square at; at.row < shape.rows; ++at.row) {
    std::string line = " ";
    for (at.col = 0; at.col < shape.cols; ++at.col) {
      const std::string shown = cell(at);
      const bool marked = !shown.empty() && solution.is_covered(at);
      if (colour && !shown.empty()) {
        line +=
            fmt::format("{}{}\x1b[0m", marked ? " \x1b[1;32m" : " \x1b[2m", padded(shown, width));
      } else {
        line += ' ' + padded(marked || shown.empty() ? shown : ".", width);
      }
    }
    out.print(text::trim_end(line), '\n');
  }
}

}  // namespace

void report_puzzle(const Request& request, const Solution& solution,
                   const wordsearch::Measures& measures, std::string_view passed_over, bool colour,
                   Buffer& out) {
  const wordsearch::Extent shape = solution.shape;
  out.print(counted(static_cast<std::size_t>(shape.rows), "row"), " by ",
            counted(static_cast<std::size_t>(shape.cols), "column"), ", ",
            counted(solution.entries.size(), "word"),
            request.has_words ? "\n" : " from the dictionary\n");
  write_places(request.options, solution, out);
  write_findings(request, solution, out);
  if (request.options.measures) write_measures(measures, out);
  out.print(passed_over, '\n');
  write_grid(solution, colour, out);
}

void report_grade(const wordsearch::Grade& grade, Buffer& out) {
  out.format("score {:.3f}, precision {:.3f}, recall {:.3f}\n", grade.score.value(),
             grade.precision.value(), grade.recall.value());
  std::size_t width = 0;
  for (const wordsearch::GradedClaim& claim : grade.claims)
    width =
        std::max(width, std::min(kWidestWord, text::display_width(text::printable(claim.word))));
  for (const auto& [word, start, end, verdict] : grade.claims) {
    out.format("  {}  row {}, column {} --> row {}, column {}  {}\n",
               padded(text::printable(word), width), start.row, start.col, end.row, end.col,
               name_of(verdict));
  }
}

}  // namespace puzzlemill::formats
