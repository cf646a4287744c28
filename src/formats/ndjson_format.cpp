#include "formats/format.hpp"
#include "formats/json/result_writer.hpp"

namespace puzzlemill::formats {
namespace {

class NdjsonWriter final : public Writer {
 public:
  explicit NdjsonWriter(const Destination& /*destination*/) {}

  void add(const jobs::Job& job) override { results_.write(job, bytes); }

 private:
  json::ResultWriter results_;
};

}  // namespace

Format ndjson_format() {
  return {"ndjson", "results for programs", {}, open_concatenated<NdjsonWriter>};
}

}  // namespace puzzlemill::formats
