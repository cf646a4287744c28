#include "engine/checkpoint.hpp"

#include <xxhash.h>

#include <sstream>

#include "base/version.hpp"

namespace puzzlemill::engine {
namespace {

class Digest {
 public:
  void add(std::string_view text) {
    value = XXH3_64bits_withSeed(text.data(), text.size(), value + 1);
  }
  void add(std::uint64_t number) { add(std::to_string(number)); }

  std::uint64_t value = 0;
};

}  // namespace

std::optional<Checkpoint> Checkpoint::of(const io::FileSink& file) {
  std::istringstream note(file.note());
  Checkpoint read;
  note >> read.settings_digest >> read.jobs >> read.bytes >> read.input_digest;
  return note ? std::optional(read) : std::nullopt;
}

std::uint64_t digest_of(const Settings& settings, std::span<const Input> inputs) {
  Digest digest;
  digest.add(release_number());
  digest.add(settings.defaults.size());
  for (const auto& [name, value] : settings.defaults) {
    digest.add(name);
    std::visit([&](const auto& one) { digest.add(one); }, value);
  }
  digest.add(settings.max_matches);
  digest.add(settings.dictionary ? settings.dictionary->lines() : "");
  digest.add(settings.dictionary ? settings.dictionary->min_length() : 0);
  for (const auto& names : {settings.fields.mappings, settings.fields.kept}) {
    digest.add(names.size());
    for (const auto& [name, path] : names) {
      digest.add(name);
      digest.add(path.size());
      digest.add(join(path, "."));
    }
  }
  digest.add(settings.fields.type);
  digest.add(settings.fields.is_strict ? 1 : 0);
  digest.add(settings.failing_flaws.to_ulong());
  // An error says where its job is.
  digest.add(inputs.size() > 1 ? "several" : inputs[0].offset ? "shard" : "");
  return digest.value;
}

std::uint64_t digest_of(const JobItems& items, std::size_t index) {
  const json::Record& record = items.batch.records[index];
  const std::string_view text = items.batch.text_of(record);
  const std::string_view file = items.origin.is_one_of_several ? items.origin.file : "";
  const std::uint64_t place =
      mix(mix(items.first + index) + record.line) + static_cast<std::uint64_t>(record.flaw);
  return XXH3_64bits_withSeed(
      &place, sizeof place,
      XXH3_64bits(text.data(), text.size()) + XXH3_64bits(file.data(), file.size()));
}

void CheckpointKeeper::update_if_due(const jobs::Tally& written) {
  if (std::chrono::steady_clock::now() >= due_) update(written);
}

void CheckpointKeeper::update(const jobs::Tally& written) {
  constexpr auto kInterval = std::chrono::milliseconds(50);
  // Until the first result, the file still holds an earlier run's.
  if (written.jobs == 0) return;
  due_ = std::chrono::steady_clock::now() + kInterval;
  file_.set_note(fmt::format("{} {} {} {}", start_.settings_digest, start_.jobs + written.jobs,
                             file_.size(), start_.input_digest + written.input_digest));
}

}  // namespace puzzlemill::engine
