#include "importers/long_jobs.hpp"

#include <algorithm>
#include <optional>

#include "importers/wrappers.hpp"
#include "io/filters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

class LongJobs final : public io::BlockSource {
 public:
  LongJobs(std::string head, std::unique_ptr<io::Source> rest, std::function<void()> notice)
      : unread_(std::move(head)), rest_(std::move(rest)), on_windows_1252_(std::move(notice)) {}

  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  static constexpr std::size_t kBlock = std::size_t{256} << 10;

  bool fill(Buffer& block) override {
    const bool has_more = io::read_up_to(*rest_, kBlock, unread_);
    if (unread_.empty()) return false;
    const std::size_t size = has_more ? whole_size() : unread_.size();
    const std::string_view text(unread_.data(), size);
    blank_wrappers(
        std::span(unread_).first(size).subspan(starts_a_line_ ? 0 : first_line_size(text)));
    starts_a_line_ = text.ends_with('\n');

    if (!is_utf8_ && !text::is_ascii(text)) {
      is_utf8_ = text::is_valid_utf8(text);
      if (!*is_utf8_) on_windows_1252_();
    }
    is_utf8_.value_or(true) ? block.append(text)
                            : io::append_as_utf8(text, io::Encoding::kWindows1252, block);
    unread_.erase(0, size);
    return true;
  }

  /// Of the whole lines in hand or, within a very long line, of its whole characters.
  [[nodiscard]] std::size_t whole_size() const {
    if (const std::size_t end = unread_.rfind('\n'); end != std::string::npos) return end + 1;
    std::size_t size = unread_.size() - 1;
    while (size + 4 > unread_.size() && (unread_[size] & 0xC0) == 0x80) --size;
    return size;
  }

  std::string unread_;
  std::unique_ptr<io::Source> rest_;
  std::function<void()> on_windows_1252_;
  bool starts_a_line_ = true;
  std::optional<bool> is_utf8_;
};

}  // namespace

std::unique_ptr<io::Source> stream_long_jobs(std::string head, std::unique_ptr<io::Source> rest,
                                             std::function<void()> on_windows_1252) {
  return std::make_unique<LongJobs>(std::move(head), std::move(rest), std::move(on_windows_1252));
}

}  // namespace puzzlemill::importers
