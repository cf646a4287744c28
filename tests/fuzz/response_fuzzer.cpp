#include "formats/json/write.hpp"
#include "fuzz/support.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::fuzz {

/// No response fails its job, and none scores more than 1.
void try_input(std::string_view input) {
  constexpr std::array<std::string_view, 4> kOptions = {
      "", R"(,"bent":true)", R"(,"wrap":true,"base":0,"ignore_accents":true)",
      R"(,"language":"de","spaces":true)"};
  static const engine::Settings kSettings;
  Buffer job(R"({"type":"wordsearch_grade","grid":[["T","O","P"],["Ä","Qu","."],["R","1","語"]],)"
             R"("words":["top","tär","a","qu o","row","end","r1","語","top-1"])");
  job.print(kOptions[input.size() % kOptions.size()], R"(,"response":)");
  json::append_string(input, job);
  job.append('}');
  const std::string result = answer(job.view(), kSettings);
  require(is_json(result) && result.ends_with("\"error\":\"\"}\n"));
  require(result.find(R"("score":0.)") != std::string::npos ||
          result.find(R"("score":1.0,)") != std::string::npos);
  require(text::is_valid_utf8(answer(job.view(), kSettings, "text")));
}

}  // namespace puzzlemill::fuzz
