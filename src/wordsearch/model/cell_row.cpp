#include "wordsearch/model/cell_row.hpp"

#include <algorithm>
#include <numeric>

#include "text/characters.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool is_hole(char byte) {
  return (byte & 0x80) != 0 || text::is_ignored(text::category_of(static_cast<char32_t>(byte)));
}

}  // namespace

CellRow CellRow::of_ascii(std::string_view text) {
  CellRow row;
  row.text_ = text;
  for (char& byte : row.text_)
    byte = text::is_blank(static_cast<char32_t>(byte)) ? kEmptyCell : byte;
  return row;
}

void CellRow::push_back_any(std::string_view cell) {
  if (ends_.empty()) {
    ends_.resize(text_.size());
    std::iota(ends_.begin(), ends_.end(), 1);
  }
  text_ += cell.empty() ? std::string_view(&kEmptyCell, 1) : cell;
  ends_.push_back(static_cast<std::uint32_t>(text_.size()));
}

void CellRow::resize(std::size_t cols) {
  while (size() < cols) push_back("");
  text_.resize(start_of(cols));
  if (!ends_.empty()) ends_.resize(cols);
}

void CellRow::drop_front(std::size_t cols) {
  if (cols == 0) return;
  CellRow rest;
  for (std::size_t col = cols; col < size(); ++col) rest.push_back((*this)[col]);
  *this = std::move(rest);
}

std::string CellRow::letters() const {
  std::string letters = text_;
  std::erase(letters, kEmptyCell);
  return letters;
}

std::string CellRow::joined() const {
  std::string joined = text_;
  if (ends_.empty()) {
    std::ranges::replace_if(joined, is_hole, '.');
    return joined;
  }
  for (std::size_t col = 0; col < size(); ++col) {
    char& first = joined[start_of(col)];
    if ((*this)[col].size() <= 1 && is_hole(first)) first = '.';
  }
  // A cell may be several graphemes. And flags, for one, can join and part again in other places.
  for (std::size_t col = 0; col < size(); ++col) {
    const std::size_t start = start_of(col);
    if (text::grapheme_size(std::string_view(joined).substr(start)) != ends_[col] - start)
      return "";
  }
  return joined;
}

bool CellRow::operator==(const CellRow& other) const {
  if (text_ != other.text_ || size() != other.size()) return false;
  return ends_.empty() || other.ends_.empty() || ends_ == other.ends_;
}

}  // namespace puzzlemill::wordsearch
