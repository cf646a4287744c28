#include "pipeline/job_stream.hpp"

#include <utility>
#include "io/decode.hpp"
#include "jobs/answerer.hpp"

namespace puzzlemill::pipeline {
namespace {

class JobWorker final : public Worker {
 public:
  explicit JobWorker(const jobs::Settings& settings) : answerer_(settings) {}

  void work(const Items& items, std::size_t index, Buffer& out, jobs::Tally& tally) override {
    answerer_.answer(items.batch, index, items.origin, out, tally);
  }

  [[nodiscard]] bool is_bloated() const override { return answerer_.is_bloated(); }

 private:
  jobs::Answerer answerer_;
};

class Metered final : public io::Source {
 public:
  Metered(std::unique_ptr<io::Source> source, std::uint64_t& bytes)
      : source_(std::move(source)), bytes_(bytes) {}

  std::size_t read(char* to, std::size_t most) override {
    const std::size_t got = source_->read(to, most);
    bytes_ += got;
    return got;
  }

  [[nodiscard]] bool is_stored() const override { return source_->is_stored(); }

 private:
  std::unique_ptr<io::Source> source_;
  std::uint64_t& bytes_;
};

}  // namespace

Input Input::file(const std::string& path) {
  return {io::input_name(path),
          [path](const std::atomic<bool>& stop) { return io::open_file(path, &stop); },
          io::stored_size(path)};
}

Input Input::shard(const io::Shard& shard) {
  return {shard.path, [shard](const std::atomic<bool>&) { return shard.open(); },
          shard.end - shard.first, shard.first};
}

Input Input::bytes(std::string name, std::string bytes) {
  return {std::move(name),
          [bytes = std::move(bytes)](const std::atomic<bool>&) { return io::open_bytes(bytes); }};
}

JobFeed::JobFeed(std::span<const Input> inputs) : inputs_(inputs), has_several_(inputs.size() > 1) {
  for (const Input& input : inputs)
    total_ = total_ && input.size ? std::optional(*total_ + *input.size) : std::nullopt;
}

void JobFeed::open(const Input& input) {
  of_earlier_inputs_ += std::exchange(of_this_input_, 0);
  auto source = std::make_unique<Metered>(input.open(stop_), of_this_input_);
  if (input.offset) {
    reader_.emplace(std::move(source), *input.offset);
  } else {
    reader_.emplace(io::decoded(std::move(source), input.name));
  }
}

bool JobFeed::next(Items& items, std::size_t most) {
  for (; !inputs_.empty(); inputs_ = inputs_.subspan(1), reader_.reset()) {
    if (!reader_) open(inputs_[0]);
    if (!reader_->next(items.batch, most)) continue;
    items.count = items.batch.records.size();
    items.origin = {inputs_[0].name, has_several_, {}, inputs_[0].offset.has_value()};
    const double done = static_cast<double>(of_earlier_inputs_) +
                        static_cast<double>(of_this_input_) * reader_->share_handed_over();
    items.share_done = total_ > 0 ? done / static_cast<double>(*total_) : 0;
    return true;
  }
  return false;
}

void run_jobs(JobFeed& feed, const jobs::Settings& settings, io::Sink& sink, const Plan& plan,
              jobs::Tally& tally) {
  run(
      feed, [&] { return std::make_unique<JobWorker>(settings); }, sink, plan, tally);
}

}  // namespace puzzlemill::pipeline
