#include "io/decode.hpp"

#include "base/buffer.hpp"
#include "io/error.hpp"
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

  Compression compression() {
    if (starts_with("\x1F\x8B")) return Compression::kGzip;
    if (starts_with({"\xFD"
                     "7zXZ\0",
                     6}))
      return Compression::kXz;
    if (starts_with("BZh?1AY&SY") || starts_with("BZh?\x17rE8P\x90")) return Compression::kBzip2;
    // A frame that zstd skips may start with any of sixteen bytes.
    const bool skips = !head_.empty() && (head_[0] & 0xF0) == 0x50 && starts_with("?\x2A\x4D\x18");
    return skips || starts_with("\x28\xB5\x2F\xFD") ? Compression::kZstd : Compression::kNone;
  }

  /// Their bytes would each make an error of its own.
  void refuse_other_formats(const std::string& name) {
    if (starts_with("PAR1") && !starts_with("PAR1\n") && !starts_with("PAR1\r"))
      throw WrongFormat(
          name, "this is a Parquet file; read it with the Python module, or export it as JSON");
    if (starts_with({"ARROW1\0", 7}))
      throw WrongFormat(name, "this is an Arrow file; export it as JSON");
    if (starts_with("PK\x03\x04"))
      throw WrongFormat(
          name, "this is a zip archive or an office document; unpack it, or save it as CSV");
  }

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
  if (const Compression compression = peeked->compression(); compression != Compression::kNone)
    peeked = std::make_unique<Peeked>(unpacked(std::move(peeked), compression, name));
  peeked->refuse_other_formats(name);
  if (peeked->is_utf16_little()) return from_encoding(std::move(peeked), Encoding::kUtf16Little);
  if (peeked->is_utf16_big()) return from_encoding(std::move(peeked), Encoding::kUtf16Big);
  peeked->skip("\xEF\xBB\xBF");
  return peeked;
}

void check_format(const std::string& path) {
  if (path != "-" && stored_size(path)) Peeked(open_file(path)).refuse_other_formats(path);
}

std::string_view wrapping_of(std::unique_ptr<Source> source) {
  Peeked peeked(std::move(source));
  if (peeked.compression() != Compression::kNone) return "compressed";
  return peeked.is_utf16_little() || peeked.is_utf16_big() ? "UTF-16" : "";
}

TextFile as_text(std::string bytes) {
  if (text::is_valid_utf8(bytes)) return {std::move(bytes)};
  Buffer text;
  append_as_utf8(bytes, Encoding::kWindows1252, text);
  return {std::string(text.view()), true};
}

}  // namespace puzzlemill::io
