#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/padded_text.hpp"

namespace puzzlemill {

/// Short text in a fixed slot. Copying the whole slot takes a few moves and no branch.
template <std::size_t Capacity>
struct Piece {
  constexpr Piece() = default;
  constexpr explicit Piece(std::string_view text) { *this += text; }

  constexpr Piece& operator+=(std::string_view text) {
    for (const char byte : text) bytes.at(size++) = byte;
    return *this;
  }
  [[nodiscard]] constexpr std::string_view view() const { return {bytes.data(), size}; }

  std::array<char, Capacity> bytes{};
  std::uint8_t size = 0;
};

/// Writes into room already reserved in a Buffer, without checks. A write may scribble on the
/// buffer's slack.
class Pen {
 public:
  static constexpr std::size_t kLongestNumber = 20;

  static constexpr auto kSmallNumbers = [] {
    std::array<Piece<3>, 1000> numbers;
    for (std::size_t n = 0; n < numbers.size(); ++n) {
      for (const std::size_t power : {100, 10, 1}) {
        if (n < power && power > 1) continue;
        numbers[n] += std::string_view("0123456789").substr(n / power % 10, 1);
      }
    }
    return numbers;
  }();

  explicit Pen(char* at) : at_(at) {}

  [[nodiscard]] char* at() const { return at_; }

  void byte(char value) { *at_++ = value; }

  /// For string literals, whose copies the compiler turns into plain moves.
  void literal(std::string_view text) {
    std::memcpy(at_, text.data(), text.size());
    at_ += text.size();
  }

  void text(PaddedText text) {
    if (text.size() <= PaddedText::kSlack) [[likely]] {
      std::memcpy(at_, text.data(), PaddedText::kSlack);
    } else {
      std::memcpy(at_, text.data(), text.size());
    }
    at_ += text.size();
  }

  /// For a text that is no longer than its slack.
  void short_text(PaddedText text) {
    std::memcpy(at_, text.data(), PaddedText::kSlack);
    at_ += text.size();
  }

  template <std::size_t Capacity>
  void piece(const Piece<Capacity>& piece) {
    std::memcpy(at_, &piece, sizeof piece);
    at_ += piece.size;
  }

  /// The same for a piece of up to seven bytes that is already in a register.
  void packed_piece(std::uint64_t piece) {
    std::memcpy(at_, &piece, sizeof piece);
    at_ += piece >> 56;
  }

  void number(std::uint64_t value) {
    if (value < kSmallNumbers.size()) [[likely]] {
      piece(kSmallNumbers[value]);
    } else {
      at_ = std::to_chars(at_, at_ + kLongestNumber, value).ptr;
    }
  }

  /// Takes back the last byte if it is a comma, so that list items can all end with one.
  void drop_comma() { at_ -= at_[-1] == ',' ? 1 : 0; }

 private:
  char* at_;
};

}  // namespace puzzlemill
