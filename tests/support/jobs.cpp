#include "support/jobs.hpp"

#include "formats/json/parser.hpp"
#include "formats/json/raw_text.hpp"

namespace puzzlemill::test {

std::string answer(std::string_view input, const engine::Settings& settings, std::size_t threads,
                   std::string_view format) {
  const auto source = engine::Input::bytes("jobs", std::string(input));
  io::StringSink sink;
  jobs::Tally tally;
  engine::JobRun({&source, 1}, settings)
      .write(engine::format_named(format), {sink, tally, {threads}});
  return sink.text;
}

std::string field(std::string_view job, std::string_view name, const engine::Settings& settings) {
  const Buffer result(answer(job, settings));
  json::Parser parser;
  json::Value root;
  if (const auto problem = parser.parse(result.view(), root)) return "not JSON: " + problem.cause();
  const auto value = root.member(name);
  if (value && value->is_string()) return std::string(value->string());
  const std::string step(name);
  return std::string(json::RawWalker().follow(result.view(), {&step, 1}));
}

std::string places(std::string_view job, const engine::Settings& settings) {
  const Buffer result(answer(job, settings));
  json::Parser parser;
  json::Value root;
  if (parser.parse(result.view(), root) || !root.member("words")) return std::string(result.view());
  const auto place = [](json::Value match, std::string_view name) {
    std::vector<std::string> parts;
    for (const json::Value part : match.member(name)->array()) parts.push_back(part.description());
    return join(parts, ",");
  };
  std::vector<std::string> found;
  for (const json::Value entry : root.member("words")->array()) {
    for (const json::Value match : entry.member("matches")->array()) {
      found.push_back(concat(entry.member("word")->string(), ' ', place(match, "start"), '-',
                             place(match, "end"), ' ', match.member("dir")->string()));
    }
  }
  return join(found, "; ");
}

}  // namespace puzzlemill::test
