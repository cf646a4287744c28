#include "text/fold.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <set>
#include <vector>

#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::text {
namespace {

/// The combining accents, Hebrew's points and Arabic's vowel marks. A hamza makes another letter.
bool is_accent(utf8proc_int32_t point) {
  const auto within = [&](int first, int last) { return first <= point && point <= last; };
  const bool is_semitic = within(0x591, 0x5C7) || within(0x610, 0x652) || within(0x656, 0x6ED);
  return within(0x300, 0x36F) ||
         (is_semitic && category_of(static_cast<char32_t>(point)) == Category::kMark);
}

/// Unicode does not decompose these.
utf8proc_int32_t without_stroke(utf8proc_int32_t point) {
  constexpr std::u32string_view kMarked = U"ıŁłØøĐđĦħŦŧɃƀǤǥƗɨɌɍɄʉƵƶ";
  constexpr std::u32string_view kPlain = U"iLlOoDdHhTtBbGgIiRrUuZz";
  const std::size_t at = kMarked.find(static_cast<char32_t>(point));
  return at == kMarked.npos ? point : static_cast<utf8proc_int32_t>(kPlain[at]);
}

/// Text as code points, with the steps of normalisation. utf8proc's own functions for whole strings
/// allocate, and order marks in quadratic time.
class CodePoints {
 public:
  /// This thread's scratch, holding `text`.
  static CodePoints& of(std::string_view text) {
    constexpr std::size_t kWorthKeeping = 4096;
    thread_local CodePoints scratch;
    if (scratch.points_.capacity() > kWorthKeeping) scratch = {};
    scratch.points_.clear();
    for_each_code_point(text, [](char32_t code_point) {
      scratch.points_.push_back(static_cast<utf8proc_int32_t>(code_point));
    });
    return scratch;
  }

  void to_nfc() {
    to_nfd();
    const auto size = utf8proc_normalize_utf32(
        points_.data(), std::ssize(points_),
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    points_.resize(static_cast<std::size_t>(size));
  }

  void fold(Folding folding) {
    to_nfc();
    if (!folding.case_sensitive) expand(UTF8PROC_CASEFOLD);
    if (folding.ignore_accents) drop_accents();
    to_nfc();
    std::erase_if(points_, [](utf8proc_int32_t point) {
      return is_ignored(category_of(static_cast<char32_t>(point)));
    });
  }

  [[nodiscard]] const std::vector<utf8proc_int32_t>& points() const { return points_; }

  void append_to(Buffer& out) const {
    for (const auto point : points_) append_code_point(static_cast<char32_t>(point), out);
  }

 private:
  void expand(utf8proc_option_t how) {
    spare_.clear();
    for (const auto point : points_) {
      std::array<utf8proc_int32_t, 8> parts{};
      int unused = 0;
      const auto size = utf8proc_decompose_char(point, parts.data(), parts.size(), how, &unused);
      spare_.insert(spare_.end(), parts.begin(), parts.begin() + size);
    }
    points_.swap(spare_);
  }

  void to_nfd() {
    expand(UTF8PROC_DECOMPOSE);
    const auto rank = [](auto point) { return utf8proc_get_property(point)->combining_class; };
    for (auto run = points_.begin(); run != points_.end();) {
      const auto end = std::find_if(run, points_.end(), [&](auto at) { return rank(at) == 0; });
      const auto by_rank = [&](auto a, auto b) { return rank(a) < rank(b); };
      if (!std::is_sorted(run, end, by_rank)) std::stable_sort(run, end, by_rank);
      run = end == points_.end() ? end : end + 1;
    }
  }

  void drop_accents() {
    to_nfd();
    std::erase_if(points_, is_accent);
    std::ranges::transform(points_, points_.begin(), without_stroke);
  }

  std::vector<utf8proc_int32_t> points_;
  std::vector<utf8proc_int32_t> spare_;
};

/// Whether normalisation leaves a character as it is, and never joins it to the one before.
bool is_inert(utf8proc_int32_t point) {
  if (utf8proc_get_property(point)->combining_class != 0) return false;
  // utf8proc's own tables of this differ from one version to the next.
  static const auto kInvolved = [] {
    constexpr utf8proc_int32_t kFirstTwoPlanes = 0x20000;
    std::set<utf8proc_int32_t> involved;
    for (utf8proc_int32_t whole = 0; whole < kFirstTwoPlanes; ++whole) {
      if (utf8proc_get_property(whole)->decomp_seqindex == UINT16_MAX) continue;
      std::array<utf8proc_int32_t, 8> parts{};
      int unused = 0;
      const auto size =
          utf8proc_decompose_char(whole, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, &unused);
      if (size < 2) continue;
      involved.insert(whole);
      involved.insert(parts.begin() + 1, parts.begin() + size);
    }
    return involved;
  }();
  return !kInvolved.contains(point);
}

}  // namespace

void append_folded(std::string_view text, Folding folding, Buffer& out) {
  const std::size_t start = out.size();
  const CharacterFolder fold(folding);
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char32_t letter = fold(decode(at), CharacterFolder::kInWord);
    if (letter >= CharacterFolder::kSeveral) {
      out.truncate(start);
      CodePoints& whole = CodePoints::of(text);
      whole.fold(folding);
      whole.append_to(out);
      return;
    }
    if (letter >= 0x80) {
      append_code_point(letter, out);
    } else if (letter != CharacterFolder::kDropped) {
      out.append(static_cast<char>(letter));
    }
  }
}

std::string folded(std::string_view text, Folding folding) {
  Buffer letters;
  append_folded(text, folding, letters);
  return std::string(letters.view());
}

void append_nfc(std::string_view text, Buffer& out) {
  if (is_ascii(text)) return out.append(text);
  CodePoints& whole = CodePoints::of(text);
  whole.to_nfc();
  whole.append_to(out);
}

std::array<char32_t, 2> CharacterFolder::work_out(char32_t code_point, Folding folding) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto point = static_cast<utf8proc_int32_t>(code_point);
  const auto size = static_cast<std::size_t>(utf8proc_encode_char(point, bytes.data()));
  CodePoints& alone = CodePoints::of({reinterpret_cast<char*>(bytes.data()), size});
  alone.fold(folding);
  const auto& points = alone.points();
  char32_t answer = kIntricate;
  if (stands_alone(code_point)) {
    answer = points.empty()       ? kDropped
             : points.size() == 1 ? static_cast<char32_t>(points[0])
                                  : kSeveral;
  } else if (is_joining_mark(code_point)) {
    answer = points.size() == 1 && points[0] == point && is_inert(point) ? kInertMark : kMark;
  }
  const std::array answers = {answer, answer == kInertMark ? code_point : answer};
  for (std::size_t setting = 0; setting < answers.size() && code_point < kTableSize; ++setting) {
    const char32_t entry = answers[setting] | (is_letter(answers[setting]) ? 0 : kNoLetter);
    std::atomic_ref(tables[folding.variant()][code_point][setting])
        .store(entry + 1, std::memory_order_relaxed);
  }
  return answers;
}

}  // namespace puzzlemill::text
