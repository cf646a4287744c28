#include "io/decode.hpp"

#include "base/buffer.hpp"
#include "io/filters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::io {
namespace {

/// Looks at a source's first bytes, and waits for no more of them than it must.
class Peeked final : public Source {
 public:
  explicit Peeked(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  /// In the pattern, '?' stands for any byte but zero.
  bool starts_with(std::string_view pattern) {
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (at == head_.size()) {
        char byte = 0;
        ended_ = ended_ || source_->read(&byte, 1) == 0;
        if (ended_) return false;
        head_ += byte;
      }
      if (pattern[at] == '?' ? head_[at] == 0 : head_[at] != pattern[at]) return false;
    }
    return true;
  }

  bool is_gzip() { return starts_with("\x1F\x8B"); }
  bool is_zstd() { return starts_with("\x28\xB5\x2F\xFD") || starts_with("\x50\x2A\x4D\x18"); }
  /// These two drop a byte order mark.
  bool is_utf16_little() { return skip("\xFF\xFE") || starts_with({"?\0?\0", 4}); }
  bool is_utf16_big() { return skip("\xFE\xFF") || starts_with({"\0?\0?", 4}); }

  bool skip(std::string_view mark) {
    if (!starts_with(mark)) return false;
    head_.erase(0, mark.size());
    return true;
  }

  std::size_t read(char* to, std::size_t most) override {
    if (head_.empty()) return ended_ ? 0 : source_->read(to, most);
    const std::size_t count = head_.copy(to, most);
    head_.erase(0, count);
    return count;
  }

  [[nodiscard]] bool is_stored() const override { return source_->is_stored(); }

 private:
  std::unique_ptr<Source> source_;
  std::string head_;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Source> decoded(std::unique_ptr<Source> source, const std::string& name) {
  auto peeked = std::make_unique<Peeked>(std::move(source));
  if (peeked->is_gzip()) {
    peeked = std::make_unique<Peeked>(from_gzip(std::move(peeked), name));
  } else if (peeked->is_zstd()) {
    peeked = std::make_unique<Peeked>(from_zstd(std::move(peeked), name));
  }
  if (peeked->is_utf16_little()) return from_encoding(std::move(peeked), Encoding::kUtf16Little);
  if (peeked->is_utf16_big()) return from_encoding(std::move(peeked), Encoding::kUtf16Big);
  peeked->skip("\xEF\xBB\xBF");
  return peeked;
}

std::string_view wrapping_of(std::unique_ptr<Source> source) {
  Peeked peeked(std::move(source));
  if (peeked.is_gzip() || peeked.is_zstd()) return "compressed";
  return peeked.is_utf16_little() || peeked.is_utf16_big() ? "UTF-16" : "";
}

TextFile as_text(std::string bytes) {
  if (text::is_valid_utf8(bytes)) return {std::move(bytes)};
  Buffer text;
  append_as_utf8(bytes, Encoding::kWindows1252, text);
  return {std::string(text.view()), true};
}

}  // namespace puzzlemill::io
