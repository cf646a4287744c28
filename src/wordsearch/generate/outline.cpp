#include "wordsearch/generate/outline.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <initializer_list>
#include <mutex>

namespace puzzlemill::wordsearch::generator {
namespace {

/// From -100 to 100, to the right and downwards. Whole numbers give the same cells on every CPU.
struct Point {
  [[nodiscard]] bool in_oval(Point middle, std::int64_t across, std::int64_t down) const {
    const std::int64_t right = (x - middle.x) * down;
    const std::int64_t below = (y - middle.y) * across;
    return right * right + below * below <= across * across * down * down;
  }
  [[nodiscard]] bool in_disc(Point middle, int radius) const {
    return in_oval(middle, radius, radius);
  }
  /// The corners go clockwise round a convex figure.
  [[nodiscard]] bool in_polygon(std::initializer_list<Point> corners) const {
    Point from = std::data(corners)[corners.size() - 1];
    for (const Point to : corners) {
      if ((to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x)) return false;
      from = to;
    }
    return true;
  }

  int x;
  int y;
};

struct Figure {
  std::string_view name;
  bool (*has)(Point at);
  bool is_symmetric = true;  ///< If so, only its right half is described.
};

constexpr std::array kFigures = {
    Figure{"square", [](Point) { return true; }},
    Figure{"circle",
           [](Point at) {
             return at.in_disc({0, 0}, 101);
           }},
    Figure{"heart",
           [](Point at) {
             return at.in_disc({49, -47}, 54) ||
                    at.in_polygon({{0, -50}, {99, -30}, {88, 12}, {0, 104}});
           }},
    Figure{"star",
           [](Point at) {
             return at.in_polygon({{0, -112}, {44, -10}, {0, -10}}) ||
                    at.in_polygon({{0, -36}, {112, -36}, {0, 62}}) ||
                    at.in_polygon({{0, -10}, {42, -10}, {76, 100}, {52, 100}, {0, 56}});
           }},
    Figure{"diamond", [](Point at) { return at.x + std::abs(at.y) <= 104; }},
    Figure{"triangle", [](Point at) { return 2 * at.x <= at.y + 108; }},
    Figure{"hexagon", [](Point at) { return 2 * at.x + std::abs(at.y) <= 204; }},
    Figure{"octagon", [](Point at) { return at.x + std::abs(at.y) <= 142; }},
    Figure{"cross", [](Point at) { return at.x <= 36 || std::abs(at.y) <= 36; }},
    Figure{"ring",
           [](Point at) {
             return at.in_disc({0, 0}, 101) && !at.in_disc({0, 0}, 38);
           }},
    Figure{"egg",
           [](Point at) {
             return at.in_oval({0, 20}, 84, at.y < 20 ? 122 : 81);
           }},
    Figure{"moon",
           [](Point at) {
             return at.in_oval({10, 0}, 111, 101) && !at.in_disc({68, 0}, 70);
           },
           false},
    Figure{"house", [](Point at) { return at.y < -5 ? at.x <= at.y + 108 : at.x <= 76; }},
    Figure{"tree",
           [](Point at) {
             if (at.y > 72) return at.x <= 18;
             return 10 * at.x <= (at.y < -42  ? 8 * (at.y + 108)
                                  : at.y < 15 ? 9 * (at.y + 72)
                                              : 11 * (at.y + 24));
           }},
    Figure{"arrow", [](Point at) { return std::abs(at.y) <= (at.x < 0 ? 38 : 106 - at.x); }, false},
    Figure{
        "fish",
        [](Point at) {
          return at.in_oval({-26, 0}, 76, 74) || at.in_polygon({{30, 0}, {100, -102}, {100, 102}});
        },
        false},
    Figure{"bell",
           [](Point at) {
             return at.in_disc({0, -38}, 62) || at.in_disc({0, 78}, 24) ||
                    at.in_polygon({{0, -38}, {62, -38}, {72, 30}, {0, 30}}) ||
                    at.in_polygon({{0, 30}, {72, 30}, {106, 72}, {0, 72}});
           }},
    Figure{"butterfly",
           [](Point at) {
             return at.in_oval({56, -46}, 46, 55) || at.in_disc({48, 54}, 46) ||
                    at.in_oval({0, 6}, 30, 56);
           }},
};

std::shared_ptr<const Outline> outline_of(const Figure& figure) {
  constexpr int kReach = 100;
  std::vector<std::uint8_t> is_inside;
  for (int y = -kReach; y <= kReach; ++y) {
    for (int x = -kReach; x <= kReach; ++x)
      is_inside.push_back(figure.has({figure.is_symmetric ? std::abs(x) : x, y}) ? 1 : 0);
  }
  return std::make_shared<Outline>(Extent{2 * kReach + 1, 2 * kReach + 1}, std::move(is_inside),
                                   false);
}

}  // namespace

std::span<const std::string_view> Outline::names() {
  static constexpr auto kNames = [] {
    std::array<std::string_view, kFigures.size()> all;
    std::ranges::transform(kFigures, all.begin(), &Figure::name);
    return all;
  }();
  return kNames;
}

std::shared_ptr<const Outline> Outline::named(std::string_view name) {
  static std::array<std::shared_ptr<const Outline>, kFigures.size()> outlines;
  static std::array<std::once_flag, kFigures.size()> are_made;
  const auto* const figure = std::ranges::find(kFigures, name, &Figure::name);
  if (figure == kFigures.end()) return nullptr;
  const auto index = static_cast<std::size_t>(figure - kFigures.begin());
  std::call_once(are_made[index], [&] { outlines[index] = outline_of(*figure); });
  return outlines[index];
}

}  // namespace puzzlemill::wordsearch::generator
