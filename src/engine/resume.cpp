#include "engine/resume.hpp"

#include <algorithm>
#include <deque>
#include <fstream>

#include "engine/job_loader.hpp"
#include "engine/kept_results.hpp"
#include "formats/json/result_writer.hpp"

namespace puzzlemill::engine {
namespace {

[[noreturn]] void refuse(const std::string& path, std::uint64_t index, std::string_view fault) {
  throw io::Error(path,
                  fmt::format("cannot resume, since line {} {}. The file is unchanged; give the "
                              "input and options that made it, or leave out --resume",
                              index + 1, fault));
}

/// Jobs, and the lines that the file has for them.
struct Pairs final : JobItems {
  std::vector<std::string> results;
};

/// Pairs each whole line of a file with the next job.
class PairFeed final : public pipeline::Feed {
 public:
  PairFeed(const std::string& path, JobFeed& jobs)
      : path_(path), file_(path, std::ios::binary), jobs_(jobs) {
    if (!file_) throw io::Error::from_errno(path, "read");
  }

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return std::make_unique<Pairs>();
  }

  bool next(pipeline::Items& items, std::size_t most) override {
    read_lines(std::min<std::uint64_t>(most, end - given));
    if (lines_.empty() || given == end) return false;
    auto& pairs = static_cast<Pairs&>(items);
    if (!jobs_.next(pairs, std::min<std::uint64_t>({most, lines_.size(), end - given})))
      refuse(path_, given, "answers no job: the input has ended");
    pairs.results.resize(pairs.count);
    for (std::string& result : pairs.results) {
      result = std::move(lines_.front());
      lines_.pop_front();
      waiting_bytes_ -= result.size();
      bytes += result.size() + 1;
      last_has_failed = has_failed(result);
    }
    given += pairs.count;
    return true;
  }

  void stop() override { jobs_.stop(); }

  std::uint64_t end = UINT64_MAX;  ///< It gives no more pairs than this.
  std::uint64_t given = 0;
  std::uint64_t bytes = 0;
  bool last_has_failed = false;
  std::string torn;  ///< At the end, what follows the last whole line.

 private:
  void read_lines(std::size_t count) {
    constexpr std::size_t kEnoughBytes = std::size_t{1} << 20;
    for (std::string line;
         lines_.size() < count && waiting_bytes_ < kEnoughBytes && std::getline(file_, line);) {
      if (file_.eof()) {
        // After a loss of power, a file may end in zeros.
        torn = line.substr(0, line.find_last_not_of('\0') + 1);
      } else {
        waiting_bytes_ += lines_.emplace_back(line).size();
      }
    }
    if (file_.bad()) throw io::Error::from_errno(path_, "read");
  }

  const std::string& path_;
  std::ifstream file_;
  JobFeed& jobs_;
  std::deque<std::string> lines_;
  std::size_t waiting_bytes_ = 0;
};

class Checker final : public pipeline::Worker {
 public:
  /// A checkpoint vouches for the first `vouched` results.
  Checker(const std::string& path, Settings settings, std::uint64_t vouched, bool lists_rejects)
      : path_(path),
        settings_(std::move(settings)),
        vouched_(vouched),
        lists_rejects_(lists_rejects) {
    settings_.tallies_measures = false;
    settings_.draw_seed = [this] { return seed_; };
  }

  void work(const pipeline::Items& items, std::size_t index, io::Part& part,
            jobs::Tally& tally) override {
    // A checkpoint knows the input, and only the size of the results, which something else may have
    // replaced. The summary names the first failures.
    constexpr std::uint64_t kSampled = 256;
    const auto& pairs = static_cast<const Pairs&>(items);
    const std::string& kept = pairs.results[index];
    const std::uint64_t number = pairs.first + index;
    if (!kept.starts_with(R"({"id":)") || !kept.ends_with("\"}") ||
        kept.find('\0') != std::string::npos)
      refuse(path_, number, "is not a result");
    tally.input_digest += digest_of(pairs, index);
    if (lists_rejects_ && has_failed(kept)) pairs.append_line_of(index, part.rejects);
    if (number < vouched_ && number % kSampled != kSampled - 1 && !has_failed(kept))
      return void(++tally.jobs);
    // A job may have lacked memory then that it would have now.
    if (number < vouched_ && kept.find("not enough memory") != std::string::npos &&
        has_failed(kept))
      return void((++tally.jobs, ++tally.failed));

    jobs::Job& job = answer(pairs, index, recorded_seed(kept));
    if (fresh() != kept &&
        !accept_older_failure(kept, fresh(), pairs.batch.text_of(pairs.batch.records[index]), job))
      refuse(path_, number, "is not the result of this input's job");
    job.count_in(tally);
  }

  [[nodiscard]] bool is_bloated() const override { return loader_.is_bloated(); }

  /// The whole result of which the file has only the start.
  std::string mend(const JobItems& items, std::string_view torn, jobs::Tally& tally) {
    const jobs::Job& job = answer(items, 0, recorded_seed(torn));
    const std::size_t cause = job.problem ? fresh().rfind(R"(,"error":")") : torn.size();
    if (!fresh().starts_with(torn.substr(0, cause)))
      refuse(path_, items.first, "is not the start of this input's next result");
    answer(items, 0, fresh_seed()).count_in(tally);
    tally.input_digest += digest_of(items, 0);
    return std::string(out_.view());
  }

 private:
  jobs::Job& answer(const JobItems& items, std::size_t index, std::uint64_t seed) {
    seed_ = seed;
    out_.clear();
    jobs::Job& job = loader_.load(items, index);
    if (!job.problem) job.problem = job.handler->compute({}, unused_);
    writer_.write(job, out_);
    return job;
  }

  [[nodiscard]] std::string_view fresh() const { return {out_.data(), out_.size() - 1}; }

  const std::string& path_;
  Settings settings_;
  std::uint64_t vouched_;
  bool lists_rejects_;
  JobLoader loader_{settings_};
  json::ResultWriter writer_;
  std::uint64_t seed_ = 0;  ///< For a story that has none.
  Buffer out_;
  jobs::Tally unused_;
};

}  // namespace

Resumption skip_answered(const std::string& path, JobFeed& feed, const Settings& settings,
                         const Checkpoint& checkpoint, const pipeline::Plan& plan) {
  Resumption found;
  const bool lists_rejects = plan.rejects != nullptr;
  PairFeed pairs(path, feed);
  const auto check_up_to = [&](std::uint64_t end) {
    pairs.end = end;
    io::StringSink nothing;
    pipeline::run(
        pairs,
        {[&] { return std::make_unique<Checker>(path, settings, checkpoint.jobs, lists_rejects); }},
        nothing, {.threads = plan.threads, .rejects = &found.rejects}, found.kept);
  };
  if (checkpoint.jobs > 0) check_up_to(checkpoint.jobs);
  if (pairs.given != checkpoint.jobs || pairs.bytes != checkpoint.bytes ||
      found.kept.input_digest != checkpoint.input_digest) {
    throw OtherInput(path,
                     "cannot resume, since its results were made from another input. The file is "
                     "unchanged; give "
                     "the input that made it, or leave out --resume");
  }
  check_up_to(UINT64_MAX);
  found.kept_bytes = pairs.bytes;
  found.ends_at_first_failure = found.kept.failed == 1 && pairs.last_has_failed;
  if (pairs.torn.empty()) return found;

  JobItems items;
  if (!feed.next(items, 1)) refuse(path, pairs.given, "answers no job: the input has ended");
  const std::uint64_t failed_before = found.kept.failed;
  found.mended = Checker(path, settings, 0, false).mend(items, pairs.torn, found.kept);
  found.ends_at_first_failure = found.kept.failed == 1 && failed_before == 0;
  if (std::string line; lists_rejects && found.kept.failed > failed_before) {
    items.append_line_of(0, line);
    found.rejects.append(line);
  }
  return found;
}

}  // namespace puzzlemill::engine
