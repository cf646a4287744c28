#include "native/results.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include "base/usage_error.hpp"
#include "native/errors.hpp"
#include "native/make_object.hpp"

namespace puzzlemill::python {
namespace {

using engine::ArrowArray;
using engine::ArrowSchema;
using engine::ArrowStream;
using engine::Owned;

constexpr const char* kStreamName = "arrow_array_stream";

/// Runs the handlers of signals. A thread that is not Python's has none, and might wait for the GIL
/// for ever.
void check_signals() {
  if (PyGILState_GetThisThreadState() == nullptr) return;
  const WithGil gil;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

/// A reader's call of a stream. Its threads may still read ahead when the interpreter ends. They
/// would then wait for the GIL for ever, and the process for them.
class StreamCall {
 public:
  StreamCall() { ++running_; }
  StreamCall(const StreamCall&) = delete;
  StreamCall& operator=(const StreamCall&) = delete;
  ~StreamCall() { --running_; }

  [[nodiscard]] bool is_too_late() const {
    return is_ending_ && PyGILState_GetThisThreadState() == nullptr;
  }

  static void end_all() {
    using namespace std::chrono_literals;
    const WithoutGil released;
    is_ending_ = true;
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    while (running_ > 0 && std::chrono::steady_clock::now() < deadline)
      std::this_thread::sleep_for(1ms);
  }

 private:
  static inline std::atomic<int> running_ = 0;
  static inline std::atomic<bool> is_ending_ = false;
};

template <class Raw>
py::capsule capsule_of(Owned<Raw> given, const char* name) {
  auto held = std::make_unique<Raw>(given.hand_over());
  py::capsule capsule = checked(PyCapsule_New(held.get(), name, [](PyObject* self) {
    const std::unique_ptr<Raw> raw(
        static_cast<Raw*>(PyCapsule_GetPointer(self, PyCapsule_GetName(self))));
    const Owned<Raw> releases(*raw);
  }));
  std::ignore = held.release();
  return capsule;
}

}  // namespace

/// Keeps out other threads, and the caller's own iterator.
class Results::Use {
 public:
  explicit Use(Results& results) : flag_(results.is_in_use_) {
    if (flag_.exchange(true, std::memory_order_acquire))
      throw UsageError("these results are being read already");
  }
  Use(const Use&) = delete;
  Use& operator=(const Use&) = delete;
  ~Use() { flag_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool>& flag_;
};

class Results::Stream {
 public:
  static Owned<ArrowStream> of(Results& results) {
    ArrowStream stream = {
        [](ArrowStream* self, ArrowSchema* out) {
          return own(self).attempt([&] { *out = own(self).results_->make_schema().hand_over(); });
        },
        [](ArrowStream* self, ArrowArray* out) {
          return own(self).attempt(
              [&] { *out = own(self).results_->next_batch_for(own(self).number_).hand_over(); });
        },
        [](ArrowStream* self) { return own(self).error_.c_str(); },
        [](ArrowStream* self) {
          if (const StreamCall call; !call.is_too_late()) delete &own(self);
          self->release = nullptr;
        },
        new Stream(results)};
    return Owned(stream);
  }

 private:
  explicit Stream(Results& results)
      : results_(results.shared_from_this()), number_(++results.streams_) {}

  static Stream& own(ArrowStream* stream) { return *static_cast<Stream*>(stream->private_data); }

  /// Only a number and a message can pass through a reader.
  template <class Step>
  int attempt(Step step) {
    const StreamCall call;
    try {
      if (call.is_too_late()) throw UsageError("the interpreter is ending");
      step();
      return 0;
    } catch (const py::error_already_set& error) {
      const WithGil gil;
      error_ = error.what();
      if (error.matches(PyExc_KeyboardInterrupt)) PyErr_SetInterrupt();
      return EIO;
    } catch (const std::bad_alloc&) {
      return ENOMEM;
    } catch (const std::exception& error) {
      error_ = with_keywords(error.what());
      return EINVAL;
    }
  }

  std::shared_ptr<Results> results_;
  std::uint64_t number_;
  std::string error_ = "out of memory";
};

Results::Results(std::unique_ptr<engine::Operation> operation, engine::Results::Options options)
    : results_(std::move(operation), std::move(options), check_signals) {}

py::object Results::next_dict() {
  const Use use(*this);
  std::optional<engine::Value> value;
  {
    std::optional<WithoutGil> released;
    if (!results_.has_value_ready()) released.emplace();
    value = results_.next_value();
  }
  if (!value) throw py::stop_iteration();
  return make_object(*value);
}

void Results::write(const std::string& path) {
  const Use use(*this);
  const WithoutGil released;
  results_.write(path);
}

std::vector<std::string> Results::splits() const {
  return {results_.splits().begin(), results_.splits().end()};
}

void Results::write_splits(const std::vector<std::string>& paths) {
  const Use use(*this);
  const WithoutGil released;
  results_.write_splits(paths);
}

Owned<ArrowSchema> Results::make_schema() {
  const Use use(*this);
  const WithoutGil released;
  return results_.schema();
}

Owned<ArrowArray> Results::next_batch_for(std::uint64_t reader) {
  const Use use(*this);
  if (reader_.value_or(reader) != reader) throw engine::read_already();
  reader_ = reader;
  const WithoutGil released;
  Owned<ArrowArray> batch = results_.next_batch();
  if (!batch && reader != 0) results_.check_is_whole();
  return batch;
}

py::capsule Results::schema() {
  if (const Use use(*this); reader_) throw engine::read_already();
  return capsule_of(make_schema(), "arrow_schema");
}

py::object Results::next_batch() {
  Owned<ArrowArray> batch = next_batch_for(0);
  if (!batch) return py::none();
  return py::make_tuple(capsule_of(make_schema(), "arrow_schema"),
                        capsule_of(std::move(batch), "arrow_array"));
}

py::capsule Results::stream() {
  schema();  // What is wrong with the jobs is thrown here, as itself.
  return capsule_of(Stream::of(*this), kStreamName);
}

py::tuple Results::counts() {
  const Use use(*this);
  return py::make_tuple(results_.tally().jobs, results_.tally().failed);
}

py::list Results::text_counts() {
  const Use use(*this);
  py::list rows;
  const auto add = [&](const auto& texts) {
    rows.append(py::make_tuple(texts.stories, texts.bytes, texts.words, texts.vocabulary.size(),
                               texts.vocabulary.is_exact()));
  };
  const auto& by_split = results_.tally().texts;
  for (std::size_t at = 0; at < results_.splits().size(); ++at)
    at < by_split.size() ? add(by_split[at]) : add(engine::TextTally());
  add(results_.tally().all_texts());
  return rows;
}

void end_streams() { StreamCall::end_all(); }

Owned<ArrowStream> take_stream(const py::capsule& capsule) {
  auto* const stream = static_cast<ArrowStream*>(PyCapsule_GetPointer(capsule.ptr(), kStreamName));
  if (stream == nullptr) throw py::error_already_set();
  return Owned(*stream);
}

}  // namespace puzzlemill::python
