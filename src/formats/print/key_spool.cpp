#include "formats/print/key_spool.hpp"

#include <cstring>

namespace puzzlemill::print {
namespace {

using drawing::Drawing;

/// It is followed by the bytes of the drawing's four sequences.
struct SpooledKey {
  drawing::Size size;
  std::size_t language;
  std::size_t marks;
  std::size_t points;
  std::size_t texts;
};

template <class Items>
std::string_view bytes_of(const Items& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof items[0]};
}

class KeyReader final : public io::Sink {
 public:
  explicit KeyReader(const std::function<void(const Drawing&)>& visit) : visit_(visit) {}

  void write(std::string_view bytes) override {
    held_ += bytes;
    std::string_view rest = held_;
    for (SpooledKey sizes; rest.size() >= sizeof sizes;) {
      std::memcpy(&sizes, rest.data(), sizeof sizes);
      if (rest.size() < sizeof sizes + sizes.language + sizes.marks + sizes.points + sizes.texts)
        break;
      rest.remove_prefix(sizeof sizes);
      const auto take = [&](auto& items, std::size_t size) {
        items.resize(size / sizeof items[0]);
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(items.data()), size));
      };
      key_.size = sizes.size;
      take(key_.language, sizes.language);
      take(key_.marks, sizes.marks);
      take(key_.points, sizes.points);
      take(key_.texts, sizes.texts);
      visit_(key_);
    }
    held_.erase(0, held_.size() - rest.size());
  }

 private:
  const std::function<void(const Drawing&)>& visit_;
  std::string held_;
  Drawing key_;
};

}  // namespace

void KeySpool::add(const Drawing& key) {
  const SpooledKey sizes = {key.size, key.language.size(), bytes_of(key.marks).size(),
                            bytes_of(key.points).size(), key.texts.size()};
  for (const std::string_view bytes :
       {bytes_of(std::span(&sizes, 1)), bytes_of(key.language), bytes_of(key.marks),
        bytes_of(key.points), bytes_of(key.texts)})
    spool_.append(bytes);
}

void KeySpool::for_each(const std::function<void(const Drawing&)>& visit) {
  KeyReader reader(visit);
  spool_.copy_to(reader);
}

}  // namespace puzzlemill::print
