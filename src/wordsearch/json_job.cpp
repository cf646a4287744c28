#include "json/write.hpp"
#include "wordsearch/json.hpp"

namespace puzzlemill::wordsearch {
namespace {

void write_options(const Options& options, Buffer& out) {
  const auto flag = [&](std::string_view name, bool is_set) {
    if (is_set) out.print(",\"", name, "\":true");
  };
  flag("count", options.count);
  flag("case_sensitive", options.folding.case_sensitive);
  flag("ignore_accents", options.folding.ignore_accents);
  flag("wrap", options.wrap);
  flag("leftover", options.leftover);
  if (options.base == 0) out.append(R"(,"base":0)");
  if (options.directions == kAllDirections) return;
  std::vector<std::string_view> names;
  for (const Direction direction : kDirections) {
    if (has(options.directions, direction)) names.push_back(kDirectionNames[direction]);
  }
  out.append(R"(,"directions":)");
  json::append_strings(names, out);
}

}  // namespace

void write_grid_field(const std::vector<std::vector<std::string>>& rows, Buffer& out) {
  out.append(R"("grid":)");
  json::append_array(rows, out, [&](const std::vector<std::string>& row) {
    const std::string joined = joined_row(row);
    joined.empty() ? json::append_strings(row, out) : json::append_string(joined, out);
  });
}

std::string job_of(const std::vector<std::vector<std::string>>& rows,
                   const std::vector<std::string>* words) {
  Buffer job("{");
  write_grid_field(rows, job);
  if (words != nullptr) {
    job.append(R"(,"words":)");
    json::append_strings(*words, job);
  }
  return fmt::format("{}}}", job.view());
}

void write_answer(std::string_view word, Square start, Square end, Buffer& out) {
  out.append(R"({"word":)");
  json::append_string(word, out);
  out.append(
      fmt::format(R"(,"start":[{},{}],"end":[{},{}]}})", start.row, start.col, end.row, end.col));
}

void write_job(const Request& request, const Grid& written, Buffer& out) {
  const Shape shape = written.shape();
  std::vector<std::vector<std::string>> rows(static_cast<std::size_t>(shape.rows));
  for (Square at; at.row < shape.rows; ++at.row) {
    for (at.col = 0; at.col < shape.cols; ++at.col) rows[at.row].emplace_back(written.at(at));
  }
  out.append(R"(,"type":"wordsearch",)");
  write_grid_field(rows, out);
  if (request.has_words) {
    out.append(R"(,"words":)");
    json::append_strings(request.words, out);
  }
  write_options(request.options, out);
  if (!request.has_answers) return;
  out.append(R"(,"answers":)");
  json::append_array(request.answers, out, [&](const Answer& answer) {
    write_answer(answer.word, answer.start, answer.end, out);
  });
}

}  // namespace puzzlemill::wordsearch
