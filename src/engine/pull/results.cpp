#include "engine/pull/results.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include "engine/run.hpp"

namespace puzzlemill::engine {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kPollTime = 20ms;
/// Portions start short, so that the first results come soon. Their threads idle at each end.
constexpr auto kLongestPortion = 640ms;
constexpr std::size_t kPortionBytesAThread = std::size_t{8} << 20;
constexpr std::size_t kMostPortionBytes = std::size_t{64} << 20;
/// A portion's first chunks take about this long, if its jobs are like those of the last.
constexpr auto kChunkTime = 3ms;

std::atomic<bool> is_process_ending = false;
std::atomic<int> portions_running = 0;

/// Gives a feed's items until the time is up or the output is full, but at least once.
class Portion final : public pipeline::Feed {
 public:
  /// A feed that may wait gives one chunk, since its results are wanted before the next comes.
  Portion(pipeline::Feed& feed, Clock::duration time, bool may_wait)
      : feed_(feed), deadline_(Clock::now() + time), may_wait_(may_wait) {}

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return feed_.make_items();
  }
  bool next(pipeline::Items& items, std::size_t most) override {
    constexpr std::size_t kWaitingItems = 512;
    if (is_process_ending) throw std::runtime_error("the process is ending");
    if (std::exchange(has_given_, true) && (may_wait_ || is_full || Clock::now() > deadline_))
      return false;
    has_run_dry = !feed_.next(items, may_wait_ ? kWaitingItems : most);
    return !has_run_dry;
  }
  void stop() override { feed_.stop(); }

  std::atomic<bool> is_full = false;
  std::atomic<bool> has_run_dry = false;

 private:
  pipeline::Feed& feed_;
  Clock::time_point deadline_;
  bool may_wait_;
  bool has_given_ = false;
};

std::exception_ptr earlier_failure() {
  return std::make_exception_ptr(UsageError("these results were cut short by an earlier error"));
}

}  // namespace

Value read_result(std::string_view line, json::Parser& parser) {
  Value value;
  if (const Problem problem = parser.parse(line, value))
    throw std::runtime_error("a result cannot be read: " + problem.cause());
  return value;
}

Results::Results(std::unique_ptr<Operation> operation, Options options, Poll poll)
    : operation_(std::move(operation)),
      options_(std::move(options)),
      poll_(std::move(poll)),
      last_poll_(Clock::now()) {}

void Results::stop_all() {
  is_process_ending = true;
  for (const auto deadline = Clock::now() + 1s; portions_running > 0 && Clock::now() < deadline;)
    std::this_thread::sleep_for(1ms);
}

void Results::poll_if_due() {
  if (Clock::now() < last_poll_ + kPollTime) return;
  poll_();
  last_poll_ = Clock::now();
}

void Results::check_output(const std::string& path) const {
  io::check_is_no_input(path, options_.inputs);
}

void Results::check_unread() const {
  if (form_ == Form::kFailed) std::rethrow_exception(earlier_failure());
  if (form_ != Form::kUnread) throw read_already();
}

void Results::begin(Form form) {
  if (form_ == form) return;
  check_unread();
  form_ = Form::kFailed;  // Unless it gets through, since it may have taken some jobs.
  if (options_.rejects) rejects_.emplace(*options_.rejects, options_.inputs);
  if (form == Form::kTable) {
    table_ = &operation_->begin_table([this] { poll_if_due(); });
  } else {
    operation_->begin_lines(form == Form::kValues && options_.restores_members);
  }
  form_ = form;
}

/// The pipeline has a thread of its own, so that this one can poll however long a job takes.
void Results::run_portion(io::Sink& sink) {
  Portion portion(operation_->feed(), portion_time_,
                  form_ != Form::kFile && operation_->may_wait());
  portion_time_ = std::min<std::chrono::milliseconds>(2 * portion_time_, kLongestPortion);
  const std::size_t most_bytes =
      std::min(options_.threads * kPortionBytesAThread, kMostPortionBytes);
  const auto lines = format_named("ndjson").open({sink});
  formats::Document& document = table_ != nullptr ? *table_ : *lines;
  pipeline::Work work = {.make_worker = [&] { return operation_->make_worker(); },
                         .make_part = [&] { return document.make_writer(); },
                         .finish = [&] { document.finish(); },
                         .after_writing =
                             [&](const Tally&) {
                               portion.is_full =
                                   (table_ != nullptr ? table_->bytes() : lines_.bytes.size()) >=
                                   most_bytes;
                             }};
  operation_->adapt(work);
  std::atomic<bool> is_cancelled = false;
  Plan plan = {options_.threads,
               options_.fails_fast,
               nullptr,
               &is_cancelled,
               rejects_ ? &*rejects_ : nullptr,
               {.first_items = chunk_items_}};
  if (table_ != nullptr)
    plan.chunks = {chunk_items_, arrow::Document::kBatchRows, arrow::Document::kBatchBytes};
  const auto start = Clock::now();
  const std::uint64_t jobs_before = tally_.jobs;
  std::future<void> done = std::async(std::launch::async, [&] {
    ++portions_running;
    const std::shared_ptr<void> at_the_end(nullptr, [](void*) { --portions_running; });
    pipeline::run(portion, work, sink, plan, tally_);
  });
  try {
    while (done.wait_for(kPollTime) != std::future_status::ready) poll_if_due();
  } catch (...) {
    is_cancelled = true;
    portion.stop();
    done.wait();
    // An interruption is not kept waiting behind results.
    lines_.bytes.clear();
    while (table_ != nullptr && table_->take()) continue;
    throw;
  }
  done.get();
  has_run_dry_ = portion.has_run_dry;
  chunk_items_ = 1 + (tally_.jobs - jobs_before) / options_.threads * kChunkTime /
                         std::max<Clock::duration>(Clock::now() - start, 4 * kChunkTime / 3);
}

/// Makes more output, or returns false at the end.
bool Results::advance(io::Sink& sink) {
  if (failure_) std::rethrow_exception(std::exchange(failure_, earlier_failure()));
  if (has_ended_) return false;
  try {
    poll_if_due();
    has_ended_ = (options_.fails_fast && tally_.failed > 0) || !operation_->refill(has_run_dry_);
    if (!has_ended_) {
      run_portion(sink);
    } else if (rejects_) {
      rejects_->close();
    }
  } catch (...) {
    failure_ = std::current_exception();
  }
  return true;
}

std::optional<Value> Results::next_value() {
  begin(Form::kValues);
  while (!has_value_ready()) {
    lines_.bytes.clear();
    lines_read_ = 0;
    if (!advance(lines_)) return check_is_whole(), std::nullopt;
  }
  const std::string_view rest = lines_.bytes.view().substr(lines_read_);
  const std::string_view line = rest.substr(0, rest.find('\n'));
  lines_read_ += line.size() + 1;
  return read_result(line, parser_);
}

void Results::write(const std::string& path) {
  check_unread();
  io::FileSink file(path, options_.inputs);
  begin(Form::kFile);
  while (advance(file)) continue;
  file.close();
}

void Results::write_splits(std::span<const std::string> paths) {
  check_unread();
  io::FileSinks files(paths, options_.inputs);
  operation_->use_files(files.all());
  begin(Form::kFile);
  while (advance(files.front())) continue;
  files.close();
}

Owned<ArrowSchema> Results::schema() {
  begin(Form::kTable);
  return table_->layout.type.exported();
}

Owned<ArrowArray> Results::next_batch() {
  begin(Form::kTable);
  for (;;) {
    if (Owned<ArrowArray> batch = table_->take()) return batch;
    if (!advance(lines_)) return {};
  }
}

}  // namespace puzzlemill::engine
