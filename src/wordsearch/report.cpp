#include "wordsearch/report.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// A column is not padded wider than this for the sake of one long entry.
constexpr std::size_t kWidestWord = 24;
constexpr std::size_t kWidestCell = 4;

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, text::display_width(text)), ' ');
}

std::string spelling(const Solver& solved, const Entry& entry) {
  return text::printable(solved.spellings()[entry.word]);
}

void write_places(const Options& options, const Solver& solved, Buffer& out) {
  const auto place = [&](Square at) {
    const auto base = static_cast<int>(options.base);
    return fmt::format("row {}, column {}", at.row + base, at.col + base);
  };
  std::size_t width = 0;
  for (const Entry& entry : solved.matches().entries()) {
    width = std::max(width, std::min(kWidestWord, text::display_width(spelling(solved, entry))));
  }
  for (const Entry& entry : solved.matches().entries()) {
    std::string label = padded(spelling(solved, entry), width);
    if (entry.count == 0) out.print("  ", label, "  not found\n");
    if (entry.count > 0 && options.count)
      out.print("  ", label, "  ", counted(entry.count, "time"), '\n');
    for (const Match& match : solved.matches().of(entry)) {
      out.print("  ", label, "  ", place(solved.shape().square(match.start())), " --> ",
                place(solved.end_of(match)), "  (", kDirectionNames[match.direction()], ")\n");
      label.assign(width, ' ');
    }
  }
}

/// The missing words that the grid has but for their accents.
std::vector<std::string> found_without_accents(const Request& request, const Solver& solved) {
  std::vector<std::string> found;
  if (solved.matches().missing() == 0 || request.options.folding.ignore_accents) return found;
  Request relaxed = request;
  relaxed.options.folding.ignore_accents = true;
  relaxed.options.count = true;
  Solver solver;
  if (solver.solve(relaxed)) return found;
  for (const Entry& entry : solved.matches().entries()) {
    if (entry.count == 0 && solver.matches().entries()[entry.word].count > 0) {
      found.push_back(spelling(solved, entry));
    }
  }
  return found;
}

void write_findings(const Request& request, const Solver& solved, Buffer& out) {
  std::vector<std::string> missing;
  std::vector<std::string> repeated;
  for (const Entry& entry : solved.matches().entries()) {
    if (entry.count == 0) missing.push_back(spelling(solved, entry));
    if (entry.count > 1) repeated.push_back(spelling(solved, entry));
  }
  const auto list = [&](std::string_view title, const std::vector<std::string>& words) {
    if (!words.empty()) out.print(title, ": ", join(words, ", "), '\n');
  };
  list("Missing", missing);
  list("Would be found with --ignore-accents", found_without_accents(request, solved));
  list("Repeated", repeated);
  if (request.options.leftover) out.print("Leftover: ", text::printable(solved.leftover()), '\n');
  for (std::size_t at = 0; at < request.answers.size(); ++at) {
    out.print("Answer ", at + 1, ", ", text::printable(request.answers[at].word), ": ",
              solved.verdicts()[at] ? "right\n" : "wrong\n");
  }
}

void write_grid(const Solver& solved, bool colour, Buffer& out) {
  const Shape shape = solved.written().shape();
  const auto cell = [&](Square at) {
    return solved.folded().at(at).empty() ? std::string()
                                          : text::printable(solved.written().at(at));
  };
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
      const bool marked = !shown.empty() && solved.matches().covers(at);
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

void write_report(const Request& request, const Solver& solved, bool colour, Buffer& out) {
  const Shape shape = solved.written().shape();
  out.print(counted(static_cast<std::size_t>(shape.rows), "row"), " by ",
            counted(static_cast<std::size_t>(shape.cols), "column"), ", ",
            counted(solved.matches().entries().size(), "word"),
            request.has_words ? "\n" : " from the dictionary\n");
  write_places(request.options, solved, out);
  write_findings(request, solved, out);
  out.append('\n');
  write_grid(solved, colour, out);
}

}  // namespace puzzlemill::wordsearch
