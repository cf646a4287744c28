#include "formats/json/result_writer.hpp"
#include "formats/json/write.hpp"
#include "fuzz/support.hpp"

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
  // One loader reads them all, which is quicker and shows what a response leaves behind.
  static engine::JobLoader loader(kSettings);
  static const json::ResultWriter kWriter;
  jobs::Job& graded = loader.load(job.view(), json::Flaw::kNone);
  jobs::Tally tally;
  compute(graded, {}, tally);
  require(!graded.problem && tally.sum_of_scores <= Share::kWhole);
  Buffer result;
  kWriter.write(graded, result);
  require(is_json(result.view()));
}

}  // namespace puzzlemill::fuzz
