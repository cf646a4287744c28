#include "importers/streamed_jobs.hpp"

#include <optional>

#include "importers/wrappers.hpp"
#include "io/error.hpp"
#include "io/filters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

/// Cuts a source into whole lines or, within a very long line, whole characters.
class WholeLines {
 public:
  WholeLines(std::string head, std::unique_ptr<io::Source> rest)
      : bytes_(std::move(head)), rest_(std::move(rest)) {}

  /// Empty at the end. It reads only when it has no line in hand, so damage costs no whole one.
  std::span<char> next() {
    constexpr std::size_t kLongLine = std::size_t{256} << 10;
    bytes_.erase(0, given_);
    bool has_more = true;
    while (has_more && bytes_.size() < kLongLine && bytes_.find('\n') == std::string::npos)
      has_more = io::read_up_to(*rest_, bytes_.size() + 1, bytes_);
    given_ = has_more ? bytes_.rfind('\n') + 1 : bytes_.size();
    if (has_more && given_ == 0) {
      given_ = bytes_.size() - 1;
      while (given_ + 4 > bytes_.size() && (bytes_[given_] & 0xC0) == 0x80) --given_;
    }
    return std::span(bytes_).first(given_);
  }

 private:
  std::string bytes_;
  std::size_t given_ = 0;
  std::unique_ptr<io::Source> rest_;
};

bool is_all_utf8(std::unique_ptr<io::Source> source) {
  WholeLines lines("", std::move(source));
  try {
    for (auto some = lines.next(); !some.empty(); some = lines.next()) {
      if (!text::is_valid_utf8({some.data(), some.size()})) return false;
    }
  } catch (const io::Error&) {
    // The reading of the jobs will come to this damage too, and report it in its place.
  }
  return true;
}

class StreamedJobs final : public io::BlockSource {
 public:
  StreamedJobs(WholeLines lines, EncodingHooks hooks)
      : lines_(std::move(lines)), hooks_(std::move(hooks)) {}

  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  bool fill(Buffer& block) override {
    const std::span<char> some = lines_.next();
    const std::string_view text(some.data(), some.size());
    blank_wrappers(some.subspan(starts_a_line_ ? 0 : first_line_size(text)));
    starts_a_line_ = text.ends_with('\n');

    if (!is_utf8_ && !text::is_ascii(text)) {
      is_utf8_ = hooks_.open_again ? is_all_utf8(hooks_.open_again()) : text::is_valid_utf8(text);
      if (!*is_utf8_) hooks_.on_windows_1252();
    }
    is_utf8_.value_or(true) ? block.append(text)
                            : io::append_as_utf8(text, io::Encoding::kWindows1252, block);
    return !text.empty();
  }

  WholeLines lines_;
  EncodingHooks hooks_;
  bool starts_a_line_ = true;
  std::optional<bool> is_utf8_;
};

}  // namespace

std::unique_ptr<io::Source> stream_jobs(std::string head, std::unique_ptr<io::Source> rest,
                                        EncodingHooks hooks) {
  return std::make_unique<StreamedJobs>(WholeLines(std::move(head), std::move(rest)),
                                        std::move(hooks));
}

}  // namespace puzzlemill::importers
