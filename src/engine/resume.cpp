#include "engine/resume.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include "engine/job_loader.hpp"
#include "formats/json/result_writer.hpp"
#include "io/error.hpp"

namespace puzzlemill::engine {
namespace {

/// Of a story, whole or torn. An id cannot hold this text, since its quotes are escaped.
std::uint64_t recorded_seed(std::string_view result) {
  constexpr std::string_view kBefore = R"(,"type":"story","seed":)";
  std::uint64_t seed = 0;
  if (const std::size_t at = result.find(kBefore); at != std::string_view::npos) {
    std::from_chars(result.data() + at + kBefore.size(), result.data() + result.size(), seed);
  }
  return seed;
}

bool has_failed(std::string_view result) { return !result.ends_with(R"(,"error":""})"); }

/// A job, and the line that the file has for it.
struct Pair {
  JobItems items;
  std::string result;
  std::uint64_t line = 0;
};

class ResumeCheck {
 public:
  ResumeCheck(const std::string& path, Settings settings)
      : path_(path), settings_(std::move(settings)) {
    settings_.draw_seed = [this] { return seed_; };
  }

  Resumption go(JobFeed& feed) {
    std::ifstream file(path_, std::ios::binary);
    if (!file) throw io::Error::from_errno(path_, "read");
    Pair last;
    Pair next;
    bool is_torn = false;
    while (!is_torn && std::getline(file, next.result)) {
      // After a loss of power, a file may end in zeros.
      if (file.eof()) next.result.erase(next.result.find_last_not_of('\0') + 1);
      if (file.eof() && next.result.empty()) break;
      next.line = last.line + 1;
      if (!feed.next(next.items, 1)) refuse(next, "answers no job: the input has ended");
      is_torn = file.eof();
      if (is_torn) continue;
      keep(next);
      std::swap(last, next);
    }
    if (file.bad()) throw io::Error::from_errno(path_, "read");
    if (last.line > 0) check(last);
    const bool had_failed = found_.kept.failed > 0;
    if (is_torn) mend(next);
    found_.ends_at_first_failure =
        found_.kept.failed == 1 && (is_torn ? !had_failed : has_failed(last.result));
    return std::move(found_);
  }

 private:
  [[noreturn]] void refuse(const Pair& pair, std::string_view fault) const {
    throw io::Error(path_,
                    fmt::format("cannot resume, since line {} {}. The file is unchanged; give the "
                                "input and options that made it, or leave out --resume",
                                pair.line, fault));
  }

  std::string_view answer(const Pair& pair, std::uint64_t seed, jobs::Tally& tally) {
    seed_ = seed;
    out_.clear();
    jobs::Job& job = loader_.load(pair.items, 0);
    compute(job, {}, tally);
    writer_.write(job, out_);
    return out_.view();
  }

  jobs::Tally check(const Pair& pair) {
    jobs::Tally tally;
    if (answer(pair, recorded_seed(pair.result), tally) != pair.result + '\n')
      refuse(pair, "is not the result of this input's job");
    return tally;
  }

  bool is_first_of_its_type(std::string_view result) {
    constexpr std::string_view kBefore = R"(,"type":")";
    result.remove_prefix(std::min(result.size(), result.find(kBefore) + kBefore.size()));
    const std::string_view type = result.substr(0, result.find('"'));
    if (std::ranges::count(types_seen_, type) != 0) return false;
    types_seen_.emplace_back(type);
    return true;
  }

  void keep(const Pair& pair) {
    constexpr std::uint64_t kSampled = 256;
    const std::string& result = pair.result;
    if (!result.starts_with(R"({"id":)") || !result.ends_with("\"}") ||
        result.find('\0') != std::string::npos)
      refuse(pair, "is not a result");
    jobs::Tally& kept = found_.kept;
    const bool failed = has_failed(result);
    if (is_first_of_its_type(result) || pair.line % kSampled == 0 ||
        (failed && kept.failed < jobs::Tally::kFailuresKept)) {
      kept.add(check(pair));
    } else {
      ++kept.jobs;
      kept.failed += failed ? 1 : 0;
    }
    found_.kept_bytes += result.size() + 1;
  }

  void mend(const Pair& pair) {
    const std::string& torn = pair.result;
    jobs::Tally unused;
    if (!answer(pair, recorded_seed(torn), unused).starts_with(torn))
      refuse(pair, "is not the start of this input's next result");
    found_.mended = answer(pair, fresh_seed(), found_.kept);
  }

  const std::string& path_;
  Settings settings_;
  JobLoader loader_{settings_};
  json::ResultWriter writer_;
  std::uint64_t seed_ = 0;  ///< For a story that has none.
  Buffer out_;
  std::vector<std::string> types_seen_;
  Resumption found_;
};

}  // namespace

Resumption skip_answered(const std::string& path, JobFeed& feed, const Settings& settings) {
  return ResumeCheck(path, settings).go(feed);
}

}  // namespace puzzlemill::engine
