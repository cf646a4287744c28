#include "pipeline/job_stream.hpp"

#include "io/decode.hpp"
#include "jobs/answerer.hpp"

namespace puzzlemill::pipeline {
namespace {

class JobWorker final : public Worker {
 public:
  JobWorker(const jobs::Settings& settings, bool names_files)
      : answerer_(settings), names_files_(names_files) {}

  void work(const Items& items, std::size_t index, Buffer& out, jobs::Tally& tally) override {
    answerer_.answer(items.batch, index, {items.file, names_files_}, out, tally);
  }

  [[nodiscard]] bool is_bloated() const override { return answerer_.is_bloated(); }

 private:
  jobs::Answerer answerer_;
  bool names_files_;
};

}  // namespace

Input Input::file(const std::string& path) {
  return {io::input_name(path),
          [path](const std::atomic<bool>& stop) { return io::open_file(path, &stop); }};
}

Input Input::bytes(std::string name, std::string bytes) {
  return {std::move(name),
          [bytes = std::move(bytes)](const std::atomic<bool>&) { return io::open_bytes(bytes); }};
}

bool JobFeed::next(Items& items, std::size_t most, const std::atomic<bool>& stop) {
  for (; !inputs_.empty(); inputs_ = inputs_.subspan(1), reader_.reset()) {
    if (!reader_) reader_.emplace(io::decoded(inputs_[0].open(stop), inputs_[0].name));
    if (reader_->next(items.batch, most)) {
      items.count = items.batch.records.size();
      items.file = inputs_[0].name;
      return true;
    }
  }
  return false;
}

void run_jobs(std::span<const Input> inputs, const jobs::Settings& settings, io::Sink& sink,
              std::size_t threads, jobs::Tally& tally) {
  JobFeed feed(inputs);
  const auto make_worker = [&] { return std::make_unique<JobWorker>(settings, inputs.size() > 1); };
  run(feed, make_worker, sink, threads, tally);
}

}  // namespace puzzlemill::pipeline
